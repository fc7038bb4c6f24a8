"""Twelve labelled points, which the tests write in every form that the lab reads."""

POINTS = [[(i * 37 % 23 - 9) / 4, (i * 11 % 17 + 1) / 8] for i in range(12)]
LABELS = [1, -1, -1] * 4


def table(row, head="", foot="", names=("no", "yes")):
    lines = (
        row.format(x=x, y=y, i=i + 1, sign=sign, word=names[sign > 0])
        for i, ((x, y), sign) in enumerate(zip(POINTS, LABELS, strict=True))
    )
    return head + "\n".join(lines) + "\n" + foot


def assert_is_the_sample(opened):
    assert opened.scene.points.tolist() == POINTS
    assert opened.scene.labels.tolist() == LABELS
    assert opened.skipped == 0
