"""The local minima of the ramp objective, found by running CCCP from random starts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from engine import Fit, Settings
from engine.arrays import Floats, Mask, column_spread
from engine.fit import Round
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.solver.restarts import restarts

STARTS = 200
MOST_POINTS = 5_000
SAME_OBJECTIVE = 1e-6
"""The relative gap to which each round is certified."""


class MinimaCause(Cause):
    HARD_MARGIN = "Local minima belong to the ramp loss, which has no hard margin: set a finite C."
    TOO_MANY_POINTS = (
        "The search for local minima is limited to {limit:,} points, and this has {count:,}."
    )


@dataclass(frozen=True, eq=False)
class Minimum:
    round: Round
    starts: int
    """How many random starts ended here."""
    usual: bool = False
    """CCCP ends here from the plain hinge fit."""
    settled: bool = True
    """False where the usual start stops because the next round would drop a whole class."""


@dataclass(frozen=True, eq=False)
class Minima:
    found: tuple[Minimum, ...]
    """From the lowest objective to the highest."""
    starts: int
    """Those tried so far. One that loses a class on its way reaches no minimum."""
    progress: float

    @property
    def best(self) -> Minimum:
        return self.found[0]

    @property
    def reached(self) -> list[Minimum]:
        """Those where a random start ended."""
        return [each for each in self.found if each.starts]

    @property
    def usual(self) -> Minimum:
        return next(each for each in self.found if each.usual)

    @property
    def usual_is_best(self) -> bool:
        return self.usual.round.objective <= self.best.round.objective * (1 + SAME_OBJECTIVE)


def minima(
    scene: Scene, starts: int = STARTS, seed: int = 0, checkpoint: Checkpoint = carry_on
) -> Iterator[Minima]:
    """The minima found so far, after each start."""
    X, y = scene.training.points, scene.training.labels
    if scene.settings.hard_margin:
        raise Refusal(MinimaCause.HARD_MARGIN)
    if len(y) > MOST_POINTS:
        raise Refusal(MinimaCause.TOO_MANY_POINTS, count=len(y), limit=MOST_POINTS)
    settings = ramp_settings(scene.settings)
    solve_from = restarts(X, y, settings, checkpoint)
    usual = solve_from(None)
    found = {_identity(usual.final): Minimum(usual.final, 0, True, _at_a_minimum(usual))}
    rng, scaled = np.random.default_rng(seed), X / column_spread(X)
    for done in range(1, starts + 1):
        checkpoint()
        dropped = random_start(scaled, y, rng)
        try:
            fit = solve_from(dropped)
        except Refusal:
            fit = None  # the other starts still count
        if fit and _at_a_minimum(fit):
            known = found.get(key := _identity(fit.final), Minimum(fit.final, 0))
            found[key] = replace(known, starts=known.starts + 1, settled=True)
        ranked = sorted(found.values(), key=lambda each: each.round.objective)
        yield Minima(tuple(ranked), done, done / starts)


def ramp_settings(settings: Settings) -> Settings:
    """The scene's own ramp. A threshold that is no ramp has no minima, so 0 stands in for it."""
    return replace(settings, loss="ramp", drop_below=settings.drop_below if settings.is_ramp else 0)


def random_start(X: Floats, y: Floats, rng: np.random.Generator) -> Mask:
    """The points on the wrong side of a random line. One of each class is always kept."""
    through = X[rng.integers(len(y), size=2)].mean(axis=0)
    dropped = y * ((X - through) @ rng.normal(size=2)) < 0
    for label in (-1, 1):
        if dropped[y == label].all():
            dropped[rng.choice(np.flatnonzero(y == label))] = False
    return dropped


def _at_a_minimum(fit: Fit) -> bool:
    """Giving up a whole class with w = 0 is one too, though CCCP stops short of dropping it."""
    gave_up = fit.norm_w == 0 and abs(fit.b) > 0.5 and fit.stop == "class_emptied"
    return fit.stop == "converged" or gave_up


def _identity(round_: Round) -> bytes:
    """The points below the threshold decide the convex problem, and so the minimum."""
    return np.packbits(round_.margins < round_.settings.drop_below).tobytes()
