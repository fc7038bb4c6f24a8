"""Plain sentences about a fit, from its live numbers. Each stays true when ramp fails to help."""

import numpy as np

from engine import Fit
from engine.analysis.compare import Comparison, Solution, tilt_misleads
from engine.analysis.diagnosis import diagnosis_of
from engine.fit import Method, Round
from engine.scene import Scene
from engine.solver.causes import SolveCause
from engine.table import format_number, format_short
from gui.figures.diagnoses import diagnosis_sentence
from gui.i18n import counted, explain, tr


def headline(solution: Solution, comparison: Comparison | None, shown: Round | None) -> str:
    scene, fit = solution.scene, solution.fit
    if fit is None or shown is None:
        return explain(solution.refusal) if solution.refusal else ""
    if shown is not fit.final:
        return _earlier_round(fit, shown)
    if diagnosis := diagnosis_of(solution):
        return diagnosis_sentence(diagnosis, scene, shown)
    if fit.stop == "class_emptied":
        return stop_sentence(scene, fit)
    if scene.settings.loss == "ramp" and not scene.settings.is_ramp:
        return tr(
            "Dropping points below margin {margin} is no longer the ramp loss: "
            "{dropped} dropped, {errors}"
        ).format(
            margin=format_short(scene.settings.drop_below),
            dropped=f"{shown.dropped:,}",
            errors=errors_text(shown),
        )
    return (comparison and outliers_sentence(comparison)) or _support(scene, shown, comparison)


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
    """Why there are no more rounds, and which method solved them."""
    if fit.settings.loss == "hinge":
        return _solved_by(fit)
    return tr("{stop} {method}").format(stop=stop_sentence(scene, fit), method=_solved_by(fit))


def method_name(method: Method) -> str:
    return {
        "smo": "SMO",
        "active_set": tr("the active-set method"),
        "newton": tr("Newton's method"),
        "high_precision": tr("the high-precision method"),
    }[method]


def errors_text(shown: Round) -> str:
    return counted(shown.errors, tr("{n} error"), tr("{n} errors"))


def support_text(shown: Round) -> str:
    return counted(shown.n_support, tr("{n} support vector"), tr("{n} support vectors"))


def stop_sentence(scene: Scene, fit: Fit) -> str:
    last, following = fit.final, len(fit.rounds) + 1
    if fit.settings.loss == "hinge":
        return tr("The problem is convex, so one round is enough.")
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


def _solved_by(fit: Fit) -> str:
    taken_over = [each for each in fit.rounds if each.method != "smo"]
    if not taken_over:
        return tr("Solved by SMO.")
    method = method_name(taken_over[-1].method)
    if len(taken_over) == 1 < len(fit.rounds):
        text = tr("In round {k}, {method} took over from SMO.")
        return text.format(k=fit.rounds.index(taken_over[0]) + 1, method=method)
    if len(taken_over) < len(fit.rounds):
        text = tr("In {n} rounds, {method} took over from SMO.")
        return text.format(n=len(taken_over), method=method)
    return tr("Here {method} took over from SMO.").format(method=method)


def _earlier_round(fit: Fit, shown: Round) -> str:
    return counted(
        shown.dropped,
        tr("Round {k} of {total} drops {n} point: ‖w‖ is {norm}, with {errors}"),
        tr("Round {k} of {total} drops {n} points: ‖w‖ is {norm}, with {errors}"),
        k=fit.rounds.index(shown) + 1,
        total=len(fit.rounds),
        norm=format_number(shown.norm_w),
        errors=errors_text(shown),
    )


def outliers_sentence(comparison: Comparison) -> str:
    """What the marked outliers do to each loss, or nothing if there is nothing to measure."""
    scene = comparison.scene
    outliers = int(np.count_nonzero(scene.training.outlier))
    hinge, ramp = comparison.scores.get("hinge"), comparison.scores.get("ramp")
    if outliers == 0 or hinge is None or hinge.tilt is None:
        return ""
    by_share = tilt_misleads(scene)
    if by_share:
        one = tr("{n} outlier changes the prediction for {share:.1%} of the points under hinge")
        many = tr("{n} outliers change the prediction for {share:.1%} of the points under hinge")
    else:
        one = tr("{n} outlier tilts the hinge boundary by {tilt:.2f}°")
        many = tr("{n} outliers tilt the hinge boundary by {tilt:.2f}°")
    first = counted(outliers, one, many, share=hinge.disagreement, tilt=hinge.tilt)
    if ramp is None or not scene.settings.is_ramp:
        return first
    if ramp.tilt is None:
        return tr("{hinge}; ramp collapses to w = 0").format(hinge=first)
    if by_share:
        text = tr("{hinge}, and for {share:.1%} under ramp")
        return text.format(hinge=first, share=ramp.disagreement)
    return tr("{hinge}; ramp tilts it by {tilt:.2f}°").format(hinge=first, tilt=ramp.tilt)


def _support(scene: Scene, shown: Round, comparison: Comparison | None) -> str:
    """Beside test points, it says which points it counts, so that it adds up with the legend."""
    tested = scene.size - len(shown.y)
    points = tr("{n:,} of {total:,} training points") if tested else tr("{n:,} of {total:,} points")
    if shown.w is None:
        text = tr("{points} hold up this boundary, with {errors}")
    elif not shown.settings.hard_margin:
        text = tr("{points} hold up a street {width} wide, with {errors}")
    else:
        text = tr("{points} hold up a street {width} wide")
    sentence = text.format(
        points=points.format(n=shown.n_support, total=len(shown.y)),
        width=format_short(2 / shown.norm_w, scale=0),
        errors=errors_text(shown),
    )
    score = comparison.scores.get(scene.settings.loss) if comparison else None
    if not (tested and score and score.accuracy_test is not None):
        return sentence
    return counted(
        tested,
        tr("{sentence}; {share:.1%} right on {n} test point"),
        tr("{sentence}; {share:.1%} right on {n} test points"),
        sentence=sentence,
        share=score.accuracy_test,
    )
