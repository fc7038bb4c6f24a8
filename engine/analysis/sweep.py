"""One scene solved again and again while C, γ or the number of outliers changes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from engine.analysis.compare import Comparison, accuracy, compare, solve_scene
from engine.analysis.street import street_width
from engine.arrays import Floats
from engine.edits import plant_outliers, with_settings
from engine.generators import fresh_sample, generate, known_recipe
from engine.lazy import lazy
from engine.refusal import Cause, Checkpoint, Refusal, carry_on
from engine.scene import Recipe, Scene
from engine.settings import KERNEL_PARAMETERS, gamma_scale

Swept: TypeAlias = Literal["C", "gamma", "outliers"]

MEASURES = (
    *("width", "slack", "errors", "n_support"),
    *("train_accuracy", "test_accuracy", "fresh_accuracy", "hinge_tilt", "ramp_tilt"),
    *("hinge_disagreement", "ramp_disagreement"),
)
DECADES = {"C": 3, "gamma": 2}
"""To each side of C = 1, and of the power of ten that is nearest to γ = scale."""
WITHIN_A_DECADE = (1, 1.8, 3.2, 5.6)
OUTLIER_STEPS = 20
SAMPLES = 10
MOST_REPEATED_POINTS = 5_000


class SweepCause(Cause):
    NO_GAMMA = "This kernel has no γ to sweep: choose the polynomial or the RBF kernel."
    NOT_GENERATED = "Fresh samples need a generated scene: open an example, or generate one."
    TOO_MANY_TO_REPEAT = "Fresh samples are limited to {limit:,} points, and this has {count:,}."


@dataclass(frozen=True, eq=False)
class Sweep:
    swept: Swept
    values: Floats
    measured: Floats
    """(samples, values, MEASURES) for the chosen loss. NaN is undefined, or not yet solved."""
    progress: float

    def mean(self, measure: str) -> Floats:
        """Over the samples that define the measure."""
        return self._means[:, MEASURES.index(measure)]

    def spread(self, measure: str) -> Floats:
        """The standard deviation over the samples that define the measure."""
        defined = np.ma.masked_invalid(self.measured[:, :, MEASURES.index(measure)])
        return defined.std(axis=0, ddof=1).filled(np.nan)

    @lazy
    def _means(self) -> Floats:
        defined = np.isfinite(self.measured)
        with np.errstate(invalid="ignore"):
            return self.measured.sum(axis=0, where=defined) / defined.sum(axis=0)


def sweep(
    scene: Scene, swept: Swept = "C", repeat: bool = False, checkpoint: Checkpoint = carry_on
) -> Iterator[Sweep]:
    """The sweep so far, after each solve. `repeat` takes ten fresh samples for the scene."""
    values = swept_values(scene, swept)
    samples = fresh_scenes(scene) if repeat else [scene]
    measured = np.full((len(samples), len(values), len(MEASURES)), np.nan)
    recipe, done = known_recipe(scene), 0
    for number, sample in enumerate(samples):
        for place, comparison in enumerate(solve_along(sample, swept, values, checkpoint)):
            measured[number, place] = _measure(comparison, recipe, checkpoint)
            done += 1
            yield Sweep(swept, values, measured.copy(), done / (len(samples) * len(values)))


def swept_values(scene: Scene, swept: Swept) -> Floats:
    if swept == "outliers":
        marked = int(np.count_nonzero(scene.training.outlier))
        most = max(marked, 2 * (scene.training.size - marked) // 3, 1)
        return np.union1d(np.linspace(0, most, OUTLIER_STEPS + 1).round(), [marked])
    if swept == "gamma" and "gamma" not in KERNEL_PARAMETERS[scene.settings.kernel]:
        raise Refusal(SweepCause.NO_GAMMA)
    middle = round(math.log10(gamma_scale(scene.training.points))) if swept == "gamma" else 0
    low, high = middle - DECADES[swept], middle + DECADES[swept]
    steps = [f"{digits}e{power}" for power in range(low, high) for digits in WITHIN_A_DECADE]
    return np.array([*map(float, steps), float(f"1e{high}")])


def solve_along(
    scene: Scene, swept: Swept, values: Floats, checkpoint: Checkpoint = carry_on
) -> Iterator[Comparison]:
    """The scene at each value, solved warm from the one before."""
    scene = replace(scene, recipe=None)  # or all three fits would be scored on a fresh sample
    earlier = Comparison(scene, None)
    crowded = with_outliers(scene, int(values.max())) if swept == "outliers" else scene
    for value in values.tolist():
        checkpoint()
        if swept == "outliers":
            varied = with_outliers(crowded, int(value))
        else:
            varied = with_settings(scene, **{swept: value})
        solution = solve_scene(varied, earlier.fit, checkpoint, fastest=True)
        earlier = compare(solution, earlier, checkpoint, fastest=True)
        yield earlier


def with_outliers(scene: Scene, count: int) -> Scene:
    """The first `count` marked outliers. More are scattered around them, or planted if none is."""
    rows = np.flatnonzero(scene.outlier & ~scene.test)
    if count <= len(rows):
        return scene.take(np.delete(np.arange(scene.size), rows[count:]))
    if len(rows) == 0:
        return plant_outliers(scene, count, seed=0)
    copied = np.resize(rows, count - len(rows))
    scatter = np.random.default_rng(0).normal(size=(len(copied), 2)) * 0.1 * scene.points.std(0)
    return scene.extended(scene.points[copied] + scatter, scene.labels[copied], outlier=True)


def fresh_scenes(scene: Scene) -> list[Scene]:
    """Ten more draws from the scene's recipe, each with the scene's own outliers and model."""
    recipe = known_recipe(scene)
    if recipe is None:
        raise Refusal(SweepCause.NOT_GENERATED)
    if recipe.size > MOST_REPEATED_POINTS:
        raise Refusal(SweepCause.TOO_MANY_TO_REPEAT, count=recipe.size, limit=MOST_REPEATED_POINTS)
    outliers = scene.take(scene.outlier & ~scene.test)
    drawn = (generate(replace(recipe, seed=recipe.seed + k + 1)) for k in range(SAMPLES))
    return [
        replace(each.take(~each.outlier), settings=scene.settings).extended(
            outliers.points, outliers.labels, outlier=True
        )
        for each in drawn
    ]


def _measure(comparison: Comparison, recipe: Recipe | None, checkpoint: Checkpoint) -> Floats:
    if comparison.fit is None:
        return np.full(len(MEASURES), np.nan)
    final, scores = comparison.fit.final, comparison.scores
    chosen, ramp = scores[final.settings.loss], scores.get("ramp")
    measures = {
        "width": street_width(final),
        "slack": final.slack.sum(),
        "errors": final.errors,
        "n_support": final.n_support,
        "train_accuracy": chosen.accuracy_all,
        "test_accuracy": chosen.accuracy_test,
        "fresh_accuracy": accuracy(final, fresh_sample(recipe), checkpoint) if recipe else None,
        "hinge_tilt": scores["hinge"].tilt,
        "ramp_tilt": ramp.tilt if ramp else None,
        "hinge_disagreement": scores["hinge"].disagreement,
        "ramp_disagreement": ramp.disagreement if ramp else None,
    }
    return np.array([measures[name] for name in MEASURES], dtype=np.float64)
