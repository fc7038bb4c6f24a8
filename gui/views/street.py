"""Three widths, the support vectors counted properly, and the leave-one-out error."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from engine import Fit
from engine.analysis import street
from engine.analysis.street import LeaveOneOut, Street
from engine.fit import Round
from engine.refusal import Checkpoint, Refusal
from engine.table import Column, Style, Table
from gui.figures.bars import Bar, Bars, Group
from gui.figures.plot import Picture
from gui.figures.theme import Ink, Stroke
from gui.figures.width_marks import WidthMark
from gui.i18n import counted, explain, tr
from gui.views.options import Number
from gui.views.pages import beside, overlaid, written
from gui.views.result_cache import ResultCache
from gui.views.view import Question, Report, View

PENDING = "…"


@dataclass(frozen=True, eq=False)
class _Refits:
    """What takes other fits than the one that is shown. None is not known yet."""

    widest: Round | Refusal | None = None
    left_out: LeaveOneOut | Refusal | None = None

    @property
    def progress(self) -> float:
        if isinstance(self.left_out, LeaveOneOut):
            return self.left_out.progress
        return 0.0 if self.left_out is None else 1.0


_cache: ResultCache[_Refits] = ResultCache()


def _tolerance() -> Number:
    return Number(
        "tolerance",
        tr("Near 1 within"),
        tr("How close to 1 a functional margin must be to count as near"),
        street.BAND_TOLERANCE,
        (0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 2),
    )


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    fit = question.fit
    scene = question.comparison.scene
    for refits in _cache.results(scene, (), lambda: _refit(fit, checkpoint)):
        yield _report(question, refits)


def _refit(fit: Fit, checkpoint: Checkpoint) -> Iterator[_Refits]:
    widest: Round | Refusal
    checkpoint()
    try:
        widest = street.widest_street(fit, checkpoint)
    except Refusal as refusal:
        widest = refusal.with_traceback(None)
    try:
        for left_out in street.leave_one_out(fit, checkpoint):
            yield _Refits(widest, left_out)
    except Refusal as refusal:
        yield _Refits(widest, refusal.with_traceback(None))


def _report(question: Question, refits: _Refits) -> Report:
    measured = street.measure_street(question.shown)
    tolerance = _tolerance().read(question.options)
    band = street.band_count(question.shown.margins, tolerance)
    table = _table(question, measured, band, refits)
    pending = {"widest_width": refits.widest is None, "loo_error": refits.progress < 1}
    texts = {c.key: PENDING if pending.get(c.key) else c.text(0) for c in table.columns}
    bars, sentence = _bars(table, texts), _sentence(measured, band, tolerance)
    decorate = partial(_with_widths, question, refits.widest)
    names, values = [column.title for column in table.columns], list(texts.values())
    notes = [column.explanation(0) for column in table.columns]
    return Report(
        sentence,
        beside(sentence, decorate(question.picture()), bars),
        table,
        decorate,
        refits.progress,
        beside_plot=bars,
        readable=Table(
            (
                Column("quantity", tr("Quantity"), names, "text"),
                Column("value", tr("Value"), values, "text"),
                Column("note", tr("Note"), notes, "text", detail=True),
            )
        ),
    )


def _sentence(measured: Street, band: int, tolerance: float) -> str:
    return counted(
        measured.n_support,
        tr("{n} support vector has α > 0; counting margins within {width} of 1 would give {band}"),
        tr(
            "{n} support vectors have α > 0; counting margins within {width} of 1 would give {band}"
        ),
        width=f"{tolerance:g}",
        band=f"{band:,}",
    )


def _table(question: Question, measured: Street, band: int, refits: _Refits) -> Table:
    widest, left_out = refits.widest, refits.left_out
    finished = isinstance(left_out, LeaveOneOut) and left_out.progress == 1

    def cell(
        key: str, title: str, value: float | None, style: Style, hint: str, why: str = ""
    ) -> Column:
        return Column(key, title, [value], style, hint=hint, why_undefined=why)

    def why(result: object) -> str:
        return explain(result) if isinstance(result, Refusal) else tr("Not worked out yet.")

    bound = street.leave_one_out_bound(question.fit)
    no_bound = tr("The bound holds for hinge, not for ramp.")
    if bound is not None and isinstance(left_out, LeaveOneOut) and left_out.error_rate > bound:
        bound = None
        no_bound = tr("The bound fails here: leaving out an idle point moves b or the weights.")
    no_street = tr("w is 0, so there is no street.")
    no_gap = tr("A gap between the classes exists only without errors.")
    return Table(
        (
            cell("width", tr("Street, 2/‖w‖"), measured.width, "number",
                 tr("What textbooks call the margin. Points may stand inside it"), no_street),
            cell("empty_width", tr("Empty gap"), measured.empty_width, "number",
                 tr("Between the nearest points of the two classes, along w"), no_gap),
            cell("widest_width", tr("Widest possible"),
                 street.street_width(widest) if isinstance(widest, Round) else None, "number",
                 tr("The street of the hard margin"), why(widest)),
            cell("n_support", tr("Support vectors"), measured.n_support, "count",
                 tr("The points with α > 0")),
            cell("on_edge", tr("On the edge"), measured.on_edge, "count",
                 tr("Support vectors with a margin of exactly 1")),
            cell("inside", tr("Past the edge"), measured.inside, "count",
                 tr("Support vectors inside the street or on the wrong side")),
            cell("in_street", tr("Inside the street"), measured.in_street, "count",
                 tr("Support vectors past their edge that are still predicted rightly")),
            cell("wrong_side", tr("On the wrong side"), measured.wrong_side, "count",
                 tr("Support vectors that are predicted wrongly")),
            cell("band_count", tr("Margin near 1"), band, "count",
                 tr("Points with a margin near 1: a misleading count of support vectors")),
            cell("slack", tr("Total slack Σξ"), measured.slack, "number",
                 tr("How far all the points are past their edges, in margin units")),
            cell("errors", tr("Errors"), question.shown.errors, "count",
                 tr("Training points predicted wrongly, dropped ones included")),
            cell("loo_bound", tr("Leave-one-out bound"), bound,
                 "percent", tr("The share of points that are support vectors"),
                 no_bound),
            cell("loo_error", tr("Leave-one-out error"),
                 left_out.error_rate if isinstance(left_out, LeaveOneOut) and finished else None,
                 "percent", tr("Each point predicted by a fit of all the others"), why(left_out)),
        )
    )  # fmt: skip


def _bars(table: Table, texts: dict[str, str]) -> Bars:
    def bar(key: str, ink: Ink, name: str = "") -> Bar:
        column = table[key]
        return Bar(name or column.title, column.values[0], texts[key], ink, column.explanation(0))

    roles = (bar(key, "accent") for key in ("on_edge", "in_street", "wrong_side"))
    widths = (bar("width", "muted"), bar("empty_width", "gold"), bar("widest_width", "accent"))
    left_out = (
        bar("loo_error", "accent", tr("Measured")),
        bar("loo_bound", "muted", tr("Bound: SVs / n")),
    )
    return Bars(
        groups=(
            Group(tr("Three widths"), widths),
            Group(tr("Leave-one-out error"), left_out),
            Group(
                tr("Support vectors"),
                (*roles, bar("band_count", "muted")),
                texts["n_support"],
                table["n_support"].values[0],
            ),
            Group(tr("Total slack Σξ"), (), texts["slack"]),
        )
    )


def _with_widths(question: Question, widest: Round | Refusal | None, picture: Picture) -> Picture:
    """The first two widths come from the picture's own round, so they keep up with a drag."""
    shown = picture.round
    if shown is None or shown.norm_w == 0:
        return picture

    def mark(
        round_: Round, levels: tuple[float, float], name: str, sides: Stroke, along: float
    ) -> WidthMark:
        width = written((levels[1] - levels[0]) / round_.norm_w)
        return WidthMark(round_, levels, name.format(width=width), sides, along)

    marks = [mark(shown, (-1, 1), tr("street {width}"), Stroke("muted", 1.25, "dash"), 0.3)]
    if gap := street.empty_gap(shown):
        marks.append(mark(shown, gap, tr("empty gap {width}"), Stroke("gold", 1.3), 0.52))
    if isinstance(widest, Round) and picture.scene is question.comparison.scene:
        sides = Stroke("accent", 1.6, "dot")
        marks.append(mark(widest, (-1, 1), tr("widest {width}"), sides, 0.74))
    return overlaid(picture, *marks)


VIEW = View(
    "street",
    lambda: tr("Street"),
    _reports,
    tip=lambda: tr("Three widths, the support vectors counted properly, and leave-one-out"),
    options=lambda: (_tolerance(),),
    glance=lambda question: _report(question, _Refits()),
    draws_on_plot=True,
)
