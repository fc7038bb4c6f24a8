"""k-fold cross-validation over a grid of C and γ."""

import math
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from engine import Fit, solve
from engine.arrays import Floats, Indices, Mask
from engine.fit import Role
from engine.refusal import Cancelled, Cause, Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.settings import KERNEL_PARAMETERS, Settings, gamma_scale

FOLDS = 5
C_VALUES: Floats = 10.0 ** (np.arange(-4, 7) / 2)
GAMMA_STEPS: Floats = np.arange(-4, 5) / 2
"""In decades, around the power of ten that is nearest to γ = scale."""
WAITING, NO_FIT = -1, -2
THREADS_FROM = 400
"""On fewer points a solve is mostly Python, which threads would only slow down."""
MOST_THREADS = 4
POLL_SECONDS = 0.02


class CrossValidationCause(Cause):
    TOO_FEW_POINTS = (
        "Cross-validation needs two points of each class or more, so that one can be held out. "
        "Class {name} has {count}."
    )


@dataclass(frozen=True, eq=False)
class CrossValidation:
    gammas: Floats | None
    """None if the kernel has no γ."""
    right: Indices
    """(folds, C, γ): how many held-out points were predicted rightly, or WAITING or NO_FIT."""
    size: int
    """The number of training points."""

    @property
    def folds(self) -> int:
        return len(self.right)

    @property
    def progress(self) -> float:
        return float(np.mean(self.right != WAITING))

    @property
    def accuracy(self) -> Floats:
        """(C, γ). NaN where a fold is still waiting, or has no fit."""
        return np.where((self.right >= 0).all(axis=0), self.right.sum(axis=0) / self.size, np.nan)

    @property
    def best(self) -> int | None:
        """The index into the flattened accuracy. Of equals, the smaller C wins, then γ."""
        accuracy = self.accuracy
        return None if np.isnan(accuracy).all() else int(np.nanargmax(accuracy))

    def parameters(self, cell: int) -> dict[str, Any]:
        row, column = divmod(cell, self.right.shape[2])
        gamma = {} if self.gammas is None else {"gamma": float(self.gammas[column])}
        return {"C": float(C_VALUES[row]), **gamma}


def deal(labels: Floats, folds: int) -> Indices:
    """Each point's fold. A class is dealt out in turn, which suits points drawn in strokes."""
    positive = labels > 0
    return (np.where(positive, positive.cumsum(), (~positive).cumsum()) - 1) % folds


def unstarted(scene: Scene, folds: int = FOLDS, vary_gamma: bool = True) -> CrossValidation:
    """The grid for this scene. There are never more folds than the smaller class has points."""
    training, settings = scene.training, scene.settings
    count, label = min((int(np.count_nonzero(training.labels == y)), y) for y in (-1, 1))
    if count < 2:
        cause = CrossValidationCause.TOO_FEW_POINTS
        raise Refusal(cause, name=scene.class_name(label), count=count)
    gammas = None
    if "gamma" in KERNEL_PARAMETERS[settings.kernel]:
        middle = round(math.log10(gamma_scale(training.points)))
        gammas = 10.0 ** (middle + GAMMA_STEPS) if vary_gamma else np.array([settings.gamma])
    shape = (min(folds, count), len(C_VALUES), 1 if gammas is None else len(gammas))
    return CrossValidation(gammas, np.full(shape, WAITING), training.size)


def cross_validate(
    scene: Scene, start: CrossValidation | None = None, checkpoint: Checkpoint = carry_on
) -> Iterator[CrossValidation]:
    """The grid as it fills in. `start` is `unstarted`, or what an earlier call had reached."""
    start = start or unstarted(scene)
    training, right = scene.training, start.right.copy()
    fold_of = deal(training.labels, start.folds)
    # From the middle outwards, since the best γ is seldom at an end.
    columns = sorted(range(right.shape[2]), key=lambda column: abs(column - right.shape[2] // 2))
    paths = [
        partial(
            _follow_C,
            training,
            fold_of == fold,
            replace(scene.settings, **start.parameters(column)),
            right[fold, :, column],
        )
        for column in columns
        for fold in range(start.folds)
        if WAITING in right[fold, :, column]
    ]
    for _ in _run(paths, training.size >= THREADS_FROM, checkpoint):
        yield replace(start, right=right.copy())


def _follow_C(
    training: Scene, held_out: Mask, settings: Settings, right: Indices, checkpoint: Checkpoint
) -> None:
    """Fill in `right` for one fold and one γ. Each C is solved warm from the one before."""
    X, y = training.points[~held_out], training.labels[~held_out]
    fit: Fit | None = None
    for row in np.flatnonzero(right == WAITING):
        checkpoint()
        if fit and _ignores_C(fit):
            right[row] = right[row - 1]
            continue
        try:
            model = replace(settings, C=float(C_VALUES[row]))
            fit = solve(X, y, model, fit, checkpoint=checkpoint, fastest=True)
        except Refusal:
            right[row] = NO_FIT
        else:
            predicted = fit.final.predict(training.points[held_out])
            right[row] = np.count_nonzero(predicted == training.labels[held_out])


def _ignores_C(fit: Fit) -> bool:
    """Where no α has reached its C, a larger C gives the same fit."""
    return not any((each.roles == Role.BOUNDED).any() for each in fit.rounds)


def _run(
    jobs: Sequence[Callable[[Checkpoint], None]], threaded: bool, checkpoint: Checkpoint
) -> Iterator[None]:
    """Yields as the jobs get on. Only this thread calls `checkpoint`; the others wait with it."""
    # The first runs here, so that work which may not start yet is held before it has spread.
    alone = 1 if threaded else len(jobs)
    for job in jobs[:alone]:
        job(checkpoint)
        yield
    gate, stopped = threading.Lock(), threading.Event()

    def pass_gate() -> None:
        with gate:
            if stopped.is_set():
                raise Cancelled

    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
        running = {pool.submit(job, pass_gate) for job in jobs[alone:]}
        try:
            while running:
                done, running = wait(running, POLL_SECONDS, FIRST_EXCEPTION)
                for each in done:
                    each.result()
                with gate:
                    checkpoint()
                yield
        finally:
            stopped.set()
