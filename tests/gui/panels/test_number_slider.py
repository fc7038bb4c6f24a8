import pytest

from gui.panels.number_slider import read_number


@pytest.mark.parametrize(
    ("text", "number"), [("1,5e3", 1500), ("0,125", 0.125), ("−2", -2), ("1,000", None)]
)
def test_a_comma_is_a_decimal_point_unless_it_could_part_thousands(text, number):
    assert read_number(text) == number
