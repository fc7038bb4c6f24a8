import pytest

from engine.files.opening import open_text
from engine.refusal import Refusal
from tests.engine.files.sample import table


def test_a_last_row_that_was_cut_short_is_counted():
    assert open_text(table("{word},{x},{y}", foot="yes,3")).skipped == 1


def test_a_row_of_units_is_not_taken_for_the_header():
    opened = open_text(table("{x},{y},{word}", "width,mass,kind\n(cm),(kg),-\n"))
    assert opened.scene.axis_names == ("width", "mass")


@pytest.mark.parametrize("place", [1, 6, 13])
def test_a_bad_value_of_one_feature_is_skipped_or_refused_wherever_it_stands(place):
    lines = table("{x},{word}", "dose,cured\n").splitlines()
    assert open_text("\n".join([*lines[:place], ",no", *lines[place:]])).skipped == 1
    with pytest.raises(Refusal, match=f"Line {place + 1}: “about 3”"):
        open_text("\n".join([*lines[:place], "about 3,no", *lines[place:]]))


def test_a_heading_may_be_one_of_its_labels():
    opened = open_text(table("{x},{y},{word}", "a,b,spam\n", names=("ham", "spam")))
    assert (opened.scene.axis_names, opened.skipped) == (("a", "b"), 0)
