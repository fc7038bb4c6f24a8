"""Why CCCP's objective never rises: each round minimises a convex bound on it.

A round charges each kept point its hinge loss, and each dropped point the cap. Both lie on or
above the ramp, and both touch it at the fit of the round before. So

    objective before = bound before ≥ bound after ≥ objective after.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from engine import Fit, losses
from engine.arrays import Floats, blocks
from engine.fit import Round, tilt
from engine.lazy import lazy
from engine.refusal import Cause, Refusal
from engine.settings import Settings


class BoundCause(Cause):
    HARD_MARGIN = "CCCP minimises the ramp loss, which has no hard margin. Choose a finite C."
    NO_RAMP = (
        "Dropping points below a margin of {margin:g} minimises no ramp, so the objective has no "
        "bound and may rise. Choose a threshold below 1."
    )


@dataclass(frozen=True, eq=False)
class Step:
    """From one round of CCCP to the next."""

    before: Round
    after: Round

    @lazy
    def bound_after(self) -> float:
        return self.after.norm_w**2 / 2 + float(
            self.after.full_C @ self.charges(self.after.margins)
        )

    def charges(self, margins: Floats) -> Floats:
        """What the bound charges each point at these margins."""
        return np.where(self.after.dropped_mask, self.after.settings.cap, losses.hinge(margins))

    def along(self, t: Floats) -> tuple[Floats, Floats]:
        """The bound and the ramp objective at the functions (1 − t)·f before + t·f after.

        With any kernel, the margins are linear in t and ‖w‖² is quadratic.
        """
        before, after, cap = self.before, self.after, self.after.settings.cap
        first, second = (1 - t) * before.norm_w, t * after.norm_w
        cosine = math.cos(math.radians(tilt(before, after) or 0))
        objective = (first**2 + second**2) / 2 + first * second * cosine
        bound = objective + cap * after.full_C[after.dropped_mask].sum()
        change = after.margins - before.margins
        for rows in blocks(len(change), 512):
            hinge = losses.hinge(before.margins[rows] + np.outer(t, change[rows]))
            bound += hinge @ after.C[rows]
            objective += np.minimum(hinge, cap) @ after.full_C[rows]
        return bound, objective


def require_ramp(settings: Settings) -> None:
    if settings.hard_margin:
        raise Refusal(BoundCause.HARD_MARGIN)
    if not settings.is_ramp:
        raise Refusal(BoundCause.NO_RAMP, margin=settings.drop_below)


def steps(fit: Fit) -> list[Step]:
    """One for each round of a ramp fit from the second."""
    require_ramp(fit.settings)
    return [Step(*pair) for pair in pairwise(fit.rounds)]
