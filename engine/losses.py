"""What a point costs, as a function of its margin m = y·f(x)."""

import numpy as np

from engine.arrays import Floats


def hinge(margins: Floats) -> Floats:
    return np.maximum(0.0, 1.0 - margins)


def ramp(margins: Floats, cap: float = 1.0) -> Floats:
    """The hinge loss, capped. The cap of a model is `Settings.cap`."""
    return np.minimum(cap, hinge(margins))


def logistic(margins: Floats) -> Floats:
    """ln(1 + e⁻ᵐ), without overflow."""
    return np.logaddexp(0.0, -margins)


def zero_one(margins: Floats) -> Floats:
    """1 on the wrong side. On the boundary the error depends on the class: see `verdicts`."""
    return np.where(margins < 0, 1.0, 0.0)
