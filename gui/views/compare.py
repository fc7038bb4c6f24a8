"""Hinge beside ramp, over the Compare table."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.compare import Comparison, needs_recall, tilt_misleads
from engine.refusal import Checkpoint
from engine.settings import LOSSES, Loss
from engine.table import format_number
from gui.figures.model_line import model_line
from gui.figures.panels import Panel, Panels
from gui.figures.sentences import outliers_sentence, support_text
from gui.figures.table_drawing import TableDrawing
from gui.i18n import tr
from gui.views.pages import as_panel, dotted
from gui.views.tables import compare_inks, compare_table, loss_title
from gui.views.view import Question, Report, View


def _reports(question: Question, checkpoint: Checkpoint) -> Iterator[Report]:
    question = replace(question, round_index=None)
    comparison = question.comparison
    table, settings = compare_table(comparison), comparison.scene.settings
    page = Panels(
        title=_sentence(comparison) or question.picture().title,
        subtitle=model_line(settings, without=() if settings.hard_margin else {"loss"}),
        panels=tuple(_panel(question, loss) for loss in LOSSES if loss in comparison.scores),
        shared_axes=True,
        table=TableDrawing(table=table, inks=compare_inks(table)),
    )
    yield Report(page.title, page, table)


def _sentence(comparison: Comparison) -> str:
    """Empty where the plot's own sentence says more."""
    scene = comparison.scene
    hinge, ramp = (comparison.scores.get(loss) for loss in LOSSES)
    if hinge is None or ramp is None or not scene.settings.is_ramp:
        return ""
    if outliers := outliers_sentence(comparison):
        return outliers
    if needs_recall(scene):
        chosen = comparison.scores[scene.settings.loss]
        return tr("{loss} finds {a:.1%} of class {minus} and {b:.1%} of class {plus}").format(
            loss=loss_title(scene.settings, scene.settings.loss),
            a=chosen.recalls[0],
            minus=scene.class_name(-1),
            b=chosen.recalls[1],
            plus=scene.class_name(1),
        )
    if ramp.round.dropped == 0:
        return tr("Ramp drops no point here, so it gives the same boundary as hinge")
    return tr("Hinge has {hinge}; ramp drops {dropped:,} and has {ramp}").format(
        hinge=support_text(hinge.round), dropped=ramp.round.dropped, ramp=support_text(ramp.round)
    )


def _panel(question: Question, loss: Loss) -> Panel:
    scene, score = question.comparison.scene, question.comparison.scores[loss]
    facts = [support_text(score.round), f"‖w‖ {format_number(score.round.norm_w)}"]
    if score.tilt is not None and scene.has_outliers:
        text = tr("{share:.1%} changed") if tilt_misleads(scene) else tr("tilt {tilt:.2f}°")
        facts.insert(0, text.format(tilt=score.tilt, share=score.disagreement))
    return Panel(
        replace(as_panel(question), round=score.round, loss=loss),
        loss_title(scene.settings, loss),
        dotted(facts),
        loss,
    )


VIEW = View("compare", lambda: tr("Compare"), _reports)
