"""Hinge beside ramp, over the Compare table."""

from collections.abc import Iterator
from dataclasses import replace

from engine.refusal import Checkpoint
from engine.settings import Loss
from engine.table import format_number
from gui.figures.panels import Panel, Panels
from gui.figures.picture import loss_name
from gui.figures.table_drawing import TableDrawing
from gui.i18n import counted, tr
from gui.views.pages import as_panel, dotted
from gui.views.tables import compare_inks, compare_table
from gui.views.view import Question, Report, View

LOSSES: tuple[Loss, ...] = ("hinge", "ramp")


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    question = replace(question, round_index=None)
    comparison = question.comparison
    table = compare_table(comparison)
    page = Panels(
        title=_sentence(question),
        panels=tuple(_panel(question, loss) for loss in LOSSES if loss in comparison.scores),
        table=TableDrawing(table=table, inks=compare_inks(comparison)),
    )
    yield Report(page.title, page, table)


def _sentence(question: Question) -> str:
    comparison = question.comparison
    hinge, ramp = (comparison.scores.get(loss) for loss in LOSSES)
    scene = comparison.scene
    if not (hinge and ramp) or scene.training.outlier.any() or scene.settings.drop_below != 0:
        return question.picture().title
    if ramp.round.dropped == 0:
        return tr("Ramp drops no point here, so it gives the same boundary as hinge")
    return tr(
        "Hinge leans on {hinge:,} points; ramp drops {dropped:,} and leans on {ramp:,}"
    ).format(hinge=hinge.round.n_support, dropped=ramp.round.dropped, ramp=ramp.round.n_support)


def _panel(question: Question, loss: Loss) -> Panel:
    comparison = question.comparison
    score, settings = comparison.scores[loss], comparison.scene.settings
    facts = [
        counted(score.round.n_support, tr("{n} support vector"), tr("{n} support vectors")),
        f"‖w‖ {format_number(score.round.norm_w)}",
    ]
    if score.tilt is not None and comparison.scene.training.outlier.any():
        facts.insert(0, tr("tilt {tilt:.2f}°").format(tilt=score.tilt))
    return Panel(
        replace(as_panel(question), round=score.round),
        loss_name(settings, loss).capitalize(),
        dotted(facts),
        "text" if loss == settings.loss else "other",
    )


VIEW = View("compare", lambda: tr("Compare"), _reports)
