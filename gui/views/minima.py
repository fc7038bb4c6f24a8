"""The local minima of the ramp objective, with the chosen one on the plot."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.minima import STARTS, Minima, minima
from engine.analysis.street import street_width
from engine.edits import with_settings
from engine.refusal import Checkpoint
from engine.table import Column, Table
from gui.figures.chart import Axes
from gui.figures.line_chart import Flag, LineChart, Series, span_of
from gui.figures.model_line import model_line
from gui.figures.plot import Line, Picture
from gui.figures.plot_layers import loss_stroke
from gui.figures.theme import Stroke
from gui.i18n import counted, tr
from gui.views.options import Number, Position
from gui.views.pages import beside, while_unchanged
from gui.views.result_cache import ResultCache
from gui.views.tables import errors_words, support_words
from gui.views.view import Pick, Question, Report, View

USUAL = loss_stroke("ramp", chosen=False)
_cache: ResultCache[Minima] = ResultCache()


class _Objectives(Column):
    """Never with an exponent, which would make near minima look equal."""

    def text(self, row: int) -> str:
        return f"{self.values[row]:.{self.decimals}f}"


def _options() -> tuple[Position, Number]:
    starts = (10, 20, 50, 100, 200, 500, 1000)
    return (
        Position("minimum", tr("Minimum"), tr("The local minimum on the plot. 1 is the best"), 1),
        Number("starts", tr("Starts"), tr("How many random starts CCCP runs from"), STARTS, starts),
    )


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    wanted, starts = (option.read(question.options) for option in _options())
    scene = question.comparison.scene
    analyse = partial(minima, scene, starts, checkpoint=checkpoint)
    either_loss = with_settings(scene, loss="hinge")
    for result in _cache.results(either_loss, starts, analyse):
        rank = min(wanted, len(result.found))
        sentence, chart = _sentence(result), _chart(result, rank)
        decorate = while_unchanged(question, partial(_with_minimum, result, rank))
        yield Report(
            sentence,
            beside(sentence, decorate(question.picture()), chart),
            _table(result),
            decorate,
            result.progress,
            beside_plot=chart,
            pick=partial(_pick, len(result.found)),
        )


def _pick(count: int, rank: float) -> Pick:
    return Pick(options={"minimum": min(max(round(rank), 1), count)})


def _sentence(result: Minima) -> str:
    reached, objectives = result.reached, _objectives(result)
    usual = objectives.text(result.found.index(result.usual))
    if not reached:
        text = tr("None of {starts:,} random starts settles; the usual start stops at {usual}")
        return text.format(starts=result.starts, usual=usual)
    settled = sum(each.starts for each in reached)
    starts = tr("{n:,} starts") if settled == result.starts else tr("{n:,} of {total:,} starts")
    found = counted(
        len(reached),
        tr("{starts} reach {n} local minimum"),
        tr("{starts} reach {n} local minima"),
        starts=starts.format(n=settled, total=result.starts),
    )
    if not result.usual_is_best:
        text = tr("{found}; the best is at {best}, but the usual start stops at {usual}")
    elif result.usual.starts:
        text = tr("{found}; the usual start finds the best of them, at {usual}")
    else:
        text = tr("{found}; none is better than where the usual start stops, at {usual}")
    return text.format(found=found, best=objectives.text(0), usual=usual)


def _objectives(result: Minima) -> Column:
    """With three digits, and as many more as tell the usual start's from a better one."""
    best, usual = result.best.round.objective, result.usual.round.objective
    finest = best / 100 if result.usual_is_best else min(best / 100, usual - best)
    decimals = min(max(2, math.ceil(-math.log10(finest or 1))), 12)
    values = [each.round.objective for each in result.found]
    return _Objectives("objective", tr("Ramp objective"), values, decimals=decimals)


def _chart(result: Minima, rank: int) -> LineChart:
    objectives = np.array([each.round.objective for each in result.found])
    ranks, usual = np.arange(1.0, len(objectives) + 1), result.found.index(result.usual)
    room = max(0.04 * len(ranks), 0.6)
    return LineChart(
        axes=Axes(
            (1 - room, len(ranks) + room, *span_of(objectives)),
            tr("local minima, best first"),
            tr("ramp objective"),
        ),
        series=(Series("", ranks, objectives, Stroke("ramp"), dotted=True, joined=False),),
        whole_x=True,
        cursor=rank,
        flags=(Flag(ranks[usual], objectives[usual], tr("usual start"), USUAL.ink),),
    )


def _table(result: Minima) -> Table:
    rounds = [each.round for each in result.found]
    (errors, errors_hint), (support, support_hint) = errors_words(), support_words()
    return Table(
        (
            Column("minimum", tr("No."), range(1, len(rounds) + 1), "count"),
            _objectives(result),
            Column("starts", tr("Starts"), [each.starts for each in result.found], "count",
                   hint=tr("How many random starts ended here")),
            Column("usual", tr("Usual"), [int(each.usual) for each in result.found], "count",
                   hint=tr("1 where CCCP ends from the plain hinge fit")),
            Column("errors", errors, [r.errors for r in rounds], "count", hint=errors_hint),
            Column("n_support", support, [r.n_support for r in rounds], "count", hint=support_hint),
            Column("width", tr("Street width"), [street_width(r) for r in rounds],
                   why_undefined=tr("w is 0, so there is no street.")),
        )
    )  # fmt: skip


def _with_minimum(result: Minima, rank: int, picture: Picture) -> Picture:
    chosen = result.found[rank - 1]
    usual = () if chosen.usual else (Line(result.usual.round, tr("usual start"), USUAL),)
    if not chosen.settled:
        title = tr("The usual start stops at {objective}, short of a minimum")
    elif chosen.round.norm_w:
        title = tr("Local minimum {k} of {total} of the ramp objective, at {objective}")
    else:
        title = tr("Local minimum {k} of {total}, at {objective}, has w = 0 and so no boundary")
    return replace(
        picture,
        title=title.format(
            k=rank, total=len(result.found), objective=_objectives(result).text(rank - 1)
        ),
        subtitle=model_line(chosen.round.settings),
        loss="ramp",
        round=chosen.round,
        solved=None,
        name=tr("minimum {k}").format(k=rank) if chosen.settled else tr("usual start"),
        lines=usual,
    )


VIEW = View(
    "minima",
    lambda: tr("Minima"),
    _reports,
    tip=lambda: tr("The local minima that CCCP reaches from random starts"),
    options=_options,
    draws_on_plot=True,
)
