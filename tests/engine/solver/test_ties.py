"""Grids so wide, under a polynomial, that ‖w‖ is lost beside the last digit of the loss."""

from dataclasses import replace

import numpy as np
import pytest

from engine import Settings, solve

# Each word is a point: its label, then its column and row as letters, with d for 0.
# After the settings comes f at the first rows, from 330-digit arithmetic.
CASES = [
    (
        "-bc -fd -cc -dd -ad -dg -ff -bf -cb -de -cf -cc -cc -cd -de -cd -de -dd -dc -ec -de "
        "-fc -fe +gd +de -bd -ce -db -bb +cc -ec -dc +dc +fd +fd -de +ce -bb -cd +fd -dd -cb "
        "-cg +dd +df -ee -ec +fd -ee +df +dc +cc -bc -ec +de +ee -dd -bc +fd +ee -dc +ee -bd "
        "+dh +ed -de +fe +fe -cb +eb ",
        Settings(kernel="poly", C=0.053884925347932655, gamma=0.04459318570500634, degree=6),
        "-19.679361 1 -1 -1 -1 -1 -131.1689538 -1 -21.6631392 -1 -1 -1 -1 -6.2737991 -1",
    ),
    (
        "-ec +fd +ed -db -dc +df -da +fe -cd -dd -dd +fd -bc +gb -cd -ce -cc -ce -dc -dc -dd "
        "+ed -da +eb +dc +fd -be -cb +ee +dd +ec +ed -cb +ce +ee +dd +gd -ad +fd +de -cd -dc "
        "-bc -bd -cf +ef +ee -ce +fc +fd -ca +de +ec -cd -db -ee +eb +df -cd +de +ec +ed +bf "
        "+cd +fc -dc +ef -cd -dd -bd ",
        Settings(kernel="poly", C=18227271.072926715, gamma=22.842724999358822, degree=3),
        "1 1.8452381 1 -1.1190476 -1 1 -1 1.5714286 "
        "-2.1047619 -0.6214286 -0.6214286 1.8452381 -3.6285714 2.6166667 -2.1047619",
    ),
]


def assert_solved(words, settings, exact, copies=1):
    X = [[1000.0 * (ord(letter) - ord("d")) for letter in word[1:]] for word in words.split()]
    y = [float(word[0] + "1") for word in words.split()]
    values = solve(X * copies, y * copies, replace(settings, C=settings.C / copies)).final.values
    expected = np.array(exact.split(), float)
    assert values[: len(expected)] == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("case", CASES, ids=["degree 6", "degree 3"])
def test_a_tie_that_rounding_would_break_is_solved(case):
    assert_solved(*case)


def test_a_large_grid_with_such_a_tie_is_solved_as_its_distinct_points():
    assert_solved(*CASES[0], copies=8)
