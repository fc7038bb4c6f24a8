"""Nothing is guessed in silence, and what is plain is not asked about."""

import numpy as np
import pytest

from engine.files.choice import Choice
from engine.files.opening import Ambiguous, open_sheets, open_text
from tests.engine.files.sample import LABELS, POINTS, assert_is_the_sample, table


def with_flag(row, head=""):
    """`flag` is 0 or 1, and `town` is one of three words."""
    text = table(row.replace("{flag}", "FLAG").replace("{town}", "TOWN"), head)
    for i in range(len(POINTS)):
        text = text.replace("FLAG", str(i // 2 % 2), 1).replace("TOWN", "ABC"[i // 4], 1)
    return text


@pytest.mark.parametrize(
    ("row", "head", "label"),
    [
        ("{word},{x},{y},{flag}", "cake,a,b,salt\n", "cake"),
        ("{word},{x},{y},{flag}", "Type,a,b,salt\n", "Type"),
        ("{flag},{x},{y},{sign}", "sex,a,b,bought\n", "bought"),
        ("{town},{x},{y},{word}", "town,a,b,bought\n", "bought"),
        ("{word},{x},{y},{flag}", "", "1"),
    ],
)
def test_a_label_that_nothing_singles_out_is_asked_for(row, head, label):
    text, axes = with_flag(row, head), Choice(x="2", y="3")
    with pytest.raises(Ambiguous, match="--label COL") as asked:
        open_text(text, axes)
    assert asked.value.guess.label == label
    assert_is_the_sample(open_sheets(asked.value.sheets, asked.value.guess))


@pytest.mark.parametrize(
    ("head", "classes"),
    [("Class,a,b,salt\n", None), ("y,a,b,salt\n", None), ("cake,a,b,salt\n", ("no", "yes"))],
)
def test_its_name_or_its_classes_single_a_label_out(head, classes):
    text = with_flag("{word},{x},{y},{flag}", head)
    assert_is_the_sample(open_text(text, Choice(x="a", y="b", classes=classes)))


def test_train_and_test_are_no_rivals_to_the_label():
    text = with_flag("{x},{y},{word},<{flag}>", "a,b,c,set\n")
    assert_is_the_sample(open_text(text.replace("<0>", "train").replace("<1>", "test")))


def test_the_question_lists_only_columns_that_could_be_the_label():
    rows = (f"{'MF'[i % 2]},{20 + i % 7},{i * 1.5 % 11},{i // 20}" for i in range(40))
    with pytest.raises(Ambiguous, match=r"COL: Purchased, Gender\.$"):
        open_text("\n".join(["Gender,Age,Salary,Purchased", *rows]))


def test_a_column_of_words_is_no_label_just_because_it_is_no_coordinate():
    with pytest.raises(Ambiguous, match="--label"):
        open_text(with_flag("{x},{word},{flag}", "age,smokes,survived\n"))


@pytest.mark.parametrize(
    "text",
    [
        "0,0,0\n0,1,1\n1,0,1\n1,1,0",
        "-1 -1 -1\n-1 1 1\n1 -1 1\n1 1 -1",
        "3,3,1\n4,3,1\n1,1,-1",
        "0,0,no\n0,1,yes\n1,0,yes\n1,1,no\n" * 3,
        "1,1,0\n2,1,0\n3,1,0\n5,1,0\n1,3,1\n2,3,1\n3,3,1\n4,3,1\n6,3,1",
    ],
)
def test_a_scene_typed_by_hand_is_not_asked_about(text):
    assert open_text(text).reading.columns == {"x": 1, "y": 2, "label": 3}


@pytest.mark.parametrize(
    ("head", "columns"),
    [("y,x0,x1", ("x0", "x1")), ("c,age,x1", ("age", "x1")), ("c,x2,x1", ("x1", "x2"))],
)
def test_x1_is_the_first_axis_only_beside_x2(head, columns):
    reading = open_text(table("{sign},{x},{y}", head + "\n")).reading
    assert (reading.x, reading.y) == columns


@pytest.mark.parametrize("head", ["day,a,b,c\n", "x,a,b,c\n", "n,a,b,c\n", ""])
def test_a_column_that_runs_1_2_3_is_asked_about(head):
    with pytest.raises(Ambiguous, match="runs 1, 2, 3") as asked:
        open_text(table("{i},{x},{y},{word}", head))
    assert_is_the_sample(open_sheets(asked.value.sheets, asked.value.guess))


def test_a_measurement_that_is_named_like_a_counter_is_asked_about():
    with pytest.raises(Ambiguous) as asked:
        open_text(table("{i}00,{x},{word}", "sample,a,c\n"))
    assert (asked.value.guess.x, asked.value.guess.y) == ("sample", "a")


@pytest.mark.parametrize(
    "names",
    [
        *(("负", "正"), ("反例", "正例"), ("负样本", "正样本"), ("阴性", "阳性"), ("負類", "正類")),
        *(("不合格", "合格"), ("HER2-", "HER2+"), ("class -1", "class +1"), ("-ve", "+ve")),
        *(("unsure", "Positive"), ("neg", "control"), ("not fraud", "fraud"), ("minus", "plus")),
        *(("cat", "dog"), ("异常", "正常"), ("正常", "煤矿"), ("deposit", "loan")),
        *(("负相关", "正相关"), ("负向情感", "正向情感"), ("未录取", "录取")),
        *(("no rain", "heavy rain"), ("nonsmoker", "current smoker")),
        *(("PD-L1-", "PD-L1+"), ("well (-)", "ill (+)"), ("class minus", "class plus")),
        *(("亚洲", "非洲"), ("A", "B-"), ("50+", "under 50"), ("Phone Plus", "Phone X")),
    ],
)
def test_labels_that_state_their_sign_follow_it_and_others_are_sorted(names):
    opened = open_text(table("{x},{y},{word}", names=names))
    assert_is_the_sample(opened)
    assert opened.scene.class_names == names


@pytest.mark.parametrize(("name", "label"), [("negative", -1), ("0", -1), ("cat", 1)])
def test_a_lone_class_follows_its_sign(name, label):
    scene = open_text(table("{x},{y},{word}", names=(name, name))).scene
    assert (set(scene.labels), scene.class_name(label)) == ({label}, name)


def test_one_class_stands_against_the_rest():
    text = with_flag("{x},{y},{town}") + "1,2,NA\n"
    opened = open_text(text, Choice(classes=("rest", "b")))
    assert opened.scene.labels.tolist() == [-1] * 4 + [1] * 4 + [-1] * 4
    assert (opened.scene.class_names, opened.skipped) == (("rest", "B"), 1)
    assert open_text(text, opened.reading.choice).scene == opened.scene


def test_a_class_that_is_named_rest_is_only_itself():
    text = with_flag("{x},{y},{town}").replace("A", "rest")
    assert open_text(text, Choice(classes=("rest", "B"))).scene.size == 8


@pytest.mark.parametrize(
    ("row", "head", "choice"),
    [
        ("{x},{word}", "dose,cured\n", Choice()),
        ("{x},{sign}", "x,y\n", Choice()),
        ("{sign} {x}", "", Choice()),
        ("{x};{word}", "Trial 7, 2024\n", Choice()),
        ("{i},{x},{word}", "id,dose,cured\n", Choice()),
        ("{sign} 1:{x}", "", Choice()),
        ("{x},{y},{word}", "a,b,c\n", Choice(x="a", y="none")),
    ],
)
def test_one_feature_opens_along_a_line(row, head, choice):
    opened = open_text(table(row, head), choice)
    assert opened.scene.points.tolist() == [[x, 0] for x, _ in POINTS]
    assert opened.scene.labels.tolist() == LABELS
    assert (opened.reading.y, opened.scene.axis_names[1]) == (None, "")


@pytest.mark.parametrize("standardise", [False, True])
def test_gamma_starts_at_the_scale_of_the_training_points(standardise):
    text = table("{x},{y},{word},train", "a,b,c,split\n", "90,90,no,test")
    scene = open_text(text, Choice(standardise=standardise)).scene
    points = np.array(POINTS)
    if standardise:
        points = (points - points.mean(axis=0)) / points.std(axis=0)
    assert scene.training.points == pytest.approx(points)
    assert scene.settings.gamma == pytest.approx(1 / (2 * points.var()))
