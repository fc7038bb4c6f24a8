"""The change that cures a diagnosed picture. It is found by trying, so it is known to help."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from engine import edits
from engine.analysis.classes import are_unequal, balanced_accuracy
from engine.analysis.compare import Solution, solve_scene
from engine.analysis.diagnosis import (
    FAIR,
    GUESSING,
    Diagnosis,
    diagnose,
    diagnosis_of,
    spread_ratio,
)
from engine.fit import Round
from engine.refusal import Checkpoint, carry_on
from engine.scene import Scene
from engine.settings import KERNEL_PARAMETERS, gamma_scale
from engine.verdicts import predicted

MOST_POINTS = 2_000
"""A larger scene is tried on a sample."""
LARGER_CS = (1.0, 10.0, 100.0, 1000.0)
NOTICEABLE = 0.02
"""A difference in balanced accuracy."""
USUAL_SPREAD = (0.1, 10)
UNITS_DIFFER = 2
"""One column spreads this many times as wide as the other."""


@dataclass(frozen=True)
class Remedy:
    changes: Mapping[str, Any] = field(default_factory=dict)
    """To the settings, by name."""
    standardise: bool = False
    scale_gamma: bool = False
    """γ goes to `scale`, worked out after standardising."""

    def apply(self, scene: Scene) -> Scene:
        if self.standardise:
            scene = edits.standardise(scene)
        gamma = {"gamma": gamma_scale(scene.training.points)} if self.scale_gamma else {}
        return edits.with_settings(scene, **self.changes, **gamma)

    def plus(self, **changes: Any) -> "Remedy":
        return replace(self, changes={**self.changes, **changes})


def find_remedy(solution: Solution, checkpoint: Checkpoint = carry_on) -> Remedy | None:
    """The simplest remedy that does about as well as the best. None if nothing helps."""
    fit, diagnosis = solution.fit, diagnosis_of(solution)
    if fit is None or diagnosis is None:
        return None
    # A fit that has learnt its points by heart has an accuracy that no cure would match.
    by_heart = diagnosis.symptom == "all_support"
    needed = max(GUESSING, 0 if by_heart else _quality(fit.final) + NOTICEABLE)
    tried: list[tuple[Remedy, float]] = []
    best = 0.0
    for candidates in _candidates(fit.final, diagnosis):
        another_kernel = any("kernel" in each.changes for each in candidates)
        if another_kernel and best >= needed and diagnosis.reason != "no_shape":
            break
        tried += [(each, _try(each, solution.scene, checkpoint)) for each in candidates]
        best = max((quality for _, quality in tried), default=0)
        if best >= max(needed, FAIR):
            break
    return next((r for r, quality in tried if quality >= max(needed, best - NOTICEABLE)), None)


def _candidates(round_: Round, diagnosis: Diagnosis) -> Iterator[list[Remedy]]:
    """Groups to try in turn: first what answers the diagnosis, and last another kernel."""
    settings = round_.settings
    has_gamma = "gamma" in KERNEL_PARAMETERS[settings.kernel]
    units_differ = spread_ratio(round_)[1] >= UNITS_DIFFER
    odd_units = units_differ or not USUAL_SPREAD[0] < round_.X.std(axis=0).max() < USUAL_SPREAD[1]
    standardised = Remedy(standardise=True, scale_gamma=has_gamma)
    unbalanced = settings.class_weight is None and not settings.hard_margin
    balancing = unbalanced and (are_unequal(round_.y) or diagnosis.reason == "ramp")

    def with_larger_C(start: Remedy) -> list[Remedy]:
        return [start.plus(C=C) for C in LARGER_CS if C > settings.C]

    def in_every_way(start: Remedy) -> list[Remedy]:
        starts = [start, start.plus(class_weight="balanced")] if balancing else [start]
        return starts + [each for start in starts for each in with_larger_C(start)]

    match diagnosis.reason:
        case "units":
            yield [standardised]
        case "gamma_large" | "gamma_small":
            yield [Remedy(scale_gamma=True)]
        case "unequal_classes" | "weights":
            yield [Remedy({"class_weight": "balanced"})]
        case "small_C":
            yield with_larger_C(Remedy())
    yield in_every_way(standardised if odd_units else Remedy(scale_gamma=has_gamma))
    if settings.kernel != "rbf":
        rbf = Remedy({"kernel": "rbf"}, standardise=units_differ, scale_gamma=True)
        yield in_every_way(rbf)[: 4 if balancing else 2]


def _try(remedy: Remedy, scene: Scene, checkpoint: Checkpoint) -> float:
    """The balanced accuracy after the remedy, or 0 if the picture still shows nothing."""
    scene = remedy.apply(scene).training
    if scene.size > MOST_POINTS:
        by_class = np.argsort(scene.labels, kind="stable")
        rows = by_class[np.linspace(0, scene.size - 1, MOST_POINTS).astype(np.intp)]
        # Each point of the sample pays for those that it stands for.
        scene = edits.with_settings(scene.take(rows), C=scene.settings.C * scene.size / len(rows))
    fit = solve_scene(scene, None, checkpoint, fastest=True).fit
    return _quality(fit.final) if fit and diagnose(fit.final) is None else 0.0


def _quality(round_: Round) -> float:
    return balanced_accuracy(predicted(round_.values), round_.y)
