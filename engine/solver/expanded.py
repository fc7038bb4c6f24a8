"""An rbf fit on the explicit features of `series`, where α is too large for the dual."""

import math

import numpy as np

from engine.arrays import Floats, Mask, blocks
from engine.fit import Round
from engine.solver.certificate import TOLERANCE
from engine.solver.explicit import solve_explicit
from engine.solver.primitives import EPSILON
from engine.solver.problem import Problem
from engine.solver.series import series

WHOLE_UP_TO = 400
CHUNK = 16
"""Points of each class that join a hard margin's subset at a time."""
MAX_CHUNKS = 30
LARGEST_SUPPORT = 40
"""A subset that needs more is one of overlapping classes, and would take long to be refused."""


def solve_hard(problem: Problem, dropped: Mask) -> Round | None:
    """A hard margin is that of any subset that leaves no other point in the street.

    So a thin gap between two large classes is found from a few of their points.
    """
    X, y = problem.X, problem.y
    whole = solve_expanded(problem, dropped, X) if problem.size <= WHOLE_UP_TO else None
    if whole or problem.size <= 2 * CHUNK:
        return whole
    chosen, margins = np.zeros(problem.size, np.bool_), np.zeros(problem.size)
    for _ in range(MAX_CHUNKS):
        for label in (-1, 1):
            rows = np.flatnonzero((y == label) & ~chosen & ~dropped)
            chosen[rows[np.argsort(margins[rows], kind="stable")[:CHUNK]]] = True
        part = Problem(X[chosen], y[chosen], problem.settings, problem.checkpoint)
        if not (solved := solve_expanded(part, part.first_dropped(None), X)):
            return None
        for some in blocks(problem.size, 1024):
            problem.checkpoint()
            margins[some] = y[some] * solved.surface.at(X[some])
        alpha = np.zeros(problem.size)
        alpha[chosen], margins[chosen] = solved.alpha, solved.margins
        shortfall = 1 - float(margins[~chosen & ~dropped].min(initial=np.inf))
        if shortfall <= 1e-9:
            proof = solved.gap + 2 * max(shortfall, 0.0), max(solved.violation, shortfall)
            margins[~dropped] = np.maximum(margins[~dropped], 1.0)
            return Round(X, y, problem.settings, dropped, alpha, margins, solved.surface, *proof)
        if solved.n_support > LARGEST_SUPPORT:
            break
        chosen = alpha > 0
    return None


def solve_expanded(problem: Problem, dropped: Mask, scene: Floats) -> Round | None:
    """Expand about one centre after another, until α is small or two fits agree.

    Across a thin gap, even the rounding of the features can move f. They are most exact near
    their centre, so the later centres are the points that pull hardest. f is exact throughout
    the box that holds the points of the `scene`.
    """
    X, gamma, C = problem.X, float(problem.settings.gamma), float(problem.settings.C)
    corners = np.array([scene.min(axis=0), scene.max(axis=0)])
    centres = [X.min(axis=0) / 2 + X.max(axis=0) / 2]
    fits: list[Round] = []
    while centres:
        if not (features := series(X, corners, centres.pop(), gamma, C, problem.checkpoint)):
            continue
        # The support of the last fit alone is much quicker, and nearly always gives the answer.
        warm = solve_explicit(problem, *features, fits[-1].alpha == 0, None) if fits else None
        solved = solve_explicit(problem, *features, dropped, warm)
        if not solved or solved.alpha.sum() > features[0].largest_pull:
            continue
        if EPSILON * math.hypot(*solved.alpha) < TOLERANCE or any(
            _agree(solved, fit) for fit in fits
        ):
            return solved
        if not fits:
            centres = list(X[np.argsort(solved.alpha)[-2:]])
        fits.append(solved)
    return None


def _agree(one: Round, other: Round) -> bool:
    return np.allclose([*one.values, one.b], [*other.values, other.b], TOLERANCE, TOLERANCE)
