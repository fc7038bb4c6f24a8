"""What every fit must satisfy, worked out without the solver's help."""

import numpy as np

from tests.reference import kernel_matrix


def assert_optimal(solved, tolerance=1e-6):
    """The KKT conditions, from α and b alone."""
    alpha, y, C, kept = solved.alpha, solved.y, solved.C, ~solved.dropped_mask
    values = kernel_matrix(solved.X, solved.X, solved.settings) @ (alpha * y) + solved.b
    assert (alpha >= 0).all() and (alpha <= C).all() and not alpha[~kept].any()
    assert abs(alpha @ y) <= 1e-10 * alpha.sum()
    assert (y * values)[kept & (alpha < C)].min(initial=1) >= 1 - tolerance
    assert (y * values)[alpha > 0].max() <= 1 + tolerance
    np.testing.assert_allclose(solved.values, values, atol=tolerance, rtol=tolerance)
    np.testing.assert_allclose(solved.decision(solved.X), values, atol=tolerance, rtol=tolerance)


def assert_same(one, other):
    assert (one.stop, len(one.rounds)) == (other.stop, len(other.rounds))
    for a, b in zip(one.rounds, other.rounds, strict=True):
        np.testing.assert_allclose(a.values, b.values, atol=1e-6, rtol=1e-6)
        np.testing.assert_array_equal(a.roles, b.roles)
