"""The inner loop of the gradient-descent trainer, as a plain function that numba can compile."""

from engine.arrays import Floats, Indices


def descend(
    features: Floats, y: Floats, order: Indices, weights: Floats, step: float, decay: float
) -> None:
    """One step on (λ/2)‖w‖² + hinge for each row in `order`. `weights` holds w, then b."""
    last = features.shape[1]
    for row in order:
        value = weights[last]
        for k in range(last):
            value += weights[k] * features[row, k]
        pull = y[row] if y[row] * value < 1 else 0.0
        for k in range(last):
            weights[k] += step * (pull * features[row, k] - decay * weights[k])
        weights[last] += step * pull
