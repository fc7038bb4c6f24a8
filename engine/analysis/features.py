"""The feature map of the kernels that the lab writes out."""

import numpy as np

from engine.arrays import Floats
from engine.settings import Kernel


def explicit_features(X: Floats, kernel: Kernel) -> Floats:
    """(x₁, x₂, x₁², x₂², x₁x₂) for the quadratic kernel. Any other takes the points as they are."""
    return np.column_stack([X, X**2, X[:, 0] * X[:, 1]]) if kernel == "quadratic" else X
