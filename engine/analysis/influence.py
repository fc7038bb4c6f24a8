"""What if the outliers were here? The tilt of both losses, for each place on a grid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

import numpy as np

from engine import Fit, Settings, solve
from engine.analysis.compare import tilt_misleads
from engine.arrays import Floats, Indices, Mask
from engine.fit import Role, Round, tilt
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.verdicts import predicted

COLUMNS, ROWS = 65, 57
"""One more than a multiple of every stride, so that each coarser grid spans the same bounds."""
STRIDES = (8, 4, 2, 1)
MOST_REFITTED_POINTS = 4_000_000
"""Places times points. A larger scene stops at a coarser grid."""
RBF_COST = 8
"""Under rbf, each point counts as this many."""


class InfluenceCause(Cause):
    NOTHING_TO_MOVE = "The map moves the outliers: mark some, or select the points to move."
    NO_REFERENCE = "Without the points that move there is no boundary to measure a tilt from."


@dataclass(frozen=True, eq=False)
class Experiment:
    """Points that stay and points that move together, wherever those are now."""

    staying: Scene
    offsets: Floats
    """Of the moving points, from their centre."""
    labels: Floats

    @classmethod
    def of(cls, scene: Scene, selection: Indices | None = None) -> Self:
        """The selected training points move or, if there are none, the marked outliers."""
        moving = np.zeros(scene.size, dtype=bool)
        moving[[] if selection is None else selection[selection < scene.size]] = True
        if not (moving & ~scene.test).any():
            moving = scene.outlier
        moved = scene.take(moving & ~scene.test)
        if moved.size == 0:
            raise Refusal(InfluenceCause.NOTHING_TO_MOVE)
        # Both losses are mapped, whichever is chosen.
        settings = replace(scene.settings, loss="hinge" if scene.settings.hard_margin else "ramp")
        staying = replace(scene.take(~moving & ~scene.test), settings=settings, notes=())
        return cls(staying, moved.points - moved.points.mean(axis=0), moved.labels)

    def is_on(self, scene: Scene, selection: Indices | None = None) -> bool:
        """Whether an edited scene still asks the same question."""
        try:
            return self == self.of(scene, selection)
        except Refusal:
            return False

    def __eq__(self, other: object) -> bool:
        """Dragging the moving points together leaves the experiment the same, up to rounding."""
        return (
            isinstance(other, Experiment)
            and self.staying == other.staying
            and np.array_equal(self.labels, other.labels)
            and np.allclose(self.offsets, other.offsets, 0, 1e-9 * np.abs(self.offsets).max(0))
        )


@dataclass(frozen=True, eq=False)
class InfluenceMap:
    xs: Floats
    ys: Floats
    hinge: Floats
    """Degrees, with the shape (len(ys), len(xs)). NaN where w is 0 or there is no fit."""
    ramp: Floats
    hinge_disagreement: Floats
    """The share of the points that stay whose predicted class changes, if a tilt misleads."""
    ramp_disagreement: Floats
    progress: float


def influence(
    experiment: Experiment,
    bounds: tuple[float, float, float, float],
    checkpoint: Checkpoint = carry_on,
) -> Iterator[InfluenceMap]:
    """Ever sharper maps of x_min, x_max, y_min, y_max. No place is solved twice."""
    staying = experiment.staying
    reference = _reference(staying, checkpoint)
    X = np.concatenate([staying.points, experiment.offsets])
    y = np.concatenate([staying.labels, experiment.labels])
    xs, ys = np.linspace(*bounds[:2], COLUMNS), np.linspace(*bounds[2:], ROWS)
    predictions = reference.predict(staying.points) if tilt_misleads(staying) else None
    maps, solved = np.full((4, ROWS, COLUMNS), np.nan), np.zeros((ROWS, COLUMNS), dtype=bool)
    strides = _strides(len(y), staying.settings)
    total, done = solved[:: strides[-1], :: strides[-1]].size, 0
    no_effect, finest = np.zeros_like(solved), np.s_[:: strides[-1]]
    if alone := _fit_of_those_that_stay(staying, y, checkpoint):
        no_effect[finest, finest] = _places_without_effect(
            alone, experiment, xs[finest], ys[finest], checkpoint
        )
        maps[:, no_effect] = _effects(alone, reference, predictions)[:, None]
    sharpest: InfluenceMap | None = None
    warm: Fit | None = None
    for stride in strides:
        for turn, row in enumerate(range(0, ROWS, stride)):
            if sharpest:
                yield replace(sharpest, progress=done / total)
            # There and back, so that each solve starts from its neighbour's answer.
            for column in range(0, COLUMNS, stride)[:: -1 if turn % 2 else 1]:
                if solved[row, column]:
                    continue
                checkpoint()
                solved[row, column], done = True, done + 1
                if no_effect[row, column]:
                    continue
                X[staying.size :] = experiment.offsets + np.array([xs[column], ys[row]])
                try:
                    warm = solve(X, y, staying.settings, warm, checkpoint=checkpoint, fastest=True)
                except Refusal:
                    continue
                maps[:, row, column] = _effects(warm, reference, predictions)
        hinge, ramp, *changed = maps[:, ::stride, ::stride].copy()
        sharpest = InfluenceMap(
            xs[::stride], ys[::stride], hinge, ramp, changed[0], changed[1], done / total
        )
    assert sharpest
    yield sharpest


def _fit_of_those_that_stay(staying: Scene, y: Floats, checkpoint: Checkpoint) -> Fit | None:
    """Under the class weights of all the points. None if points with α = 0 could change it."""
    settings = replace(staying.settings, class_weight=staying.settings.class_weights(y))
    try:
        fit = solve(staying.points, staying.labels, settings, checkpoint=checkpoint, fastest=True)
    except Refusal:
        return None
    b_is_fixed = all((each.roles == Role.FREE).any() for each in fit.rounds)
    return fit if b_is_fixed and fit.stop == "converged" else None


def _places_without_effect(
    alone: Fit, experiment: Experiment, xs: Floats, ys: Floats, checkpoint: Checkpoint
) -> Mask:
    """Where the moving points are outside the street in every round, so that no solve is needed."""
    no_effect, clear = (
        np.ones((len(ys), len(xs)), dtype=bool),
        max(1, alone.settings.drop_below) + 1e-6,
    )
    for round_, (offset, label) in product(
        alone.rounds, zip(experiment.offsets, experiment.labels, strict=True)
    ):
        checkpoint()
        if no_effect.any():
            no_effect &= label * round_.field(xs + offset[0], ys + offset[1]) > clear
    return no_effect


def _effects(fit: Fit, reference: Round, predictions: Floats | None) -> Floats:
    """The four values of one place, in the order of `InfluenceMap`."""
    hinge = _effect(fit.rounds[0], reference, predictions)
    ramp = hinge if len(fit.rounds) == 1 else _effect(fit.final, reference, predictions)
    if fit.settings.loss == "hinge":
        ramp = (np.nan, np.nan)
    return np.array([hinge[0], ramp[0], hinge[1], ramp[1]])


def _effect(moved: Round, reference: Round, predictions: Floats | None) -> tuple[float, float]:
    """The tilt, and the share of the points that stay whose predicted class has changed."""
    angle = tilt(moved, reference)
    if angle is None or predictions is None:
        return np.nan if angle is None else angle, np.nan
    return angle, np.count_nonzero(
        predicted(moved.values[: len(predictions)]) != predictions
    ) / len(predictions)


def _reference(staying: Scene, checkpoint: Checkpoint) -> Round:
    """The hinge fit without the marked outliers, and without the points that move."""
    clean = staying.take(~staying.outlier)
    if len(np.unique(clean.labels)) == 2:
        hinge = replace(clean.settings, loss="hinge")
        fit = solve(clean.points, clean.labels, hinge, checkpoint=checkpoint, fastest=True)
        if fit.norm_w:
            return fit.final
    raise Refusal(InfluenceCause.NO_REFERENCE)


def _strides(size: int, settings: Settings) -> list[int]:
    cost = ROWS * COLUMNS * size * (RBF_COST if settings.kernel == "rbf" else 1)
    return [STRIDES[0], *(s for s in STRIDES[1:] if cost / s**2 <= MOST_REFITTED_POINTS)]
