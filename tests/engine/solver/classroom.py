"""Scenes as people place them: 3 to 60 points on whole numbers, symmetric, collinear or repeated.

`python -m tests.engine.solver.classroom FIRST COUNT` checks any number of them.
"""

import math
import sys
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import numpy as np
from scipy.optimize import linprog

from engine import Refusal, Settings, solve
from engine.settings import KERNELS
from engine.solver import jit
from engine.solver.causes import SolveCause


def classroom_scene(seed):
    rng = np.random.default_rng(seed)
    size, reach = int(3 * 20.3 ** rng.random()), rng.choice([1, 2, 3, 5, 10])
    X = rng.integers(-reach, reach + 1, (size, 2))
    if rng.random() < 0.15:
        X[:, 1] = rng.integers(-1, 3) * X[:, 0] + rng.integers(-2, 3)
    score = X @ rng.integers(-2, 3, 2), (X**2).sum(axis=1), X.prod(axis=1), rng.normal(size=size)
    score = score[rng.integers(4)]
    y = np.where(score > np.median(score), 1, -1)
    y[rng.random(size) < rng.choice([0, 0, 0.1])] *= -1
    if rng.random() < 0.4:
        half = (size + 1) // 2
        mirror = (-X, X * [-1, 1], X[:, ::-1])[rng.integers(3)]
        X, y = np.r_[X[:half], mirror[:half]], np.r_[y[:half], rng.choice([-1, 1]) * y[:half]]
    if rng.random() < 0.3:
        X = X + rng.integers(0, 11, 2)
    if abs(y.sum()) == len(y):
        y[0] *= -1
    hard = rng.random() < 0.25

    def slider(low, high):
        return 10.0 ** (
            rng.integers(low, high + 1) if rng.random() < 0.7 else rng.uniform(low, high)
        )

    settings = Settings(
        loss="hinge" if hard or rng.random() < 0.4 else "ramp",
        kernel=KERNELS[rng.integers(4)],
        C=math.inf if hard else float(slider(-3, 3)),
        gamma=float(slider(-2, 2)),
        degree=int(rng.integers(1, 6)),
        coef0=float(rng.choice([0, 0.1, 1, 1, 5])),
        drop_below=float(rng.choice([0, 0, 0, -1, 0.5])),
        class_weight="balanced" if rng.random() < 0.15 else None,
    )
    return X.astype(float), y.astype(float), settings


@contextmanager
def interpreted():
    jit.load()
    with patch.dict(jit._machine_code, clear=True):
        yield


def is_separable(X, y, settings):
    """By a linear program on the monomials, which shares nothing with the solver."""
    if settings.kernel == "rbf":
        return not set(map(tuple, X[y > 0])) & set(map(tuple, X[y < 0]))
    degree = {"linear": 1, "quadratic": 2, "poly": settings.degree}[settings.kernel]
    homogeneous = settings.kernel == "poly" and settings.coef0 == 0
    u, v = (X if homogeneous else X - X.mean(axis=0).round()).T
    totals = [0, degree] if homogeneous else range(degree + 1)
    F = np.array([u**k * v ** (total - k) for total in totals for k in range(total + 1)]).T
    basis, sizes, _ = np.linalg.svd(F / (abs(F).max(axis=0) + 1e-300), full_matrices=False)
    rows = basis[:, sizes > 1e-13 * sizes[0]] * y[:, None]
    d = rows.shape[1]
    bounds = [(-1, 1)] * d + [(None, None)]
    widest = linprog([0] * d + [-1], np.c_[-rows, np.ones(len(y))], np.zeros(len(y)), bounds=bounds)
    return -widest.fun > 1e-7


def answer(X, y, settings, warm=None, **options):
    try:
        return solve(X, y, settings, warm, **options)
    except Refusal as refusal:
        assert refusal.cause is SolveCause.NOT_SEPARABLE, "refused"
        return None


def assert_one_answer(fit, other, order):
    assert (fit is None) == (other is None), "separability"
    if fit is None:
        return
    assert (fit.stop, len(fit.rounds)) == (other.stop, len(other.rounds)), "rounds"
    for a, b in zip(fit.rounds, other.rounds, strict=True):
        assert np.array_equal(a.dropped_mask[order], b.dropped_mask), "dropped"
        assert np.allclose(a.values[order], b.values, 1e-6, 1e-6), "f"
        assert math.isclose(a.objective, b.objective, rel_tol=1e-6), "objective"
        assert a.errors == b.errors, "errors"
        if not np.allclose(a.alpha[order], b.alpha, 1e-6, 1e-6 * a.alpha.max()):
            assert not a.alpha_is_unique and not b.alpha_is_unique, "alpha"


def check(seed, interpret_smo=True):
    """Compiled and interpreted, warm and cold, with and without SMO, and in another row order."""
    X, y, settings = classroom_scene(seed)
    rng, fit, same = np.random.default_rng(seed), answer(X, y, settings), slice(None)
    if fit is None:
        assert not is_separable(X, y, settings), "separable"
    order, moved = rng.permutation(len(y)), X.copy()
    assert_one_answer(fit, answer(X[order], y[order], settings), order)
    moved[rng.integers(len(y))] += rng.integers(-1, 2, 2)
    warm = solve(moved, y, replace(settings, C=min(settings.C * rng.choice([1, 1, 3]), 1000)))
    assert_one_answer(fit, answer(X, y, settings, warm, fastest=seed % 2 == 0), same)
    with interpreted():
        assert_one_answer(fit, answer(X, y, settings, fastest=not interpret_smo), same)
    return fit.final.method if fit else "not separable"


if __name__ == "__main__":
    jit.load()
    first, count = map(int, sys.argv[1:])
    outcomes = Counter()
    for seed in range(first, first + count):
        try:
            outcomes[check(seed, interpret_smo=seed % 50 == 0)] += 1
        except (AssertionError, Refusal) as failure:
            outcomes["FAILED"] += 1
            X, _, settings = classroom_scene(seed)
            print(seed, str(failure)[:20], len(X), *vars(settings).values(), flush=True)
    print(dict(outcomes))
