import numpy as np
import pytest

from engine import Refusal, Settings, solve
from engine.solver.causes import SolveCause

PAIR = [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([], [], SolveCause.NO_POINTS),
        (PAIR, [1, 1], SolveCause.ONE_CLASS),
        (PAIR, [0, 1], SolveCause.BAD_LABEL),
        (PAIR, [-1, 1, 1], SolveCause.BAD_LENGTH),
        (PAIR, ["a", "b"], SolveCause.NOT_NUMBERS),
        ([[0, 0], [1]], [-1, 1], SolveCause.NOT_NUMBERS),
        ([[0, 0], [1, 1j]], [-1, 1], SolveCause.NOT_NUMBERS),
        ([[0, 0, 0], [1, 1, 1]], [-1, 1], SolveCause.BAD_POINTS_SHAPE),
        ([[0, 0], [1, np.nan]], [-1, 1], SolveCause.NOT_FINITE),
        (np.zeros((50_001, 2)), np.ones(50_001), SolveCause.TOO_MANY_POINTS),
    ],
)
def test_bad_arrays_are_refused_with_their_cause(X, y, cause):
    with pytest.raises(Refusal) as refused:
        solve(X, y, Settings(kernel="rbf"))
    assert refused.value.cause is cause


@pytest.mark.parametrize("name", ["C", "gamma", "degree", "coef0", "drop_below"])
def test_a_whole_number_past_the_largest_float_is_refused(name):
    with pytest.raises(Refusal):
        Settings(kernel="poly", **{name: 10**400})


def test_a_fit_keeps_its_own_copy_of_the_points():
    X = np.asfortranarray(PAIR, np.float64)
    fit = solve(X, [-1, 1], Settings())
    X += 1
    np.testing.assert_array_equal(fit.X, PAIR)
