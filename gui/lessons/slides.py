"""A lesson as a deck: a slide for each step, with its words as the speaker's notes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from engine.analysis.street import street_width
from engine.lessons.lesson import Lesson, Setup, Step, spoken
from engine.lessons.measures import written
from engine.lessons.telling import Passage, Teller, Telling
from engine.lessons.wording import emphasised
from engine.refusal import Checkpoint, Refusal, carry_on
from gui.export.deck import Slide
from gui.figures.canvas import Drawing
from gui.figures.panels import Panel, Panels
from gui.figures.picture import kernel_names, loss_name
from gui.figures.table_drawing import TableDrawing
from gui.i18n import counted, language, tr
from gui.lessons.opening import ready_to_play
from gui.lessons.staging import annotated, bounds_of, caveat, layers_of
from gui.views.pages import dotted
from gui.views.registry import TABS, VIEWS, plot_picture
from gui.views.tables import compare_inks, compare_table, rounds_table
from gui.views.view import Question

MOST_DIFFERENCES = 2


def lesson_slides(
    lesson: Lesson, model_overrides: Mapping[str, Any], checkpoint: Checkpoint = carry_on
) -> Iterator[Slide]:
    for step in ready_to_play(lesson, model_overrides).steps:
        checkpoint()
        teller = Teller(step, language())
        drawing = _drawing(step, teller, checkpoint)
        if step.question is None and len(drawing.panels) == 1:
            drawing = replace(drawing, text_leads=True)
        yield Slide(spoken(step.title, language()), drawing, notes=_notes(step, teller, checkpoint))


def _drawing(step: Step, teller: Teller, checkpoint: Checkpoint) -> Panels:
    """A slide cannot be tried, so one with a task shows the scene before and after it."""

    def plot(asked: Question, heading: str = "", detail: str = "", revealed: bool = True) -> Panel:
        picture = annotated(plot_picture(asked, step.view, checkpoint), step, revealed)
        return Panel(replace(picture, title=""), heading, detail)

    def chart(asked: Question, heading: str = "") -> list[Panel]:
        drawing = _chart(step.view, asked, checkpoint)
        return [Panel(drawing, heading)] if drawing else []

    start = end = _question(step, step.setup, teller, checkpoint)
    if step.task:
        end = _question(step, step.task.solution, teller, checkpoint)
    if start is end and step.hide_fit:
        panels = [plot(start, tr("Question"), revealed=False), plot(start, tr("Answer"))]
    elif start is end:
        panels = [plot(start), *chart(start)]
    elif start.comparison.scene == end.comparison.scene and start.options != end.options:
        panels = [plot(start), *chart(start, tr("Before")), *chart(end, tr("After"))]
    else:
        panels = [
            plot(start, tr("Before"), _differences(start, end)),
            plot(end, tr("After"), _differences(end, start)),
            *chart(end, tr("After")),
        ]
    return Panels(panels=tuple(panels), table=_table(step.view, end))


def _question(step: Step, setup: Setup, teller: Teller, checkpoint: Checkpoint) -> Question:
    comparison = teller.solved(setup, checkpoint).comparison
    return Question(comparison, bounds_of(step), layers_of(setup), setup.round_index, setup.options)


def _chart(view: str, question: Question, checkpoint: Checkpoint) -> Drawing | None:
    # A view of the plane itself is on the plots already.
    if any(view == tab.name and not tab.uses_place for tab in TABS):
        with suppress(Refusal):  # the window has only a notice there, too
            report = VIEWS[view].final_report(question, checkpoint)
            if chart := report.compact or report.beside_plot:
                return replace(chart, title="")
    return None


def _table(view: str, question: Question) -> TableDrawing | None:
    comparison = question.comparison
    if view == "rounds" and comparison.fit:
        shown = comparison.fit.rounds.index(question.shown)
        return TableDrawing(table=rounds_table(comparison.fit), marked_row=shown)
    if view == "compare" and comparison.scene.outlier.any():  # or its rows say much the same
        return TableDrawing(table=compare_table(comparison), inks=compare_inks(comparison))
    return None


def _differences(question: Question, other: Question) -> str:
    mine, theirs = _facts(question), _facts(other)
    changed = [fact for kind, fact in mine.items() if theirs.get(kind, fact) != fact]
    return dotted(changed[:MOST_DIFFERENCES])


def _facts(question: Question) -> dict[str, str]:
    """By kind: causes first, then effects."""
    comparison, scene = question.comparison, question.comparison.scene
    settings, scores = scene.settings, comparison.scores
    facts = {
        "kernel": kernel_names()[settings.kernel],
        "loss": tr("hinge") if settings.loss == "hinge" else loss_name(settings),
        "C": f"C = {written('C', settings.C)}",
        "gamma": f"γ = {written('gamma', settings.gamma)}",
        "points": counted(scene.training.size, tr("{n} point"), tr("{n} points")),
    }
    if comparison.fit is None:
        return facts
    shown, score = question.shown, scores[settings.loss]
    if question.round_index is not None:
        facts["round"] = tr("round {k}").format(k=question.round_index + 1)
    for name in (settings.loss, "hinge") if scene.outlier.any() and shown is score.round else ():
        if (tilt := scores[name].tilt) is not None:
            own = name == settings.loss
            text = tr("tilt {tilt:.2f}°") if own else tr("hinge tilt {tilt:.2f}°")
            facts["tilt" if own else "hinge tilt"] = text.format(tilt=tilt)
    if shown.w is not None:
        width = tr("street {width}").format(width=written("width", street_width(shown)))
        facts["width"] = width if shown.norm_w else "w = 0"
    if score.accuracy_test is not None:
        facts["test"] = tr("test accuracy {share:.1%}").format(share=score.accuracy_test)
    return facts


def _notes(step: Step, teller: Teller, checkpoint: Checkpoint) -> str:
    def told(setup: Setup) -> Telling:
        return teller.tell(setup, teller.solved(setup, checkpoint).comparison, checkpoint)

    start = told(step.setup)
    lines = [_said(start.text)]
    if question := step.question:
        choices = " / ".join(spoken(question.choices, language())) if question.choices else ""
        asked = start.question
        if choices:
            asked = tr("{question} ({choices})").format(question=asked, choices=choices)
        lines.append(tr("Ask: {question}").format(question=asked))
        if step.task:
            lines[-1] += " " + tr("Try it: {task}").format(task=start.task)
        answer = (told(step.task.solution) if step.task else start).answer
        assert answer
        lines.append(tr("Answer: {answer}").format(answer=_said(answer)))
    return emphasised("\n".join(lines))


def _said(passage: Passage) -> str:
    return f"{passage.text} {caveat(passage)}".strip()
