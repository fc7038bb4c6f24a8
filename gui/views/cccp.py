"""Why CCCP's objective never rises: what each point pays, and a round's convex bound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine import Fit, losses, solve
from engine.analysis.convex_bound import Step, require_ramp, steps
from engine.arrays import Floats
from engine.fit import Round
from engine.refusal import Checkpoint, carry_on
from engine.scene import Scene
from engine.table import Column, Table, format_number, format_short
from gui.figures.annotated_chart import AnnotatedChart, Callout
from gui.figures.chart import Axes
from gui.figures.line_chart import Riders
from gui.figures.marks import MARK_OF_ROLE, styles_of
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.theme import Stroke
from gui.i18n import tr
from gui.views.options import Choice
from gui.views.view import Offer, Pick, Question, Report, View

RAMP, BOUND = Stroke("ramp", 3), Stroke("gold", 2.2, "dash")
ALONG: Floats = np.arange(-22, 41) / 10
"""0 is the fit of the round before, and 1 the round's own. The curves part only well outside."""
MOST_RIDERS = 400


def _part() -> Choice:
    titles = {"both": tr("Overview"), "pay": tr("What a point pays"), "bound": tr("The bound")}
    tip = tr("Which chart to show. The overview has both where there is room")
    return Choice("chart", tr("Chart"), tip, "both", titles)


def _ramp_fit(question: Question, checkpoint: Checkpoint) -> Fit:
    """Under hinge, the view shows what ramp would do next."""
    fit, known = question.fit, question.comparison.ramp_fit
    require_ramp(fit.settings)
    if fit.settings.loss == "ramp":
        return fit
    settings = replace(fit.settings, loss="ramp")
    return known or solve(fit.X, fit.y, settings, fit, checkpoint=checkpoint)


def _report(question: Question, checkpoint: Checkpoint = carry_on) -> Report:
    fit = _ramp_fit(question, checkpoint)
    every = steps(fit)
    # Round 1 has no round before it, so it shows the step that leaves it.
    row = max(question.fit.rounds.index(question.shown) - 1, 0)
    step = every[row] if every else None
    pay = _what_a_point_pays(step.after if step else fit.final, question.comparison.scene)
    panels = {"pay": Panel(pay, tr("Both charges lie on or above the ramp"))}
    if step:
        heading = tr("Along the line from one fit to the next")
        panels["bound"] = Panel(_bound_over_objective(step, row + 2), heading)
    part = _part().read(question.options)
    shown = (panels[part],) if part in panels else tuple(panels.values())
    sentence = _sentence(step, row + 2) if step else _why_one_round(fit)
    number = tr("round {k} of {total}").format(k=row + 1 + bool(step), total=len(fit.rounds))
    return Report(
        sentence,
        Panels(title=sentence, subtitle=model_line(fit.settings, number), panels=shown),
        _table(every),
        beside_plot=Panels(panels=shown),
        compact=shown[-1].drawing,
        pick_row=lambda row: Pick(round_index=row + 1) if fit is question.fit else Pick(),
        marked_row=row if step else None,
    )


def _glance(question: Question) -> Report | None:
    """Only if the ramp fit is at hand, since it may take long."""
    known = question.fit.settings.loss == "ramp" or question.comparison.ramp_fit
    return _report(question) if known else None


def _written(value: float) -> str:
    return format_number(value, 2)


def _sentence(step: Step, number: int) -> str:
    return tr(
        "Round {k} minimises a bound, so the objective cannot rise: {before} → {after}"
    ).format(k=number, before=_written(step.before.objective), after=_written(step.after.objective))


def _why_one_round(fit: Fit) -> str:
    if fit.stop == "class_emptied":
        return tr("CCCP stops after round 1, since round 2 would drop a whole class")
    return tr("No y·f(x) is below {threshold}, so CCCP drops nothing and ends in round 1").format(
        threshold=format_short(fit.settings.drop_below, scale=0)
    )


def _what_a_point_pays(solved: Round, scene: Scene) -> AnnotatedChart:
    """The points ride on what the round charges them."""
    cap = solved.settings.cap
    knee, unit = 1 - cap, max(cap, 1)
    left, right, top = knee - 3 * unit, 1 + 2 * unit, cap + 3.2 * unit
    margins = np.array([left, knee, 1, right])
    inside = np.flatnonzero((solved.margins > left) & (solved.margins < right))
    rows = inside[:: len(inside) // MOST_RIDERS + 1]
    paid = np.where(solved.dropped_mask[rows], cap, solved.slack[rows])
    styles = styles_of(
        MARK_OF_ROLE[solved.roles[rows]], solved.y[rows], scene.training.outlier[rows]
    )
    pays_cap = tr("a dropped point\npays {cap}").format(cap=format_short(cap, scale=0))
    on_hinge = knee - 2.2 * unit
    return AnnotatedChart(
        axes=Axes((left, right, -0.1 * top, top), tr("functional margin y·f(x)"), tr("loss")),
        x=margins,
        curves=(
            (losses.hinge(margins), Stroke("hinge", 1.8, "dash-dot")),
            (np.full(len(margins), cap), BOUND),
            (losses.ramp(margins, cap), replace(RAMP, width=4, opacity=0.8)),
        ),
        callouts=(
            Callout(tr("a kept point pays hinge"), (on_hinge, 1 - on_hinge), "hinge"),
            Callout(pays_cap, (1 + 0.4 * unit, cap), "gold"),
            Callout(tr("ramp"), (1 - cap / 2, cap / 2), "ramp"),
        ),
        riders=Riders(np.column_stack([solved.margins[rows], paid]), styles, rows),
    )


def _bound_over_objective(step: Step, number: int) -> AnnotatedChart:
    bound, objective = step.along(ALONG)
    before, after = step.before.objective, step.after.objective
    low = min(objective.min(), after)
    rise = max(1.5 * (objective.max() - low), 0.01 * before)
    top = low + rise
    in_sight = bound < top - 0.08 * rise
    on_bound = int(np.argmax(np.where(in_sight, bound - objective + bound / 1e3, -1)))
    touching = tr("they touch\nat {value}").format(value=_written(before))
    ending = tr("bound {bound}\nobjective {value}").format(
        bound=_written(step.bound_after), value=_written(after)
    )
    ticks = ((0.0, str(number - 1)), (1.0, str(number)))
    return AnnotatedChart(
        axes=Axes((ALONG[0], ALONG[-1], low - 0.17 * rise, top), tr("round"), x_ticks=ticks),
        x=ALONG,
        curves=((objective, RAMP), (bound, BOUND)),
        gap=(objective, bound, "gold"),
        name_below=(tr("ramp objective"), "ramp"),
        callouts=(
            Callout(ending, (1, after), "ramp", dotted=True),
            Callout(touching, (0, before), "ramp", dotted=True),
            Callout(tr("convex bound"), (ALONG[on_bound], bound[on_bound]), "gold"),
        ),
    )


def _table(every: Sequence[Step]) -> Table:
    def column(key: str, title: str, hint: str, values: list[float]) -> Column:
        return Column(key, title, values, decimals=2, hint=hint)

    return Table(
        (
            Column("round", tr("Round"), range(2, len(every) + 2), "count"),
            column(
                "objective_before",
                tr("Objective before"),
                tr("The ramp objective of the round before, where the bound touches it"),
                [step.before.objective for step in every],
            ),
            column(
                "bound_after",
                tr("Bound after"),
                tr("The least value of the convex bound, which this round finds"),
                [step.bound_after for step in every],
            ),
            column(
                "objective_after",
                tr("Objective after"),
                tr("The ramp objective of this round, which the bound lies on or above"),
                [step.after.objective for step in every],
            ),
        )
    )


def _offers(scene: Scene) -> Iterator[Offer]:
    settings = scene.settings
    if not settings.is_ramp:
        yield Offer(tr("Drop below 0"), {"drop_below": 0.0})
    elif settings.loss == "hinge":
        soft = {"C": 1.0} if settings.hard_margin else {}
        yield Offer(tr("Switch to ramp"), {"loss": "ramp", **soft})


VIEW = View(
    "cccp",
    lambda: tr("CCCP's bound"),
    lambda question, checkpoint: iter([_report(question, checkpoint)]),
    tip=lambda: tr("Why the ramp objective never rises from one round to the next"),
    options=lambda: (_part(),),
    glance=_glance,
    offers=_offers,
)
