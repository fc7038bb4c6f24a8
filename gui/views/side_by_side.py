"""Plots side by side on the same axes: one for each value of a setting, or before and after."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import pairwise

import numpy as np

from engine.analysis.classes import class_sizes, recalls
from engine.analysis.compare import Solution, needs_recall
from engine.analysis.side_by_side import SideBySide, solve_side_by_side
from engine.display import Before, covering
from engine.fit import Round
from engine.refusal import Checkpoint, carry_on
from engine.scene import Scene
from engine.settings import Settings
from engine.table import Column, Style, Table, format_short
from engine.vary import Value, Varied, Vary
from engine.verdicts import predicted
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.picture import kernel_names, loss_name, picture_of
from gui.figures.plot import Picture
from gui.figures.sentences import errors_text, support_text
from gui.figures.theme import Ink
from gui.i18n import counted, explain, listed, tr
from gui.views.tables import errors_words, loss_title, norm_words, support_words
from gui.views.view import Question, Report


def side_by_side(question: Question, vary: Vary, checkpoint: Checkpoint = carry_on) -> Report:
    """Refused if the kernel lacks the setting, or if no panel has an answer."""
    result = solve_side_by_side(question.comparison.scene, vary, None, checkpoint)
    refusals = [each.solution.refusal for each in result.variants]
    if refusals[0] and all(refusals):
        raise refusals[0]
    page = composed(result, question.picture())
    return Report(page.title, page, _table(result))


def composed(result: SideBySide, picture: Picture) -> Panels:
    """The points of `picture`, which may be a move ahead, under each panel's fit."""
    setting = result.vary.setting
    panels: list[Panel] = []
    for variant in result.variants:
        solution = variant.solution
        heading = _heading(setting, variant.value, result.scene.settings)
        plot = replace(
            picture,
            scene=replace(picture.scene, settings=solution.scene.settings),
            round=solution.fit.final if solution.fit else None,
            solved=solution.scene,
            loss=solution.scene.settings.loss,
            lines=(),
            overlays=(),
            ringed=picture.ringed[:0],
            notice=explain(solution.refusal) if solution.refusal else "",
        )
        ink: Ink = solution.scene.settings.loss if setting == "loss" else "text"
        caption = _caption(plot.round, variant.test_accuracy)
        panels.append(Panel(_as_panel(plot), heading, ink=ink, caption=caption))
    return Panels(
        title=tr("Solving…") if picture.stale else _sentence(result),
        subtitle=_shared_model(result),
        panels=tuple(panels),
        shared_axes=True,
    )


def before_picture(before: Before, solution: Solution, after: Picture) -> Picture:
    """The left panel of a joined slide. `solution` is that of `before.shown`."""
    layers = after.layers if before.layers is None else before.layers
    picture = picture_of(solution, None, after.bounds, layers, before.round)
    scene = before.shown(after.scene)
    return replace(picture, scene=scene, solved=solution.scene, draft=after.draft)


def before_and_after(before: Picture, after: Picture, title: str = "") -> Panels:
    """Two pictures on axes that hold both. Each heading names the settings that differ."""
    bounds = covering(before.bounds, after.bounds)
    old, new = before.scene.settings, after.scene.settings
    names = {field.name for field in fields(Settings)}
    changed = {name for name in names if getattr(old, name) != getattr(new, name)}
    if old.hard_margin != new.hard_margin:
        changed |= {"loss", "class_weight"}
    if "drop_below" in changed:
        changed |= {"loss"}
    if "kernel" in changed:
        changed |= {"gamma", "degree", "coef0"}
    panels = tuple(
        Panel(
            replace(_as_panel(picture), bounds=bounds),
            heading,
            model_line(picture.scene.settings, without=names - changed),
            caption=_caption(picture.round),
        )
        for picture, heading in ((before, tr("Before")), (after, tr("After")))
    )
    return Panels(
        title=title or _change(before.round, after.round, after.scene),
        subtitle=model_line(new, without=changed),
        panels=panels,
        shared_axes=before.scene.axis_names == after.scene.axis_names,
    )


def setting_titles() -> dict[Varied, str]:
    return {
        "C": "C",
        "gamma": "γ",
        "degree": tr("Degree"),
        "kernel": tr("Kernel"),
        "loss": tr("Loss"),
    }


def _as_panel(picture: Picture) -> Picture:
    """The page and the panel's heading say what it is."""
    return replace(picture, title="", subtitle="", name="")


def _shared_model(result: SideBySide) -> str:
    settings, setting = result.scene.settings, result.vary.setting
    # The kernel with the most parameters names them all.
    if setting == "kernel":
        richest = next((k for k in ("poly", "rbf") if k in result.vary.values), "linear")
        settings = result.vary.scene_for(result.scene, richest).settings
    return model_line(settings, without={setting})


def _value_name(setting: Varied, value: Value, settings: Settings) -> str:
    if not isinstance(value, str):
        return format_short(value, scale=0)
    if setting == "kernel":
        return next(title for kernel, title in kernel_names().items() if kernel == value)
    return tr("Hinge") if value == "hinge" else loss_title(settings, "ramp")


def _heading(setting: Varied, value: Value, settings: Settings) -> str:
    name = _value_name(setting, value, settings)
    if isinstance(value, str):
        return name
    if setting == "C" and value == float("inf"):
        return tr("Hard margin")
    if setting == "degree":
        return tr("Degree {n}").format(n=name)
    return f"{setting_titles()[setting]} = {name}"


def _caption(shown: Round | None, test_accuracy: float | None = None) -> str:
    if shown is None:
        return ""
    tested = [] if test_accuracy is None else [tr("test {share:.0%}").format(share=test_accuracy)]
    return listed([support_text(shown), errors_text(shown), *tested])


def _sentence(result: SideBySide) -> str:
    setting, settings = result.vary.setting, result.scene.settings
    solved = {each.value: each.solution.fit.final for each in result.variants if each.solution.fit}
    named = [(_heading(setting, value, settings), shown) for value, shown in solved.items()]
    if not named:
        return tr("No panel has a fit")
    if len(named) == 1:
        return tr("Only one panel has a fit: {name}").format(name=named[0][0])
    if setting == "kernel":
        return _fewest_errors(named)
    if setting == "loss":
        return tr("Hinge has {support} and {errors}; {ramp} has {a:,} and {b:,}").format(
            support=support_text(solved["hinge"]),
            errors=errors_text(solved["hinge"]),
            ramp=loss_name(settings, "ramp"),
            a=solved["ramp"].n_support,
            b=solved["ramp"].errors,
        )
    values = sorted(solved, key=float)
    name = tr("degree") if setting == "degree" else setting_titles()[setting]
    return _trend(name, values, [solved[value] for value in values])


def _trend(name: str, values: Sequence[Value], rounds: Sequence[Round]) -> str:
    """A rule is stated only where every panel follows it. The values are in rising order."""
    first, last = rounds[0], rounds[-1]
    if first.w is not None and all(each.norm_w for each in rounds):
        widths = [2 / each.norm_w for each in rounds]
        wide, narrow = (format_short(widths[end], scale=0) for end in (0, -1))
        if wide != narrow and all(b <= a * (1 + 1e-9) for a, b in pairwise(widths)):
            return tr("A larger C narrows the street, from {a} to {b}").format(a=wide, b=narrow)
    if first.errors > last.errors and all(b.errors <= a.errors for a, b in pairwise(rounds)):
        text = tr("A larger {name} fits more closely: the training errors go from {a:,} to {b:,}")
        return text.format(name=name, a=first.errors, b=last.errors)
    return tr("From {name} = {low} to {high}, the support vectors {a} and the errors {b}").format(
        name=name,
        low=format_short(float(values[0]), scale=0),
        high=format_short(float(values[-1]), scale=0),
        a=_course(first.n_support, last.n_support),
        b=_course(first.errors, last.errors),
    )


def _course(first: int, last: int) -> str:
    text = tr("stay at {a:,}") if first == last else tr("go from {a:,} to {b:,}")
    return text.format(a=first, b=last)


def _fewest_errors(named: Sequence[tuple[str, Round]]) -> str:
    fewest = min(shown.errors for _, shown in named)
    best = [name for name, shown in named if shown.errors == fewest]
    if len(best) == len(named):
        return tr("These kernels make equally many training errors: {n:,}").format(n=fewest)
    one = tr("{names} makes the fewest training errors: {errors:,} of {total:,}")
    many = tr("{names} make the fewest training errors: {errors:,} of {total:,}")
    return counted(
        len(best), one, many, names=listed(best), errors=fewest, total=len(named[0][1].y)
    )


def _change(before: Round | None, after: Round | None, scene: Scene) -> str:
    """With unequal classes, what matters is how much of the smaller one is found."""
    if before is None or after is None:
        return tr("Before and after")
    errors = _course(before.errors, after.errors)
    smaller = int(np.argmin(class_sizes(after.y)))
    old, new = (recalls(predicted(each.values), each.y)[smaller] for each in (before, after))
    if needs_recall(scene) and old != new:
        text = tr("The recall of class {name} goes from {a:.0%} to {b:.0%}; the errors {errors}")
        return text.format(name=scene.class_names[smaller], a=old, b=new, errors=errors)
    return tr("The support vectors {support}, and the training errors {errors}").format(
        support=_course(before.n_support, after.n_support), errors=errors
    )


def _table(result: SideBySide) -> Table:
    setting, values = result.vary.setting, result.vary.values
    title, fits = setting_titles()[setting], [each.solution.fit for each in result.variants]
    if setting in ("kernel", "loss"):
        names = [_value_name(setting, value, result.scene.settings) for value in values]
        columns = [Column(setting, title, names, "text", keys=[str(value) for value in values])]
    else:
        columns = [Column(setting, title, values, "count" if setting == "degree" else "short")]
    why = tr("The scene has no answer at this value.")
    for key, (title, hint) in (
        ("n_support", support_words()),
        ("errors", errors_words()),
        ("norm_w", norm_words()),
    ):
        numbers = [getattr(fit, key) if fit else None for fit in fits]
        style: Style = "number" if key == "norm_w" else "count"
        columns.append(Column(key, title, numbers, style, hint=hint, why_undefined=why))
    return Table(tuple(columns))
