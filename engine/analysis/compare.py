"""One scene under three fits: clean only, hinge and ramp."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from engine import Fit, solve
from engine.analysis.classes import are_unequal, recalls
from engine.arrays import Floats, Mask, blocks
from engine.fit import Round, tilt
from engine.generators import fresh_sample, known_recipe
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.settings import Loss
from engine.verdicts import predicted

Contender: TypeAlias = Literal["clean", "hinge", "ramp"]
CONTENDERS: tuple[Contender, ...] = ("clean", "hinge", "ramp")
KERNELS_BETWEEN_CHECKPOINTS = 60_000_000
SCALES_APART, IMPORTED_SCALES_APART = 6, 2.5
"""One column's range over the other's. The plot stretches narrow imported data to fill its frame,
but points that are drawn there mostly keep its equal scales."""


@dataclass(frozen=True, eq=False)
class Score:
    """How one fit does. None marks a value that the scene does not define."""

    round: Round
    tilt: float | None
    disagreement: float | None
    """The share of the training points that it and the clean-only fit classify differently."""
    recalls: tuple[float, float]
    """Of class −1 and class +1, on the training points."""
    accuracy_clean: float | None
    accuracy_all: float | None
    accuracy_test: float | None
    accuracy_fresh: float | None


@dataclass(frozen=True, eq=False)
class Solution:
    """A scene with the fit of its chosen loss, or with the reason that there is none."""

    scene: Scene
    fit: Fit | None
    refusal: Refusal | None = None


@dataclass(frozen=True, eq=False)
class Comparison(Solution):
    """A solution with the fits that it is compared with. A fit with no answer has no score."""

    ramp_fit: Fit | None = None
    clean_fit: Fit | None = None
    scores: dict[Contender, Score] = field(default_factory=dict)


def needs_ramp(scene: Scene) -> bool:
    """Whether the other loss and the dropped points have anything to say about this scene."""
    return scene.settings.loss == "ramp" or scene.has_outliers


def needs_recall(scene: Scene) -> bool:
    training = scene.training
    weighted = scene.settings.class_weight is not None
    return weighted or are_unequal(training.labels[~training.outlier])


def needs_compare(scene: Scene) -> bool:
    return needs_ramp(scene) or needs_recall(scene)


def tilt_misleads(scene: Scene) -> bool:
    """An angle in feature space, or across unequal scales, is not the one that the plot shows."""
    if scene.settings.kernel != "linear":
        return True
    narrow, wide = sorted(scene.clean_ranges)
    return wide > (IMPORTED_SCALES_APART if scene.imported else SCALES_APART) * narrow > 0


def solve_scene(
    scene: Scene, warm: Fit | None = None, checkpoint: Checkpoint = carry_on, fastest: bool = False
) -> Solution:
    """`fastest` skips SMO, for an analysis that needs many fits."""
    X, y = scene.training.points, scene.training.labels
    try:
        fit = solve(X, y, scene.settings, warm, checkpoint=checkpoint, fastest=fastest)
    except Refusal as refusal:
        return Solution(scene, None, refusal.with_traceback(None))
    return Solution(scene, fit)


def compare(
    solution: Solution,
    earlier: Comparison | None = None,
    checkpoint: Checkpoint = carry_on,
    fastest: bool = False,
) -> Comparison:
    """Solve the other fits, warm from `earlier`, and score all three."""
    scene, fit = solution.scene, solution.fit
    earlier = earlier or Comparison(scene, None)

    def refit(part: Scene, loss: Loss, warm: Fit | None) -> Fit | None:
        part = replace(part, settings=replace(scene.settings, loss=loss))
        if warm and _is_fit_of(warm, part):  # as the clean fit is, while an outlier is dragged
            return warm
        return solve_scene(part, warm or fit, checkpoint, fastest).fit

    ramp_fit = None if scene.settings.hard_margin else fit
    if ramp_fit and scene.settings.loss == "hinge":
        ramp_fit = refit(scene, "ramp", earlier.ramp_fit)
    clean_fit = fit
    if scene.has_outliers:
        clean_fit = refit(scene.clean, "hinge", earlier.clean_fit)

    clean = clean_fit.rounds[0] if clean_fit else None
    rounds = (clean, fit.rounds[0] if fit else None, ramp_fit.final if ramp_fit else None)
    predictions = {r: _on_training(r, scene, checkpoint) for r in set(rounds) if r is not None}
    distinct = {r: _score(r, clean, predictions, scene, checkpoint) for r in predictions}
    scores = {name: distinct[r] for name, r in zip(CONTENDERS, rounds, strict=True) if r}
    return Comparison(scene, fit, solution.refusal, ramp_fit, clean_fit, scores)


def accuracy(round_: Round, sample: Scene, checkpoint: Checkpoint = carry_on) -> float | None:
    return _share(_predict(round_, sample.points, checkpoint) == sample.labels)


def _is_fit_of(fit: Fit, scene: Scene) -> bool:
    training = scene.training
    same_points = np.array_equal(fit.X, training.points) and np.array_equal(fit.y, training.labels)
    return same_points and fit.settings == scene.settings


def _on_training(round_: Round, scene: Scene, checkpoint: Checkpoint) -> Floats:
    """The class predicted at each training point. The clean-only fit has not seen them all."""
    training = scene.training
    if len(round_.y) == training.size:
        return predicted(round_.values)
    predictions = np.empty(training.size)
    predictions[~training.outlier] = predicted(round_.values)
    predictions[training.outlier] = _predict(round_, training.points[training.outlier], checkpoint)
    return predictions


def _score(
    round_: Round,
    clean: Round | None,
    predictions: dict[Round, Floats],
    scene: Scene,
    checkpoint: Checkpoint,
) -> Score:
    training, recipe = scene.training, known_recipe(scene)
    right, tested = predictions[round_] == training.labels, training.size < scene.size
    return Score(
        round_,
        tilt=tilt(round_, clean) if clean else None,
        disagreement=_share(predictions[round_] != predictions[clean]) if clean else None,
        recalls=recalls(predictions[round_], training.labels),
        accuracy_clean=_share(right[~training.outlier]),
        accuracy_all=_share(right),
        accuracy_test=accuracy(round_, scene.take(scene.test), checkpoint) if tested else None,
        accuracy_fresh=accuracy(round_, fresh_sample(recipe), checkpoint) if recipe else None,
    )


def _predict(round_: Round, points: Floats, checkpoint: Checkpoint) -> Floats:
    if round_.settings.kernel != "rbf":
        return round_.predict(points)
    predictions = np.empty(len(points))
    for rows in blocks(len(points), KERNELS_BETWEEN_CHECKPOINTS // max(round_.n_support, 1)):
        checkpoint()
        predictions[rows] = round_.predict(points[rows])
    return predictions


def _share(right: Mask) -> float | None:
    return np.count_nonzero(right) / len(right) if len(right) else None
