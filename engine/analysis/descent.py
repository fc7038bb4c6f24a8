"""Gradient descent on the SVM's objective, one shuffled point at a time."""

import sys
from collections.abc import Callable, Iterator

import numpy as np

from engine.arrays import Floats, Indices
from engine.refusal import Checkpoint, carry_on
from engine.solver import jit

STEPS_TOGETHER = 200_000
INTERPRETED_SLICE = 2_000
PATIENCE = 20_000
"""Steps of one descent, after which compiling the loop pays."""
LONG_DESCENT = 1_000_000
"""Steps. Only this many are worth waiting for numba, which the first launch takes long to load."""

_compiled: Callable[..., None] | None = None


def gradient_descent(
    features: Floats,
    y: Floats,
    C: float,
    shares: Floats,
    step: float,
    epochs: int,
    checkpoint: Checkpoint = carry_on,
) -> Iterator[tuple[Floats, float]]:
    """w and b so far, from zero and with a constant step, and the share of the epochs done.

    `shares` multiplies each point's loss.
    """
    size, rng = len(y), np.random.default_rng(0)
    # Writable copies, so that the loop is compiled for one type of array.
    features, y = np.array(features, order="C"), np.array(y)
    slopes = shares * y
    weights, together = np.zeros(features.shape[1] + 1), max(STEPS_TOGETHER // size, 1)
    worth_compiling = jit.has_numba() and ("numba" in sys.modules or size * epochs > LONG_DESCENT)
    for first in range(0, epochs, together):
        count = min(together, epochs - first)
        order = rng.permuted(np.tile(np.arange(size), (count, 1)), axis=1).ravel()
        done = 0
        while done < len(order):
            checkpoint()
            if done >= PATIENCE and worth_compiling:
                _compile(checkpoint)
            loop = _compiled or _descend
            rows = order[done : done + (INTERPRETED_SLICE if loop is _descend else len(order))]
            with np.errstate(all="ignore"):
                loop(features, y, slopes, rows, weights, float(step), 1 / (C * size))
            done += len(rows)
        yield weights.copy(), (first + count) / epochs


def _descend(
    features: Floats,
    y: Floats,
    slopes: Floats,
    order: Indices,
    weights: Floats,
    step: float,
    decay: float,
) -> None:
    """One step on (λ/2)‖w‖² + hinge for each row in `order`. `weights` holds w, then b."""
    last = features.shape[1]
    for row in order:
        value, slope = weights[last], slopes[row]  # Read early, so that the choice is no branch.
        for k in range(last):
            value += weights[k] * features[row, k]
        slope = slope if y[row] * value < 1 else 0.0
        for k in range(last):
            weights[k] += step * (slope * features[row, k] - decay * weights[k])
        weights[last] += step * slope


def _compile(checkpoint: Checkpoint) -> None:
    global _compiled
    jit.load(checkpoint)  # two threads must not import numba at once
    import numba

    signature = "void(f8[:, ::1], f8[::1], f8[::1], intp[::1], f8[::1], f8, f8)"
    _compiled = _compiled or numba.njit(signature, nogil=True)(_descend)
