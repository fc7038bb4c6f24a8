"""A run of plain SMO on a scene, kept so that it can be stepped through."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from engine.arrays import Floats, Indices
from engine.lazy import lazy
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.solver.hinge import smo_budget
from engine.solver.trace import TOLERANCE, Step, smo_steps

MOST_POINTS = 2_000
MOST_STEPS = smo_budget(0)
"""No solve takes more, so the view can show every step of one."""
MOST_STEPS_OF_A_LARGE_SCENE = 5_000
STEPS_PER_REPORT = 100


class SmoCause(Cause):
    TOO_MANY_POINTS = "SMO can be watched on up to {limit:,} points, and this has {count:,}."
    NO_STEP = "Plain SMO cannot take a step with these numbers: rescale the data, or lower C."


@dataclass(frozen=True, eq=False)
class Run:
    steps: tuple[Step, ...]
    progress: float

    @property
    def cut_short(self) -> bool:
        return self.steps[-1].violation > TOLERANCE

    @lazy
    def pairs(self) -> Indices:
        return np.array([step.pair for step in self.steps])

    @lazy
    def before(self) -> Floats:
        return np.array([step.before for step in self.steps])

    @lazy
    def after(self) -> Floats:
        return np.array([step.after for step in self.steps])

    @lazy
    def dual(self) -> Floats:
        return np.array([step.dual for step in self.steps])

    @lazy
    def primal(self) -> Floats:
        """NaN at a hard margin, until the line separates the classes."""
        primal = np.array([step.primal for step in self.steps])
        return np.where(np.isfinite(primal), primal, np.nan)


def run_smo(scene: Scene, checkpoint: Checkpoint = carry_on) -> Iterator[Run]:
    """The steps so far. The last run has them all, up to the limit."""
    training = scene.training
    if training.size > MOST_POINTS:
        raise Refusal(SmoCause.TOO_MANY_POINTS, count=training.size, limit=MOST_POINTS)
    steps: list[Step] = []
    trace = smo_steps(training.points, training.labels, scene.settings, checkpoint)
    limit = min(MOST_STEPS, max(smo_budget(training.size), MOST_STEPS_OF_A_LARGE_SCENE))
    for step in islice(trace, limit):
        if steps and len(steps) % STEPS_PER_REPORT == 0:
            yield Run(tuple(steps), len(steps) / limit)
        steps.append(step)
        if len(steps) % 2 == 0:
            # numpy lets go of the GIL often, but too briefly for a waiting thread to take it.
            time.sleep(1e-5)
    if not steps:
        raise Refusal(SmoCause.NO_STEP)
    yield Run(tuple(steps), 1.0)
