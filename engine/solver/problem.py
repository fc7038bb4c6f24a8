"""The input of a solve, checked and copied, with a weight for each point."""

import math

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Mask, as_complex
from engine.fit import Method, Round
from engine.refusal import Checkpoint, Refusal
from engine.scene import MAX_POINTS
from engine.settings import Settings
from engine.solver.causes import SolveCause
from engine.solver.certificate import Solution
from engine.solver.inputs import as_numbers, as_points

MAX_RBF_POINTS = 50_000


class Problem:
    """Points, labels and settings that can be solved, and the checkpoint to call meanwhile.

    Point i pays Cᵢ = C·weights[i], where `weights` is its own weight times its class's.
    """

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        settings: Settings,
        weights: ArrayLike | None,
        checkpoint: Checkpoint,
    ) -> None:
        self.X, self.y = as_points(X), as_numbers(y, "y")
        self.settings, self.checkpoint = settings, checkpoint
        self.size = len(self.X)
        self._check_points()
        self.weights = np.ones(self.size) if weights is None else self._checked_weights(weights)
        if settings.hard_margin:
            self.weights = np.sign(self.weights)
        elif weights is not None or settings.class_weight:
            self._weigh_classes()
        self.full_C = self._C(self.weights)

    def C_of(self, weights: Floats) -> Floats:
        """Each point's Cᵢ in a round with these weights."""
        return self.full_C if weights is self.weights else self._C(weights)

    def first_weights(self, dropped: Mask | None) -> Floats:
        """The weights of round 1, in which the `dropped` points are out."""
        if dropped is None:
            return self.weights
        dropped = np.asarray(dropped, np.bool_)
        self._check_length(dropped, "start_dropped")
        weights = self.weights * ~dropped
        if not self.has_both_classes(weights):
            raise Refusal(SolveCause.ONE_CLASS if weights.any() else SolveCause.NO_POINTS)
        return weights

    def has_both_classes(self, weights: Floats) -> bool:
        signed = weights * self.y
        return bool(signed[signed.argmin()] < 0 < signed[signed.argmax()])

    def coefficients_of(self, earlier: Round) -> Floats:
        """The βᵢ = αᵢyᵢ of an earlier fit, at the rows that its points have now."""
        beta = earlier.alpha * earlier.y
        if len(beta) != self.size:
            then, now = as_complex(earlier.X), as_complex(self.X)
            _, old, new = np.intersect1d(then, now, return_indices=True)
            beta = np.bincount(new, beta[old], self.size).astype(np.float64)
        ratio = self.settings.C / earlier.settings.C
        # Most bounded support vectors stay so, and follow C.
        if ratio != 1 and 0 < ratio < math.inf and (earlier.alpha == earlier.full_C).any():
            beta *= ratio
        return beta

    def round(self, C: Floats, solution: Solution, method: Method, smo_steps: int) -> Round:
        certificate = solution.certificate
        return Round(
            X=self.X.view(),
            y=self.y.view(),
            settings=self.settings,
            C=C.view(),
            full_C=self.full_C.view(),
            alpha=self._share_among_duplicates(solution.alpha, C, certificate.margins),
            margins=certificate.margins,
            function=solution.function,
            gap=certificate.gap,
            violation=certificate.violation,
            smo_steps=smo_steps,
            method=method,
        )

    def _share_among_duplicates(self, alpha: Floats, C: Floats, margins: Floats) -> Floats:
        """Coincident points on an edge can share their α in any way.

        Filling the first rows first keeps their roles from flickering in a drag.
        """
        rows = (margins == 1).nonzero()[0]
        places = as_complex(self.X)[rows].tolist()
        if len(set(places)) == len(places):
            return alpha
        rows_at: dict[complex, list[int]] = {}
        for row, place in zip(rows.tolist(), places, strict=True):
            rows_at.setdefault(place, []).append(row)
        for group in (group for group in rows_at.values() if len(group) > 1):
            left = math.fsum(alpha[group])
            rounding = 1e-12 * left
            for row in group:
                alpha[row] = (
                    0.0 if left <= rounding else C[row] if left >= C[row] - rounding else left
                )
                left -= alpha[row]
        return alpha

    def _C(self, weights: Floats) -> Floats:
        if self.settings.hard_margin:
            return np.where(weights > 0, np.inf, 0.0)
        return float(self.settings.C) * weights

    def _weigh_classes(self) -> None:
        negative, positive = self.settings.class_weights(self.y[self.weights > 0])
        with np.errstate(over="ignore"):
            self.weights *= np.where(self.y > 0, positive, negative)
            C = self._C(self.weights)
            if not (C.sum() < math.inf and self.has_both_classes(C)):
                raise Refusal(SolveCause.OVERFLOW)

    def _check_points(self) -> None:
        self._check_length(self.y, "y")
        limit = MAX_RBF_POINTS if self.settings.kernel == "rbf" else MAX_POINTS
        if self.size == 0:
            raise Refusal(SolveCause.NO_POINTS)
        if self.size > limit:
            raise Refusal(SolveCause.TOO_MANY_POINTS, count=self.size, limit=limit)
        if np.count_nonzero(np.isfinite(self.X)) < self.X.size:
            raise Refusal(SolveCause.NOT_FINITE, row=int(np.isfinite(self.X).argmin()) // 2)
        positives = np.count_nonzero(self.y == 1)
        if positives + np.count_nonzero(self.y == -1) < self.size:
            row = int(np.argmax(np.abs(self.y) != 1))
            raise Refusal(SolveCause.BAD_LABEL, row=row, value=float(self.y[row]))
        if positives in (0, self.size):
            raise Refusal(SolveCause.ONE_CLASS)

    def _checked_weights(self, given: ArrayLike) -> Floats:
        weights = as_numbers(given, "weights")
        self._check_length(weights, "weights")
        if not (valid := (weights >= 0) & (weights < math.inf)).all():
            row = int(valid.argmin())
            raise Refusal(SolveCause.BAD_WEIGHT, row=row, value=float(weights[row]))
        if not self.has_both_classes(weights):
            raise Refusal(SolveCause.NO_WEIGHT)
        return weights

    def _check_length(self, array: Floats | Mask, name: str) -> None:
        if array.shape != (self.size,):
            raise Refusal(SolveCause.BAD_LENGTH, name=name, count=self.size, shape=array.shape)
