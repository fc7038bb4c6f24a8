"""What a solve returns: a fit, its rounds, and everything that follows from them."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine import losses
from engine.arrays import Floats, Mask, as_complex
from engine.lazy import lazy
from engine.settings import Settings
from engine.uniqueness import alpha_is_unique
from engine.verdicts import predicted, predicted_wrongly

if TYPE_CHECKING:
    from engine.solver.decision_function import DecisionFunction

Stop: TypeAlias = Literal["converged", "class_emptied", "cycled", "round_limit"]
Method: TypeAlias = Literal["smo", "active_set", "newton", "high_precision"]


class Role(IntEnum):
    NON_SUPPORT = 0
    """α = 0."""
    FREE = 1
    """A support vector with 0 < α < C, which lies on its edge."""
    BOUNDED = 2
    """A support vector with α = C."""
    DROPPED = 3
    """C = 0 in this round."""


@dataclass(frozen=True, eq=False)
class Round:
    """One convex solve: the hinge fit of the points that are not dropped."""

    X: Floats
    y: Floats
    settings: Settings
    C: Floats
    """Each point's Cᵢ in this round: 0 if it is dropped, or was given a weight of 0."""
    full_C: Floats
    """Each point's Cᵢ before any dropping."""
    alpha: Floats
    margins: Floats
    """y·f at each point: exactly 1 on an edge, and exactly 0 within rounding of the boundary."""
    function: "DecisionFunction"
    gap: float
    """The relative duality gap."""
    violation: float
    """The largest KKT violation, in margin units."""
    smo_steps: int
    """The pairs that SMO updated."""
    method: Method
    """It is "smo" if SMO met its tolerance and only the exact finish followed."""

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.C, self.full_C, self.alpha, self.margins):
            array.setflags(write=False)

    @lazy
    def dropped_mask(self) -> Mask:
        mask = self.C == 0
        mask.setflags(write=False)
        return mask

    @lazy
    def alpha_is_unique(self) -> bool:
        """False if another α gives the same f, as with four points on the edges in the plane."""
        places, near = as_complex(self.X), 1e-9 * min(1.0, np.ptp(self.values))
        # A point's twin is on the edge with it, whatever rounding did to its margin.
        on_edge = np.isin(places, places[np.abs(self.margins - 1) <= near]) & (self.margins > 0)
        rows = np.flatnonzero(on_edge & ~self.dropped_mask)
        features = self.function.features(self.X[rows])
        return alpha_is_unique(self.X[rows], self.y[rows], self.alpha[rows], self.C[rows], features)

    @lazy
    def dropped(self) -> int:
        return int(np.count_nonzero(self.dropped_mask))

    @lazy
    def b(self) -> float:
        return self.function.bias()

    @lazy
    def w(self) -> Floats | None:
        """(2,) for the linear kernel. With any other, w lives in feature space."""
        return _direction(self) if self.settings.kernel == "linear" else None

    @lazy
    def norm_w(self) -> float:
        return self.function.norm()

    @lazy
    def values(self) -> Floats:
        """f at each training point."""
        return self.y * self.margins + 0.0

    @lazy
    def roles(self) -> NDArray[np.int8]:
        roles = (self.alpha > 0).astype(np.int8)
        roles[self.alpha == self.C] = Role.BOUNDED
        roles[self.dropped_mask] = Role.DROPPED
        return roles

    @lazy
    def slack(self) -> Floats:
        return losses.hinge(self.margins)

    @lazy
    def losses(self) -> Floats:
        ramp = self.settings.loss == "ramp"
        return losses.ramp(self.margins, self.settings.cap) if ramp else self.slack

    @lazy
    def objective(self) -> float:
        """Of the chosen loss. Ramp charges for a dropped point; under hinge it is simply out."""
        if self.settings.hard_margin:
            return self.norm_w**2 / 2
        prices = self.full_C if self.settings.loss == "ramp" else self.C
        return self.norm_w**2 / 2 + float(prices @ self.losses)

    @lazy
    def n_support(self) -> int:
        return int(np.count_nonzero(self.alpha > 0))

    @lazy
    def errors(self) -> int:
        return int(np.count_nonzero(predicted_wrongly(self.values, self.y)))

    def decision(self, X: ArrayLike) -> Floats:
        """f at each row of the (m, 2) array X."""
        return self.function.at(X)

    @lazy
    def fades_out(self) -> bool:
        """Whether f is a sum of Gaussians with b = 0, so that far from the points it underflows."""
        return self.function.fades_out()

    def sign_field(self, xs: Floats, ys: Floats) -> Floats:
        """A smooth function on a grid that has the sign of f, even where f underflows."""
        return self.function.sign_field(np.asarray(xs, np.float64), np.asarray(ys, np.float64))

    def predict(self, X: ArrayLike) -> Floats:
        return predicted(self.function.sign_at(X))

    def field(self, xs: Floats, ys: Floats) -> Floats:
        """f on a grid, with the shape (len(ys), len(xs))."""
        return self.function.field(np.asarray(xs, np.float64), np.asarray(ys, np.float64))


@dataclass(frozen=True, eq=False)
class Fit:
    """The rounds of CCCP, and why they stopped. A hinge fit has one round."""

    rounds: tuple[Round, ...]
    stop: Stop

    @property
    def final(self) -> Round:
        return self.rounds[-1]

    @property
    def X(self) -> Floats:
        return self.final.X

    @property
    def y(self) -> Floats:
        return self.final.y

    @property
    def settings(self) -> Settings:
        return self.final.settings

    @property
    def alpha(self) -> Floats:
        return self.final.alpha

    @property
    def b(self) -> float:
        return self.final.b

    @property
    def w(self) -> Floats | None:
        return self.final.w

    @property
    def norm_w(self) -> float:
        return self.final.norm_w

    @property
    def objective(self) -> float:
        return self.final.objective

    @property
    def n_support(self) -> int:
        return self.final.n_support

    @property
    def errors(self) -> int:
        return self.final.errors

    def decision(self, X: ArrayLike) -> Floats:
        return self.final.decision(X)

    def predict(self, X: ArrayLike) -> Floats:
        return self.final.predict(X)


def tilt(a: Round, b: Round) -> float | None:
    """Degrees between the two w in the feature space of their kernel; None if either is 0."""
    if a.norm_w == 0 or b.norm_w == 0:
        return None
    if a is b:
        return 0.0
    # The arc cosine of a dot product would lose half the digits of a small angle.
    chord = _gaussian_chord(a, b) if a.settings.kernel == "rbf" else _feature_chord(a, b)
    return math.degrees(2 * math.asin(min(1.0, chord / 2)))


def _feature_chord(a: Round, b: Round) -> float:
    """The distance between the two w, each scaled to length 1."""
    return math.dist((_direction(a) / a.norm_w).tolist(), (_direction(b) / b.norm_w).tolist())


def _direction(solved: Round) -> Floats:
    return solved.function.direction()  # type: ignore[union-attr]


def _gaussian_chord(a: Round, b: Round) -> float:
    """The same from α and f: ‖Σ δᵢφ(xᵢ)‖² = Σ δᵢ·g(xᵢ), where g is the function of that sum."""
    if len(a.y) < len(b.y):
        a, b = b, a
    beta_a, beta_b = a.alpha * a.y / a.norm_w, b.alpha * b.y / b.norm_w
    if np.array_equal(a.X[: (shared := len(b.y))], b.X):  # As when outliers were added to b.
        more = shared + beta_a[shared:].nonzero()[0]
        delta = np.concatenate([beta_a[:shared] - beta_b, beta_a[more]])
        values_a = np.concatenate([a.values[:shared], a.values[more]])
        values_b = np.concatenate([b.values, b.decision(a.X[more])]) if len(more) else b.values
    else:
        betas = np.concatenate([beta_a, -beta_b])
        places = np.concatenate([a.X, b.X]).view(np.complex128)[betas != 0, 0]
        places, place_of = np.unique(places, return_inverse=True)
        delta = np.bincount(place_of, betas[betas != 0]).astype(np.float64)
        points = places.view(np.float64).reshape(-1, 2)
        values_a, values_b = a.decision(points), b.decision(points)
    difference = values_a / a.norm_w - values_b / b.norm_w
    return math.sqrt(max(0.0, delta @ (difference - difference.sum() / len(difference))))
