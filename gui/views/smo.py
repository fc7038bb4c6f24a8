"""SMO one step at a time: its pair, its line, and the dual climbing to meet the primal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.smo import Run, run_smo
from engine.arrays import Indices
from engine.edits import with_settings
from engine.fit import Round
from engine.refusal import Checkpoint
from engine.table import Column, Table
from gui.figures.canvas import Drawing
from gui.figures.chart import Axes
from gui.figures.line_chart import LineChart, Series, span_of
from gui.figures.model_line import model_line
from gui.figures.plot import Line, Picture
from gui.figures.plot_layers import CLEAN_ONLY
from gui.figures.theme import Stroke
from gui.i18n import tr
from gui.views.options import Position
from gui.views.pages import beside, while_unchanged, written
from gui.views.result_cache import ResultCache
from gui.views.view import Pick, Question, Report, View

FRAMES = 70
MOST_PLOTTED = 120
"""A longer run is sampled, along a logarithmic axis."""
HEADROOM = 2.5
"""The chart reaches this many times the answer: early primal values would flatten all the rest."""
EXACT = replace(CLEAN_ONLY, ink="hinge", opacity=0.22)
_cache: ResultCache[Run] = ResultCache()


def _step() -> Position:
    tip = tr("The step of SMO that the plot shows")
    return Position("smo_step", tr("Step"), tip, 1, first=0, playable=True)


def _runs(question: Question, checkpoint: Checkpoint) -> Iterator[Run]:
    scene = with_settings(question.comparison.scene, loss="hinge", drop_below=0.0)
    return _cache.results(scene, (), lambda: run_smo(scene, checkpoint))


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    for run in _runs(question, checkpoint):
        yield _report(question, run, min(_step().read(question.options), len(run.steps)))


def _frames(question: Question, checkpoint: Checkpoint) -> Iterator[Drawing]:
    *_, run = _runs(question, checkpoint)
    for number in (0, *_spread_over(len(run.steps), FRAMES).tolist()):
        checkpoint()
        yield _report(question, run, number).drawing


def _report(question: Question, run: Run, number: int) -> Report:
    sentence, chart = _sentence(question, run, number), _chart(run, number)
    shown = run.steps[number - 1].round() if number else None
    decorate = while_unchanged(question, partial(_with_step, question, run, number, shown))
    return Report(
        sentence,
        beside(sentence, decorate(question.picture()), chart),
        _table(question, run),
        decorate,
        run.progress,
        beside_plot=chart,
        pick=partial(_pick, len(run.steps)),
    )


def _pick(count: int, number: float) -> Pick:
    return Pick(options={"smo_step": min(max(round(number), 0), count)})


def _sentence(question: Question, run: Run, number: int) -> str:
    if number == 0:
        return tr("SMO starts with every α at 0, where there is no boundary and the dual is 0")
    i, j = question.comparison.scene.training_rows[run.pairs[number - 1]] + 1
    before, after = run.before[number - 1], run.after[number - 1]
    return tr(
        "Step {k:,} moves α of point {i} from {a} to {b}, and α of point {j} from {c} to {d}"
    ).format(
        k=number,
        i=i,
        j=j,
        a=written(before[0]),
        b=written(after[0]),
        c=written(before[1]),
        d=written(after[1]),
    )


def _chart(run: Run, number: int) -> LineChart:
    """The primal jumps about, so it is dots under the line of its lowest value so far."""
    count = len(run.steps)
    long, rows = count > MOST_PLOTTED, _spread_over(count, MOST_PLOTTED) - 1
    steps, dual, primal = (rows + 1).astype(np.float64), run.dual[rows], run.primal[rows]
    lowest = np.fmin.accumulate(run.primal)[rows]
    room = np.fmax(HEADROOM * dual[-1], 1.5 * lowest[-1])
    top = min(np.nanmax(np.append(primal, dual[-1])), room)
    left, right = (1, count) if long else (-0.03 * count, 1.03 * count)
    return LineChart(
        axes=Axes(
            (left, right, *span_of(np.array([top]))),
            tr("step"),
            tr("hinge objective"),
            note=tr("unfinished") if run.cut_short else "",
        ),
        series=(
            Series("", steps, primal, Stroke("gold", opacity=0.35), dotted=True, joined=False),
            Series(tr("best primal"), steps, lowest, Stroke("gold", 2)),
            Series(tr("dual"), steps, dual, Stroke("accent", 2.2)),
        ),
        log_x=long,
        whole_x=True,
        cursor=None if long and number == 0 else number,
    )


def _spread_over(count: int, most: int) -> Indices:
    """Every early step, since those move the line most, and ever fewer of the later ones."""
    numbers = np.maximum(np.geomspace(1, count, most).round(), np.arange(1, most + 1))
    return np.unique(np.minimum(numbers, count)).astype(np.intp)


def _table(question: Question, run: Run) -> Table:
    """Row 0 is the start, which has no pair."""
    points = question.comparison.scene.training_rows[run.pairs] + 1
    start = tr("No step has been taken yet.")

    def alpha(key: str, title: str, values: np.ndarray) -> Column:
        return Column(key, title, np.append(np.nan, values), why_undefined=start)

    return Table(
        (
            Column("step", tr("Step"), range(len(run.steps) + 1), "count"),
            Column("i", "i", [None, *points[:, 0].tolist()], "count", why_undefined=start),
            Column("j", "j", [None, *points[:, 1].tolist()], "count", why_undefined=start),
            alpha("alpha_i_before", tr("αᵢ before"), run.before[:, 0]),
            alpha("alpha_i", tr("αᵢ after"), run.after[:, 0]),
            alpha("alpha_j_before", tr("αⱼ before"), run.before[:, 1]),
            alpha("alpha_j", tr("αⱼ after"), run.after[:, 1]),
            Column("dual", tr("Dual objective"), np.append(0, run.dual), decimals=2,
                   hint=tr("Σα − ½‖w‖², which every step raises")),
            Column("primal", tr("Primal objective"), np.append(np.nan, run.primal), decimals=2,
                   hint=tr("½‖w‖² plus each point's C times its slack ξ"),
                   why_undefined=tr("There is no boundary yet, or it breaks the hard margin.")),
        )
    )  # fmt: skip


def _with_step(
    question: Question, run: Run, number: int, shown: Round | None, picture: Picture
) -> Picture:
    lines = (Line(question.fit.rounds[0], tr("exact hinge fit"), EXACT),)
    hinge = replace(question.fit.settings, loss="hinge")
    picture = replace(picture, loss="hinge", subtitle=model_line(hinge))
    if number == 0:
        title = tr("SMO before its first step")
        return replace(picture, title=title, round=None, name="", lines=lines)
    primal = run.primal[number - 1]
    return replace(
        picture,
        title=tr("SMO after step {k:,} of {total:,}: dual {dual}, primal {primal}").format(
            k=number,
            total=len(run.steps),
            dual=written(run.dual[number - 1], 2),
            primal=written(np.inf if np.isnan(primal) else primal, 2),
        ),
        round=shown,
        solved=None,
        name=tr("step {k:,}").format(k=number),
        lines=lines,
        ringed=picture.scene.training_rows[run.pairs[number - 1]],
    )


VIEW = View(
    "smo",
    lambda: "SMO",
    _reports,
    _frames,
    tip=lambda: tr("Play or step through the solver's own steps, from α = 0"),
    options=lambda: (_step(),),
    draws_on_plot=True,
)
