"""Which class a function f predicts, and where it is wrong."""

import numpy as np

from engine.arrays import Floats, Mask


def predicted(values: Floats) -> Floats:
    """`values` is f at each point. One on the boundary is called −1."""
    return np.where(values > 0, 1.0, -1.0)


def predicted_wrongly(values: Floats, labels: Floats) -> Mask:
    return predicted(values) != labels
