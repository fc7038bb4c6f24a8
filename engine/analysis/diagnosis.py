"""Why a fit's picture shows nothing useful. It is read off the fit, without solving again."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

import numpy as np

from engine.analysis.classes import UNEQUAL_RATIO, are_unequal, balanced_accuracy, class_sizes
from engine.analysis.compare import Solution
from engine.arrays import column_spread
from engine.fit import Round
from engine.settings import gamma_scale
from engine.verdicts import predicted

Symptom: TypeAlias = Literal["one_class", "all_support", "column_ignored", "guessing"]
Reason: TypeAlias = Literal[
    "units",
    "gamma_large",
    "gamma_small",
    "unequal_classes",
    "weights",
    "small_C",
    "ramp",
    "no_shape",
]

LEAST_POINTS = 20
"""In a smaller scene, such as XOR by hand, every point may well be a support vector."""
UNITS_APART = 10
"""One column spreads this many times as wide as the other."""
GAMMA_APART = 10
"""γ is this many times above or below `scale`."""
GAMMA_ABOVE = 2
"""Enough to blame γ, when nearly every point is a support vector."""
MOST = 0.9
NEARLY_NONE = 0.03
GUESSING = 0.6
"""A balanced accuracy below this is hardly better than a coin's."""
FAIR = 0.7
"""From this one up, a boundary is worth showing."""
PROBES = 100


@dataclass(frozen=True)
class Diagnosis:
    symptom: Symptom
    reason: Reason


def diagnosis_of(solution: Solution) -> Diagnosis | None:
    """Marked outliers are there to spoil the fit, so poor accuracy is no symptom beside them."""
    diagnosis = diagnose(solution.fit.final) if solution.fit else None
    spoilt = diagnosis and diagnosis.symptom == "guessing" and solution.scene.outlier.any()
    return None if spoilt else diagnosis


@lru_cache(maxsize=4)
def diagnose(round_: Round) -> Diagnosis | None:
    """None for a picture that shows something. Cached, so the engine's thread can do it first."""
    size, predictions = len(round_.y), predicted(round_.values)
    if round_.norm_w == 0 or (predictions == predictions[0]).all():
        return Diagnosis("one_class", _why_unsplit(round_))
    if size < LEAST_POINTS:
        return None
    share = round_.n_support / size
    nearly_all = share >= 1 - NEARLY_NONE
    if share >= MOST and _gamma_ratio(round_) > (GAMMA_ABOVE if nearly_all else GAMMA_APART):
        return Diagnosis("all_support", "units" if _units_differ(round_) else "gamma_large")
    if round_.errors > NEARLY_NONE * size and _units_differ(round_) and _ignores_a_column(round_):
        return Diagnosis("column_ignored", "units")
    if balanced_accuracy(predictions, round_.y) < GUESSING:
        return Diagnosis("guessing", _why_unsplit(round_))
    if nearly_all and not round_.settings.hard_margin and _C_holds_back(round_):
        return Diagnosis("all_support", "small_C")
    return None


def spread_ratio(round_: Round) -> tuple[int, float]:
    """The column that spreads wider, and how many times as wide. A constant one has no units."""
    offsets = np.subtract(round_.X.T, round_.X[:1].T, order="C")  # exactly 0 for a constant column
    offsets -= offsets.sum(axis=1, keepdims=True) / offsets.shape[1]
    x, y = np.sqrt((offsets * offsets).sum(axis=1)).tolist()
    return int(y > x), max(x / y, y / x) if x and y else 1.0


def _why_unsplit(round_: Round) -> Reason:
    if round_.dropped and round_.norm_w == 0:
        return "ramp"
    if round_.settings.kernel == "rbf":
        if _gamma_ratio(round_) > GAMMA_APART:
            return "units" if _units_differ(round_) else "gamma_large"
        if _gamma_ratio(round_) < 1 / GAMMA_APART:
            return "gamma_small"
    if _outnumbered(round_):
        return "unequal_classes"
    weights = round_.settings.class_weights(round_.y)
    totals = sorted(np.multiply(weights, class_sizes(round_.y)))
    if isinstance(round_.settings.class_weight, tuple) and totals[1] >= UNEQUAL_RATIO * totals[0]:
        return "weights"
    if _C_holds_back(round_) and (round_.w is None or _a_line_would_do(round_)):
        return "small_C"
    return "ramp" if round_.dropped else "no_shape"


def _C_holds_back(round_: Round) -> bool:
    """Whether ½‖w‖² eats much of the loss that w saves. It eats half while every α is at its C."""
    without_w = 2 * min(round_.C[round_.y == label].sum() for label in (-1, 1))
    saved = without_w - round_.C @ round_.slack
    return bool(round_.norm_w > 0 and round_.norm_w**2 / 2 > saved / 10)


def _a_line_would_do(round_: Round) -> bool:
    """Whether some cut across Fisher's direction, which knows no C, splits the classes fairly."""
    centred = round_.X - round_.X.mean(axis=0)
    centred /= column_spread(centred)
    along = centred @ np.linalg.lstsq(centred, round_.y)[0]
    negative, positive = class_sizes(round_.y)
    gained = np.where(round_.y > 0, -1 / positive, 1 / negative)[np.argsort(along)].cumsum()
    return bool((1 + gained.max()) / 2 >= FAIR)


def _outnumbered(round_: Round) -> bool:
    return round_.settings.class_weight is None and are_unequal(round_.y)


def _gamma_ratio(round_: Round) -> float:
    settings = round_.settings
    return settings.gamma / gamma_scale(round_.X) if settings.kernel == "rbf" else 1.0


def _units_differ(round_: Round) -> bool:
    return spread_ratio(round_)[1] >= UNITS_APART


def _ignores_a_column(round_: Round) -> bool:
    """Whether the predictions stay when the narrow column is replaced by its mean."""
    rows = np.arange(0, len(round_.y), len(round_.y) // PROBES + 1)
    narrow, flattened = 1 - spread_ratio(round_)[0], round_.X[rows]
    flattened[:, narrow] = round_.X[:, narrow].mean()
    changed = round_.predict(flattened) != predicted(round_.values[rows])
    return bool(changed.mean() <= NEARLY_NONE)
