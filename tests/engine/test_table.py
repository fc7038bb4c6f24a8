import math

import numpy as np
import pytest

from engine.table import Column, Table, format_short


@pytest.mark.parametrize(
    ("value", "decimal", "fraction"),
    [
        (0.24999999999999997, "0.25", "1/4"),
        (-2.0000000000000004, "−2", "−2"),
        (-1 / 3, "−0.333", "−1/3"),
        (0.0625, "0.0625", "1/16"),
        (math.sqrt(8), "2.828", "2.828"),
        (0.3333, "0.3333", "0.3333"),
        (0.0012345678, "0.00123", "0.00123"),
        (1234.56789, "1234.57", "1234.57"),
        (1_000_000.0, "1000000", "1000000"),
        (2.5e-7, "2.5e−7", "2.5e−7"),
        (-3e-16, "0", "0"),
        (-0.0, "0", "0"),
        (math.inf, "∞", "∞"),
    ],
)
def test_numbers_are_written_as_by_hand(value, decimal, fraction):
    assert format_short(value) == decimal
    assert format_short(value, fractions=True) == fraction


def test_a_number_that_is_only_near_a_fraction_stays_a_decimal():
    values = np.random.default_rng(0).normal(size=2000)
    assert not any("/" in format_short(value, fractions=True) for value in values)


def test_what_is_noise_depends_on_the_scale():
    assert format_short(3e-14, scale=1e-13) == "3e−14"
    assert format_short(3e-7, scale=1e9) == "0"
    assert Column("b", "b", [1e-17], scale=1).text(0) == "0.000"
    assert Column("a", "α", [1 / 3], "short", fractions=True).text(0) == "1/3"


def test_taking_rows_keeps_each_key_beside_its_value():
    table = Table((Column("fit", "Fit", ["甲", "乙", "丙"], "text", keys=["a", "b", "c"]),))
    for rows in ([1, 2], slice(1, 10)):
        column = table.take(rows)["fit"]
        assert (column.values, column.keys) == (["乙", "丙"], ["b", "c"])
