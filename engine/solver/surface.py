"""The function f of a round."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.settings import Settings


def features(X, s):
    from math import factorial as F
    if s.kernel == "linear":
        return X
    if s.kernel == "quadratic":
        return np.c_[X, X**2, X[:, 0] * X[:, 1]]
    p = int(s.degree)
    return np.stack([(F(p) / F(a) / F(b) / F(p - a - b) * s.gamma ** (a + b) * s.coef0 ** (p - a - b)) ** 0.5 * X[:, 0] ** a * X[:, 1] ** b for a in range(p + 1) for b in range(p + 1 - a) if a + b], 1)


def gaussian(A, B, gamma):
    return np.exp(-gamma * ((A[:, None] - B[None]) ** 2).sum(2))


@dataclass
class Surface:
    settings: Settings
    centres: Floats
    weights: Floats
    b: float
    length: float

    def at(self, X: Floats) -> Floats:
        s = self.settings
        f = (gaussian(X, self.centres, s.gamma) if s.kernel == "rbf" else features(X, s)) @ self.weights + self.b
        return np.where(abs(f) < 1e-9, 0, f)

    def field(self, xs: Floats, ys: Floats) -> Floats:
        return np.array([self.at(np.c_[xs, np.full(len(xs), y)]) for y in ys])

    def bias(self) -> float:
        return self.b

    def norm(self) -> float:
        return self.length

    def direction(self) -> Floats:
        return self.weights
