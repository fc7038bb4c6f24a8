"""One scene under three fits: clean only, hinge and ramp."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from engine import Fit, solve
from engine.arrays import Mask
from engine.fit import Round, tilt
from engine.generators import fresh_sample, known_recipe
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.scene import Scene
from engine.settings import Loss
from engine.verdicts import predicted_wrongly

Contender: TypeAlias = Literal["clean", "hinge", "ramp"]
CONTENDERS: tuple[Contender, ...] = ("clean", "hinge", "ramp")
PREDICTION_SLICE = 1000


@dataclass(frozen=True, eq=False)
class Score:
    """How one fit does. None marks a value that the scene does not define."""

    round: Round
    tilt: float | None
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


def solve_scene(
    scene: Scene, warm: Fit | None = None, checkpoint: Checkpoint = carry_on
) -> Solution:
    training = scene.training
    try:
        fit = solve(training.points, training.labels, scene.settings, warm, checkpoint=checkpoint)
    except Refusal as refusal:
        return Solution(scene, None, refusal.with_traceback(None))
    return Solution(scene, fit)


def compare(
    solution: Solution, earlier: Comparison | None = None, checkpoint: Checkpoint = carry_on
) -> Comparison:
    """Solve the other fits, warm from `earlier`, and score all three."""
    scene, fit = solution.scene, solution.fit
    earlier = earlier or Comparison(scene, None)

    def refit(part: Scene, loss: Loss, warm: Fit | None) -> Fit | None:
        part = replace(part, settings=replace(scene.settings, loss=loss))
        if warm and _is_fit_of(warm, part):  # as the clean fit is, while an outlier is dragged
            return warm
        return solve_scene(part, warm or fit, checkpoint).fit

    ramp_fit = None if scene.settings.hard_margin else fit
    if ramp_fit and scene.settings.loss == "hinge":
        ramp_fit = refit(scene, "ramp", earlier.ramp_fit)
    clean_fit = fit
    if scene.training.outlier.any():
        clean_fit = refit(scene.take(~scene.outlier), "hinge", earlier.clean_fit)

    clean = clean_fit.rounds[0] if clean_fit else None
    rounds = (clean, fit.rounds[0] if fit else None, ramp_fit.final if ramp_fit else None)
    distinct = {r: _score(r, clean, scene, checkpoint) for r in set(rounds) if r is not None}
    scores = {name: distinct[r] for name, r in zip(CONTENDERS, rounds, strict=True) if r}
    return Comparison(scene, fit, solution.refusal, ramp_fit, clean_fit, scores)


def accuracy(round_: Round, sample: Scene, checkpoint: Checkpoint = carry_on) -> float | None:
    return _share(_correct(round_, sample, checkpoint))


def _is_fit_of(fit: Fit, scene: Scene) -> bool:
    training = scene.training
    same_points = np.array_equal(fit.X, training.points) and np.array_equal(fit.y, training.labels)
    return same_points and fit.settings == scene.settings


def _score(round_: Round, clean: Round | None, scene: Scene, checkpoint: Checkpoint) -> Score:
    training = scene.training
    right, marked = ~predicted_wrongly(round_.values, round_.y), training.outlier
    if len(right) == training.size:
        on_clean, on_outliers = right[~marked], right[marked]
    else:
        on_clean, on_outliers = right, _correct(round_, training.take(marked), checkpoint)
    recipe = known_recipe(scene)
    return Score(
        round_,
        tilt=tilt(round_, clean) if clean else None,
        accuracy_clean=_share(on_clean),
        accuracy_all=_share(np.concatenate([on_clean, on_outliers])),
        accuracy_test=accuracy(round_, scene.take(scene.test), checkpoint),
        accuracy_fresh=accuracy(round_, fresh_sample(recipe), checkpoint) if recipe else None,
    )


def _correct(round_: Round, sample: Scene, checkpoint: Checkpoint) -> Mask:
    right = np.empty(sample.size, dtype=bool)
    step = PREDICTION_SLICE if round_.settings.kernel == "rbf" else max(sample.size, 1)
    for start in range(0, sample.size, step):
        checkpoint()
        rows = slice(start, start + step)
        right[rows] = round_.predict(sample.points[rows]) == sample.labels[rows]
    return right


def _share(right: Mask) -> float | None:
    return np.count_nonzero(right) / len(right) if len(right) else None
