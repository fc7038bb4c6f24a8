"""Plain sentences about a fit, from its live numbers. Each stays true when ramp fails to help."""

import numpy as np

from engine import Fit
from engine.analysis.compare import Comparison, Solution
from engine.fit import Round
from engine.scene import Scene
from engine.solver.causes import SolveCause
from engine.table import format_number
from gui.i18n import counted, explain, tr


def headline(solution: Solution, comparison: Comparison | None, shown: Round | None) -> str:
    scene, fit = solution.scene, solution.fit
    if fit is None or shown is None:
        return explain(solution.refusal) if solution.refusal else ""
    if shown is not fit.final:
        return _earlier_round(fit, shown)
    if shown.norm_w == 0:
        predicted = scene.class_name(shown.predict(shown.X[:1])[0])
        return tr("The best w is 0, so there is no boundary: every point is called {name}").format(
            name=predicted
        )
    if fit.stop == "class_emptied":
        return why_stopped(scene, fit)
    if scene.settings.loss == "ramp" and scene.settings.drop_below != 0:
        return tr(
            "Dropping points below margin {margin} is no longer the ramp loss: "
            "{dropped} dropped, {errors}"
        ).format(
            margin=format_number(scene.settings.drop_below, 2),
            dropped=f"{shown.dropped:,}",
            errors=_errors(shown),
        )
    return (comparison and _tilts(comparison)) or _support(shown)


def advice(solution: Solution) -> str:
    """What to do about a scene that has no answer."""
    match solution.refusal and solution.refusal.cause:
        case None:
            return ""
        case SolveCause.NO_POINTS:
            return tr("Click to place points of both classes, or open an example.")
        case SolveCause.ONE_CLASS:
            return tr("Add a point of the other class to get a boundary.")
        case SolveCause.NOT_SEPARABLE:
            return tr("Turn off the hard margin, try another kernel, or move the classes apart.")
        case SolveCause.TOO_MANY_POINTS:
            return tr("Choose another kernel, or use fewer points.")
        case _:
            return tr("Standardise the columns, or choose gentler settings.")


def why_stopped(scene: Scene, fit: Fit) -> str:
    last, following = fit.final, len(fit.rounds) + 1
    if fit.settings.loss == "hinge":
        return tr("Converged: hinge is convex, so one round of SMO is enough.")
    match fit.stop:
        case "class_emptied":
            kept = last.y[last.margins >= fit.settings.drop_below]
            if len(kept) == 0:
                return tr("Stopped: round {k} would drop every point.").format(k=following)
            return tr("Stopped: round {k} would drop every point of class {name}.").format(
                k=following, name=scene.class_name(-kept[0])
            )
        case "cycled":
            return tr("Stopped: round {k} would repeat an earlier round.").format(k=following)
        case "round_limit":
            return tr("Stopped after {k} rounds without settling.").format(k=following - 1)
    if last.dropped == 0:
        return tr("Converged: there is no point to drop.")
    return counted(
        last.dropped,
        tr("Converged: round {k} would drop the same point."),
        tr("Converged: round {k} would drop the same {n} points."),
        k=following,
    )


def _earlier_round(fit: Fit, shown: Round) -> str:
    return counted(
        shown.dropped,
        tr("Round {k} of {total} drops {n} point: ‖w‖ is {norm}, with {errors}"),
        tr("Round {k} of {total} drops {n} points: ‖w‖ is {norm}, with {errors}"),
        k=fit.rounds.index(shown) + 1,
        total=len(fit.rounds),
        norm=format_number(shown.norm_w),
        errors=_errors(shown),
    )


def _tilts(comparison: Comparison) -> str:
    outliers = int(np.count_nonzero(comparison.scene.training.outlier))
    hinge, ramp = comparison.scores.get("hinge"), comparison.scores.get("ramp")
    if outliers == 0 or hinge is None or hinge.tilt is None:
        return ""
    first = counted(
        outliers,
        tr("{n} outlier tilts the hinge boundary by {tilt:.2f}°"),
        tr("{n} outliers tilt the hinge boundary by {tilt:.2f}°"),
        tilt=hinge.tilt,
    )
    if ramp is None or comparison.scene.settings.drop_below != 0:
        return first
    if ramp.tilt is None:
        return tr("{hinge}; ramp collapses to w = 0").format(hinge=first)
    return tr("{hinge}; ramp tilts it by {tilt:.2f}°").format(hinge=first, tilt=ramp.tilt)


def _support(shown: Round) -> str:
    values = {"n": f"{shown.n_support:,}", "total": f"{len(shown.y):,}", "errors": _errors(shown)}
    if shown.w is None:
        return tr("{n} of {total} points hold up this boundary, with {errors}").format(**values)
    return tr("{n} of {total} points hold up a street {width} wide, with {errors}").format(
        width=format_number(2 / shown.norm_w), **values
    )


def _errors(shown: Round) -> str:
    return counted(shown.errors, tr("{n} error"), tr("{n} errors"))
