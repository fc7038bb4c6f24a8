"""Sequential minimal optimisation (Platt, 1998), with a C for each point.

With the dual coefficients βᵢ = αᵢyᵢ, the dual of the hinge problem is

    maximise  Σ yᵢβᵢ − ½ ΣΣ βᵢβⱼKᵢⱼ   subject to  Σ βᵢ = 0  and  lowᵢ ≤ βᵢ ≤ highᵢ,

where the box is [0, Cᵢ] for class +1 and [−Cᵢ, 0] for class −1. Its gradient is yᵢ − Σⱼ βⱼKᵢⱼ.
β is optimal when no coefficient that can rise has a larger gradient than one that can fall.
Pairs are chosen as in LIBSVM, by the second-order rule of Fan, Chen and Lin (2005).
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Matrix
from engine.solver.jit import Clock, compiled, interrupted, jitable
from engine.solver.jit.vectors import add_scaled, masked_argmax, masked_argmin
from engine.solver.kernel_rows import KernelRows, row, rows_of

TOLERANCE = 1e-3
"""LIBSVM's."""
TAU = 1e-300
"""Stands in for the curvature of 0 between coincident points, so that the box ends the step."""


class Dual(NamedTuple):
    """The state of SMO. Each array has a value for each point."""

    beta: Floats
    gradient: Floats
    low: Floats
    high: Floats


@jitable
def smo(
    clock: Clock, K: KernelRows, dual: Dual, tolerance: float, max_steps: int
) -> tuple[int, bool]:
    """Improve β and its gradient in place. Returns the steps taken, and whether it converged."""
    beta, gradient, low, high = dual
    diagonal, steps = K.diagonal, 0
    while True:
        # i is the coefficient that most wants to rise. Stop if none wants to fall much more.
        i, lowest = most_violating_pair(dual)
        if i < 0 or lowest < 0 or gradient[i] - gradient[lowest] <= tolerance:
            return steps, True
        if steps == max_steps or interrupted(clock, 16 * len(beta)):
            return steps, False

        # Raising βᵢ and lowering βⱼ by t gains slope·t − ½·curvature·t², which is at most
        # ½·slope²/curvature. j is the coefficient that can fall and gains most.
        K_i = row(K, i)
        gains = (
            (gradient[i] - gradient)
            * np.abs(gradient[i] - gradient)
            / np.maximum(diagonal[i] + diagonal - 2 * K_i, TAU)
        )
        j = masked_argmax(gains, low, beta)

        # Go to the top of that parabola, or as far as the box allows.
        slope, curvature = gradient[i] - gradient[j], diagonal[i] + diagonal[j] - 2 * K_i[j]
        room_i, room_j = high[i] - beta[i], beta[j] - low[j]
        t = min(slope / max(curvature, TAU), room_i, room_j)
        beta[i] = high[i] if t == room_i else beta[i] + t
        beta[j] = low[j] if t == room_j else beta[j] - t
        add_scaled(gradient, -t, K_i)
        add_scaled(gradient, t, row(K, j))
        steps += 1


@jitable
def most_violating_pair(dual: Dual) -> tuple[int, int]:
    """The largest gradient where β can rise and the smallest where it can fall; −1 for none."""
    beta, gradient, low, high = dual
    return masked_argmax(gradient, beta, high), masked_argmin(gradient, low, beta)


@jitable
def box(y: Floats, C: Floats) -> tuple[Floats, Floats]:
    """`low` and `high`, from each point's label and its Cᵢ."""
    return np.minimum(y * C, 0.0), np.maximum(y * C, 0.0)


class SmoResult(NamedTuple):
    beta: Floats
    b: float
    violation: float
    """How far the most violating pair's gradients are apart."""
    steps: int
    converged: bool


@compiled
def run_smo(
    clock: Clock, K: Matrix, y: Floats, C: Floats, start: Floats, max_steps: int
) -> SmoResult:
    """SMO from the coefficients `start`: zeros, or those of an earlier fit of nearly this scene."""
    low, high = box(y, C)
    beta, gradient = np.minimum(np.maximum(start, low), high), y.copy()
    surplus = beta.sum()
    for i in range(len(beta)):
        if beta[i] * surplus > 0:  # The edit may have left Σβ off 0.
            cut = beta[i] if abs(beta[i]) < abs(surplus) else surplus
            beta[i], surplus = beta[i] - cut, surplus - cut
        if beta[i] != 0:
            add_scaled(gradient, -beta[i], K[i])
    dual = Dual(beta, gradient, low, high)
    steps, converged = smo(clock, rows_of(K), dual, TOLERANCE, max_steps)
    i, j = most_violating_pair(dual)
    b, violation = (gradient[i] + gradient[j]) / 2, gradient[i] - gradient[j]
    return SmoResult(beta, b, violation, steps, converged and abs(violation) < np.inf)
