"""Stochastic gradient descent on the SVM's objective, one shuffled point at a time.

The lab never relies on it: it is there to be compared with the exact fit.
"""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Floats, Indices, Matrix
from engine.refusal import Checkpoint, carry_on
from engine.solver.jit import Clock, compiled, expect_work, interrupted

STEPS_PER_REPORT = 200_000
STEPS_PER_CHECK = 2_000
INTERPRETED_STEPS_PER_SECOND = 400_000


def gradient_descent(
    features: Floats,
    y: Floats,
    C: float,
    sample_weights: Floats,
    step: float,
    epochs: int,
    checkpoint: Checkpoint = carry_on,
) -> Iterator[tuple[Floats, float]]:
    """w and b so far, from zero and with a constant step, and the share of the epochs done."""
    size, rng = len(y), np.random.default_rng(0)
    # Compiled code takes only writable arrays in this layout.
    features, y = np.array(features, order="C"), np.array(y)
    weights, together = np.zeros(features.shape[1] + 1), max(STEPS_PER_REPORT // size, 1)
    expect_work(seconds=size * epochs / INTERPRETED_STEPS_PER_SECOND)
    for first in range(0, epochs, together):
        checkpoint()
        count = min(together, epochs - first)
        weights = _descend(
            checkpoint,
            features=features,
            y=y,
            slopes=sample_weights * y,
            order=rng.permuted(np.tile(np.arange(size), (count, 1)), axis=1).ravel(),
            start=weights,
            step=float(step),
            decay=1 / (C * size),
        )
        yield weights, (first + count) / epochs


@compiled
def _descend(
    clock: Clock,
    features: Matrix,
    y: Floats,
    slopes: Floats,
    order: Indices,
    start: Floats,
    step: float,
    decay: float,
) -> Floats:
    """One step on (decay/2)‖w‖² + hinge for each row in `order`. The weights are w, then b."""
    weights, d = start.copy(), features.shape[1]
    for first in range(0, len(order), STEPS_PER_CHECK):
        for row in order[first : first + STEPS_PER_CHECK]:
            value, slope = weights[d], slopes[row]  # Read early, so that the choice is no branch.
            for k in range(d):
                value += weights[k] * features[row, k]
            slope = slope if y[row] * value < 1 else 0.0
            for k in range(d):
                weights[k] += step * (slope * features[row, k] - decay * weights[k])
            weights[d] += step * slope
        if interrupted(clock, 4 * d * STEPS_PER_CHECK):
            break
    return weights
