"""The keys of a plot's legend, in the textbooks' words."""

from os.path import commonprefix

import numpy as np

from engine.scene import Scene
from gui.figures.layer import elided, text_width
from gui.figures.legend import Key, KeyRows
from gui.figures.marks import Codes, Mark, style_of
from gui.i18n import tr

LONGEST_NAME = 190
MOST_CONTEXT = 16


def mark_keys(scene: Scene, marks: Codes) -> KeyRows:
    """The classes, then the roles that this model can give. The first row adds up to all points.

    The classes count their training points, as the sentence does. Outliers are among those.
    """
    tally = np.bincount(marks, minlength=len(Mark)).tolist()
    training, settings = scene.training, scene.settings
    positives = int(np.count_nonzero(training.labels > 0))
    negative, positive = short_class_names(scene)

    def key(mark: Mark, name: str, count: int, label: int = 1, outlier: bool = False) -> Key:
        return Key(style_of(mark, label, outlier), name, count, most=scene.size)

    def role(mark: Mark, name: str) -> Key:
        return key(mark, name, tally[mark])

    points = [
        key(Mark.UNSOLVED, positive, positives),
        key(Mark.UNSOLVED, negative, training.size - positives, label=-1),
    ]
    if outliers := int(np.count_nonzero(training.outlier)):
        label = int(training.labels[training.outlier.argmax()])
        points.append(key(Mark.UNSOLVED, tr("marked as outliers"), outliers, label, outlier=True))
    if tally[Mark.TEST]:
        points.append(role(Mark.TEST, tr("test points")))

    def support(mark: Mark, condition: str) -> Key:
        return role(mark, tr("support vector, {condition}").format(condition=condition))

    C = "C" if settings.class_weight is None else "Cᵢ"
    if settings.hard_margin:
        roles = [support(Mark.FREE, "α > 0")]
    else:
        roles = [support(Mark.FREE, f"0 < α < {C}"), support(Mark.BOUNDED, f"α = {C}")]
    if settings.loss == "ramp" or tally[Mark.DROPPED]:
        roles.append(role(Mark.DROPPED, tr("dropped")))
    if tally[Mark.TOUCHING]:
        roles.append(role(Mark.TOUCHING, tr("on the edge, α = 0")))
    return tuple(points), tuple(roles)


def short_class_names(scene: Scene, width: float = LONGEST_NAME) -> tuple[str, str]:
    """Class −1 and class +1 within this width. What tells them apart is never cut."""
    names = [" ".join(name.split()) for name in scene.class_names]
    if max(map(text_width, names)) > width:
        shared = commonprefix(names)  # noqa: RUF071
        if text_width(shared) > 0.75 * width:
            # The start, and then from a little before they differ: a whole word, if one fits.
            starts = [
                k
                for k in range(max(len(shared) - MOST_CONTEXT, 0), len(shared) + 1)
                if text_width(shared[k:]) <= width / 4
            ]
            start = next((k for k in starts if shared[k - 1] == " "), starts[0])
            names = [elided(shared, width / 2) + name[start:] for name in names]
        names = [elided(name, width) for name in names]
    return names[0], names[1]
