from engine.files.opening import open_text
from tests.engine.files.test_opening import table


def test_a_last_row_that_was_cut_short_is_counted():
    assert open_text(table("{word},{x},{y}", foot="yes,3")).skipped == 1


def test_a_row_of_units_is_not_taken_for_the_header():
    opened = open_text(table("{x},{y},{word}", "width,mass,kind\n(cm),(kg),-\n"))
    assert opened.scene.axis_names == ("width", "mass")
