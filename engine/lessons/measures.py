"""The figures that a lesson may quote or make claims about, each taken from an analysis."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias, TypeVar

import numpy as np

from engine.analysis import convex_bound, cross_validation, minima, rivals, street
from engine.analysis.compare import CONTENDERS, Comparison, Contender, Score
from engine.fit import Fit, Role, Round, tilt
from engine.lazy import lazy
from engine.lessons.lesson import Guide, Setup
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.shown import shown_index
from engine.table import DASH, Column, Style, format_short

T = TypeVar("T")
Value: TypeAlias = float | None
START = "start_"
"""Before a figure's name, this asks for its value when the step began."""


class Undefined(Exception):
    """The scene does not define this figure."""


class Facts:
    """The figures of one solved setup. Each is worked out when it is first asked for."""

    def __init__(self, setup: Setup, comparison: Comparison, guides: tuple[Guide, ...]) -> None:
        self.setup, self.comparison, self.guides = setup, comparison, guides
        self.scene = setup.scene.training
        self.checkpoint: Checkpoint = carry_on
        """That of the `value` call in progress, for the analyses that it starts."""
        self._known: dict[str, Value] = {}

    def value(self, name: str, checkpoint: Checkpoint = carry_on) -> Value:
        if name not in self._known:
            self.checkpoint = checkpoint
            try:
                value = MEASURES[name][1](self)
            except (Undefined, Refusal):
                value = None
            self._known[name] = None if value is None else float(value)
        return self._known[name]

    @property
    def fit(self) -> Fit:
        return _defined(self.comparison.fit)

    @property
    def shown(self) -> Round:
        rounds = self.fit.rounds
        return rounds[shown_index(self.setup.round_index, len(rounds))]

    def score(self, contender: Contender | None = None) -> Score:
        return _defined(self.comparison.scores.get(contender or self.scene.settings.loss))

    def option(self, name: str, default: T) -> T:
        return self.setup.options.get(name, default)

    @property
    def tolerance(self) -> float:
        return self.option("tolerance", street.BAND_TOLERANCE)

    @lazy
    def street(self) -> street.Street:
        return street.measure_street(self.shown)

    @lazy
    def rivals(self) -> rivals.Rivals:
        step, epochs = self.option("step", rivals.STEP), self.option("epochs", rivals.EPOCHS)
        return _last(rivals.rivals(self.setup.scene, self.fit, step, epochs, self.checkpoint))

    @lazy
    def minima(self) -> minima.Minima:
        starts = self.option("starts", minima.STARTS)
        return _last(minima.minima(self.scene, starts, checkpoint=self.checkpoint))

    @lazy
    def validated(self) -> cross_validation.CrossValidation:
        folds = self.option("folds", cross_validation.FOLDS)
        start = cross_validation.unstarted(self.scene, folds, not self.option("fix_gamma", False))
        return _last(cross_validation.cross_validate(self.scene, start, self.checkpoint))

    def validated_best(self, setting: str) -> Value:
        return self.validated.parameters(_defined(self.validated.best)).get(setting)

    @property
    def cccp_step(self) -> convex_bound.Step:
        """The one that led to the round drawn."""
        steps = convex_bound.steps(self.fit)
        return _defined(next((step for step in steps if step.after is self.shown), None))

    def weight(self, axis: int) -> float:
        if self.scene.settings.kernel != "linear":
            raise Undefined
        return _defined(self.shown.w)[axis]

    @property
    def outlier_margins(self) -> np.ndarray:
        if not self.scene.outlier.any():
            raise Undefined
        return self.shown.margins[self.scene.outlier]

    def guide_widths(self) -> list[float]:
        """The empty street centred on each guide: 0 for one that does not separate the classes."""
        widths = []
        for guide in _defined(self.guides or None):
            room = self.fit.y * ((self.fit.X - guide.ends[0]) @ guide.normal)
            widths.append(2 * max(room.min(), -room.max(), 0.0))
        return widths


def format_figure(name: str, value: Value) -> str:
    style = MEASURES[name][0]
    if value is None:
        return DASH
    if style == "grid":  # to three digits, as the cross-validation view beside the text has it
        return format_short(float(f"{value:.3g}"), scale=0)
    if style == "setting":
        return format_short(value, scale=0)
    return Column(name, "", [value], style, DECIMALS.get(name, 3)).text(0)


def _defined(value: T | None) -> T:
    if value is None:
        raise Undefined
    return value


def _last(results: Iterator[T]) -> T:
    return deque(results, maxlen=1)[0]


def _count(mask: np.ndarray) -> int:
    return int(np.count_nonzero(mask))


Measure: TypeAlias = tuple[Style | Literal["setting", "grid"], Callable[[Facts], Value]]


def _of_contender(name: Contender) -> dict[str, Measure]:
    return {
        f"{name}_tilt": ("degrees", lambda f: f.score(name).tilt),
        f"{name}_width": ("number", lambda f: street.street_width(f.score(name).round)),
        f"{name}_support": ("count", lambda f: f.score(name).round.n_support),
        f"{name}_accuracy_clean": ("percent", lambda f: f.score(name).accuracy_clean),
        f"{name}_accuracy_fresh": ("percent", lambda f: f.score(name).accuracy_fresh),
    }


def _of_rival(name: str) -> dict[str, Measure]:
    def rival(facts: Facts) -> rivals.Rival:
        return _defined(getattr(facts.rivals, name))

    return {
        f"{name}_width": ("number", lambda f: rival(f).width),
        f"{name}_objective": ("number", lambda f: rival(f).objective),
        f"{name}_accuracy_test": ("percent", lambda f: rival(f).test_accuracy),
        f"{name}_pulling": ("count", lambda f: rival(f).pulling),
    }


def _setting_is(setting: str, value: str) -> Measure:
    return "count", lambda f: getattr(f.scene.settings, setting) == value


MEASURES: dict[str, Measure] = {
    "C": ("setting", lambda f: f.scene.settings.C),
    "gamma": ("setting", lambda f: f.scene.settings.gamma),
    "degree": ("setting", lambda f: f.scene.settings.degree),
    "drop_below": ("setting", lambda f: f.scene.settings.drop_below),
    "cap": ("setting", lambda f: f.scene.settings.cap if f.scene.settings.is_ramp else None),
    "is_ramp": _setting_is("loss", "ramp"),
    "is_balanced": _setting_is("class_weight", "balanced"),
    **{f"is_{k}": _setting_is("kernel", k) for k in ("linear", "quadratic", "poly", "rbf")},
    "points": ("count", lambda f: f.scene.size),
    "positives": ("count", lambda f: _count(f.scene.labels > 0)),
    "outliers": ("count", lambda f: _count(f.scene.outlier)),
    "positive_outliers": ("count", lambda f: _count(f.scene.labels[f.scene.outlier] > 0)),
    "round": ("count", lambda f: f.fit.rounds.index(f.shown) + 1),
    "rounds": ("count", lambda f: len(f.fit.rounds)),
    "class_emptied": ("count", lambda f: f.fit.stop == "class_emptied"),
    "norm_w": ("number", lambda f: f.shown.norm_w),
    "b": ("number", lambda f: f.shown.b),
    "objective": ("number", lambda f: f.shown.objective),
    "w1": ("short", lambda f: f.weight(0)),
    "w2": ("short", lambda f: f.weight(1)),
    "dual": ("number", lambda f: f.shown.alpha.sum() - f.shown.norm_w**2 / 2),
    "objective_before": ("number", lambda f: f.cccp_step.before.objective),
    "bound": ("number", lambda f: f.cccp_step.bound_after),
    "by_smo": ("count", lambda f: f.shown.method == "smo"),
    "errors": ("count", lambda f: f.shown.errors),
    "support": ("count", lambda f: f.shown.n_support),
    "idle": ("count", lambda f: _count(f.shown.roles == Role.NON_SUPPORT)),
    "dropped": ("count", lambda f: f.shown.dropped),
    "dropped_clean": ("count", lambda f: _count(f.shown.dropped_mask & ~f.scene.outlier)),
    "dropped_positive": ("count", lambda f: _count(f.shown.dropped_mask & (f.scene.labels > 0))),
    "tilt": ("degrees", lambda f: tilt(f.shown, f.score("clean").round)),
    "outliers_wrong": ("count", lambda f: _count(f.outlier_margins < 0)),
    "outliers_at_limit": (
        "count",
        lambda f: _count(f.shown.roles[f.scene.outlier] == Role.BOUNDED),
    ),
    "outlier_margin_low": ("number", lambda f: f.outlier_margins.min()),
    "outlier_margin_high": ("number", lambda f: f.outlier_margins.max()),
    "accuracy_train": ("percent", lambda f: f.score().accuracy_all),
    "accuracy_test": ("percent", lambda f: f.score().accuracy_test),
    "accuracy_fresh": ("percent", lambda f: f.score().accuracy_fresh),
    "recall_negative": ("percent", lambda f: f.score().recalls[0]),
    "recall_positive": ("percent", lambda f: f.score().recalls[1]),
    "cv_accuracy": ("percent", lambda f: f.validated.accuracy.flat[_defined(f.validated.best)]),
    "cv_C": ("grid", lambda f: f.validated_best("C")),
    "cv_gamma": ("grid", lambda f: f.validated_best("gamma")),
    "width": ("number", lambda f: f.street.width),
    "empty_width": ("number", lambda f: f.street.empty_width),
    "widest": ("number", lambda f: street.street_width(street.widest_street(f.fit, f.checkpoint))),
    "on_edge": ("count", lambda f: f.street.on_edge),
    "inside": ("count", lambda f: f.street.inside),
    "slack": ("number", lambda f: f.street.slack),
    "tolerance": ("setting", lambda f: f.tolerance),
    "band_count": ("count", lambda f: street.band_count(f.shown.margins, f.tolerance)),
    "loo_bound": ("percent", lambda f: street.leave_one_out_bound(f.fit)),
    "loo_error": ("percent", lambda f: _last(street.leave_one_out(f.fit, f.checkpoint)).error_rate),
    "epochs": ("count", lambda f: f.option("epochs", rivals.EPOCHS)),
    "minima": ("count", lambda f: len(f.minima.found)),
    "starts": ("count", lambda f: f.minima.starts),
    "best_objective": ("number", lambda f: f.minima.best.round.objective),
    "worst_objective": ("number", lambda f: f.minima.found[-1].round.objective),
    "lines_separating": ("count", lambda f: _count(np.array(f.guide_widths()))),
    "best_line": ("count", lambda f: int(np.argmax(f.guide_widths())) + 1),
    "best_line_width": ("number", lambda f: max(f.guide_widths())),
    **{key: each for name in CONTENDERS for key, each in _of_contender(name).items()},
    **{key: each for name in ("descent", "logistic") for key, each in _of_rival(name).items()},
}
DECIMALS = {
    "slack": 1,
    **dict.fromkeys(("dual", "bound", "objective_before"), 2),
    **dict.fromkeys(("outlier_margin_low", "outlier_margin_high"), 1),
    **{name: 2 for name in MEASURES if name.endswith("objective")},
}
