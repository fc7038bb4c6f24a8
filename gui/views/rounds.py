"""The rounds of CCCP: the plot beside the rounds table, or one panel for each round."""

from collections.abc import Iterator
from dataclasses import replace

from engine.refusal import Checkpoint
from engine.table import format_number
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels, as_page
from gui.figures.plot import Picture
from gui.figures.sentences import errors_text, stop_sentence
from gui.figures.table_drawing import TableDrawing
from gui.i18n import tr
from gui.views.pages import as_panel, dotted
from gui.views.tables import rounds_table, window_rounds_table
from gui.views.view import Question, Report, View


def with_rounds_table(picture: Picture, question: Question) -> Panels:
    fit = question.comparison.fit
    shown = fit.rounds.index(picture.round) if fit and picture.round in fit.rounds else None
    table = window_rounds_table(question.comparison.scene, fit)
    return replace(as_page(picture), table=TableDrawing(table=table, marked_row=shown))


def each_round(question: Question) -> list[Question]:
    fit = question.comparison.fit
    return [replace(question, round_index=k) for k in range(len(fit.rounds) if fit else 0)]


def round_panels(question: Question) -> Panels:
    comparison = question.comparison
    panels = []
    for number, each in enumerate(each_round(question), 1):
        picture = as_panel(each)
        assert picture.round
        facts = [
            tr("{n:,} dropped").format(n=picture.round.dropped),
            errors_text(picture.round),
            f"‖w‖ {format_number(picture.round.norm_w)}",
        ]
        panels.append(Panel(picture, tr("Round {k}").format(k=number), dotted(facts)))
    scene, fit = comparison.scene, question.fit
    # The plot's sentence warns that a threshold of 1 or more is no longer the ramp loss.
    not_ramp = scene.settings.loss == "ramp" and not scene.settings.is_ramp
    final = replace(question, round_index=None)
    return Panels(
        title=final.picture().title if not_ramp else stop_sentence(scene, fit),
        subtitle=model_line(scene.settings),
        panels=tuple(panels),
        shared_axes=True,
        table=TableDrawing(table=window_rounds_table(scene, fit)),
    )


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    page = with_rounds_table(question.picture(), question)
    yield Report(page.title, page, rounds_table(question.comparison.fit))


VIEW = View("rounds", lambda: tr("Rounds"), _reports)
