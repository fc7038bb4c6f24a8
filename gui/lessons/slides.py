"""A lesson as a deck: a slide for each step, with its words as the speaker's notes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from engine.lessons.lesson import Lesson, Setup, Step, spoken
from engine.lessons.telling import Passage, Teller, Telling
from engine.lessons.wording import emphasised
from engine.refusal import Checkpoint, Refusal, carry_on
from gui.export.deck import Slide
from gui.figures.canvas import Drawing
from gui.figures.panels import Panel, Panels, as_page
from gui.figures.plot import Picture
from gui.figures.table_drawing import TableDrawing
from gui.i18n import language, tr
from gui.lessons.opening import ready_to_play
from gui.lessons.staging import annotated, caveat, display_of
from gui.views.registry import VIEWS, plot_picture
from gui.views.tables import compare_inks, compare_table, rounds_table
from gui.views.view import Question


def lesson_slides(
    lesson: Lesson, model_overrides: Mapping[str, Any], checkpoint: Checkpoint = carry_on
) -> Iterator[Slide]:
    for step in ready_to_play(lesson, model_overrides).steps:
        checkpoint()
        teller = Teller(step, language())
        drawing = _drawing(step, teller, checkpoint)
        yield Slide(spoken(step.title, language()), drawing, notes=_notes(step, teller, checkpoint))


def _drawing(step: Step, teller: Teller, checkpoint: Checkpoint) -> Drawing:
    """A slide cannot be tried, so one with a task shows the scene before and after it."""

    def question(setup: Setup) -> Question:
        display = display_of(step, setup)
        assert display.view_range and display.layers is not None
        return Question(
            teller.solved(setup, checkpoint).comparison,
            display.view_range,
            display.layers,
            setup.round_index,
            setup.options,
            np.array(step.selected if setup is step.setup else (), dtype=np.intp),
        )

    def plot(asked: Question, revealed: bool = True) -> Picture:
        return annotated(plot_picture(asked, step.view, checkpoint), step, revealed)

    def panel(picture: Picture, heading: str, detail: str = "") -> Panel:
        return Panel(replace(picture, title=""), heading, detail)

    before = question(step.setup)
    if step.task:
        after = question(step.task.solution)
        panels = [
            panel(plot(before), tr("Before"), _facts(before, after)),
            panel(plot(after), tr("After"), _facts(after, before)),
        ]
        chart = _chart(step, after, checkpoint)
        return Panels(panels=(*panels, *chart), table=_table(step, after))
    if step.hide_fit:
        return Panels(
            panels=(panel(plot(before, False), tr("Question")), panel(plot(before), tr("Answer")))
        )
    if chart := _chart(step, before, checkpoint):
        return Panels(panels=(panel(plot(before), ""), *chart))
    return replace(as_page(plot(before)), table=_table(step, before))


def _chart(step: Step, question: Question, checkpoint: Checkpoint) -> list[Panel]:
    if step.view in VIEWS and step.view not in ("rounds", "compare"):
        with suppress(Refusal):  # the window has only a notice there, too
            report = VIEWS[step.view].final_report(question, checkpoint)
            if chart := report.compact or report.beside_plot:
                return [Panel(replace(chart, title=""), VIEWS[step.view].title())]
    return []


def _table(step: Step, question: Question) -> TableDrawing | None:
    comparison = question.comparison
    if step.view == "rounds" and comparison.fit:
        shown = comparison.fit.rounds.index(question.shown)
        return TableDrawing(table=rounds_table(comparison.fit), marked_row=shown)
    if step.view == "compare":
        return TableDrawing(table=compare_table(comparison), inks=compare_inks(comparison))
    return None


def _facts(question: Question, other: Question) -> str:
    """What the task changes between the two."""
    mine, theirs = _described(question), _described(other)
    return " · ".join(fact for fact in mine if fact not in theirs)


def _described(question: Question) -> list[str]:
    scene, fit = question.comparison.scene, question.comparison.fit
    settings = scene.settings
    facts = [
        settings.kernel,
        settings.loss,
        f"C = {settings.C:g}".replace("inf", "∞"),
        f"γ = {settings.gamma:g}",
        tr("{n} points").format(n=f"{scene.training.size:,}"),
    ]
    if question.round_index is not None:
        facts.append(tr("round {k}").format(k=question.round_index + 1))
    if fit:
        facts.append(tr("{n} SVs").format(n=f"{question.shown.n_support:,}"))
    return facts


def _notes(step: Step, teller: Teller, checkpoint: Checkpoint) -> str:
    def told(setup: Setup) -> Telling:
        return teller.tell(setup, teller.solved(setup, checkpoint).comparison, checkpoint)

    start = told(step.setup)
    lines = [_said(start.text)]
    if question := step.question:
        choices = " / ".join(spoken(question.choices, language())) if question.choices else ""
        asked = f"{start.question} ({choices})" if choices else start.question
        lines.append(tr("Ask: {question}").format(question=asked))
        if step.task:
            lines[-1] += " " + tr("Try it: {task}").format(task=start.task)
        answer = (told(step.task.solution) if step.task else start).answer
        assert answer
        lines.append(tr("Answer: {answer}").format(answer=_said(answer)))
    return emphasised("\n".join(lines))


def _said(passage: Passage) -> str:
    return f"{passage.text} {caveat(passage)}".strip()
