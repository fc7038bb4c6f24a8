"""The lift: f(x) = w₁x₁ + w₂x₂ + b + h(x), where h holds the terms of degree 2 and more.

With each point at the height h(x), the boundary is the plane of height −(w₁x₁ + w₂x₂ + b).
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.analysis.formula import Polynomial, coefficients, polynomial
from engine.arrays import Floats
from engine.fit import Round
from engine.settings import Settings


@dataclass(frozen=True, eq=False)
class Lift:
    solved: Round
    slope: Floats
    """w₁ and w₂."""
    h: Polynomial | None
    """None under rbf, where it is f − b."""

    @classmethod
    def of(cls, solved: Round) -> Self:
        if solved.settings.kernel == "rbf":
            return cls(solved, np.zeros(2), None)
        written = polynomial(solved)
        terms = coefficients(solved) if any(written.centre) else written.coefficients.copy()
        slope = np.array([terms[1, 0], terms[0, 1]])
        terms[0, 0] = terms[1, 0] = terms[0, 1] = 0
        return cls(solved, slope, Polynomial(terms, digits=written.digits))

    @property
    def is_flat(self) -> bool:
        return self.solved.norm_w == 0 or (self.h is not None and not self.h.coefficients.any())

    @property
    def heights(self) -> Floats:
        """Of the training points."""
        solved = self.solved
        return np.zeros(len(solved.X)) if self.is_flat else solved.values + self.plane(solved.X)

    def plane(self, X: Floats) -> Floats:
        return -(X @ self.slope + self.solved.b) + 0.0


def can_lift(settings: Settings) -> bool:
    return settings.kernel != "linear" and (settings.kernel != "poly" or settings.degree > 1)


def is_projection(settings: Settings) -> bool:
    """Whether x₁ and x₂ are features, so that the lift is a linear projection of feature space.

    Otherwise it is only the graph of f − b.
    """
    if settings.kernel == "poly":
        return settings.coef0 > 0 or settings.degree == 1
    return settings.kernel != "rbf"
