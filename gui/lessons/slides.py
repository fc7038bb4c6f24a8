"""A lesson as slides like the user's own: a title, then each question followed by its answer."""

from collections.abc import Iterator
from dataclasses import replace

from engine.lecture import Figure, Slide
from engine.lessons.lesson import Lesson, Setup, Step, spoken
from engine.lessons.telling import Basis, Passage, Teller
from engine.lessons.wording import without_bold
from engine.refusal import Checkpoint, carry_on
from gui.export.slide_layout import CHOICE_SEPARATOR
from gui.export.words import NO_BREAK
from gui.i18n import language, tr
from gui.lessons.staging import LOOKING_AHEAD, caveat, display_of
from gui.views.registry import TABS


def lesson_slides(lesson: Lesson, checkpoint: Checkpoint = carry_on) -> list[Slide]:
    cover = lesson.steps[lesson.cover]
    title = replace(
        _slide(cover, cover.setup),
        figure="plot",
        kind="title",
        title=spoken(lesson.title, language()),
        text=spoken(lesson.subtitle, language()) if lesson.subtitle else "",
    )
    return [title, *(slide for step in lesson.steps for slide in step_slides(step, checkpoint))]


def step_slides(step: Step, checkpoint: Checkpoint = carry_on) -> Iterator[Slide]:
    teller = Teller(step, language())
    told = teller.tell_own(step.setup, checkpoint)
    caption = teller.reworded(told.text, step.caption, step.setup, checkpoint)
    formula = f"`{spoken(step.formula, language())}`" if step.formula else ""
    first = replace(
        _slide(step, step.setup),
        title=spoken(step.title, language()),
        text=_lines(formula, _with_caveat(caption)),
        speaker_notes=without_bold(_with_caveat(told.text)),
    )
    question = step.question
    if question is None:
        yield first
        return
    choices = spoken(question.choices, language()) if question.choices else ()
    listed = CHOICE_SEPARATOR.join(f"• {choice}".replace(" ", NO_BREAK, 1) for choice in choices)
    asked = without_bold(told.question)
    task = tr("Try it: {task}").format(task=without_bold(told.task)) if told.task else ""
    yield replace(
        first,
        kind="question",
        text=_lines(first.text, *(f"**{line}**" for line in asked.splitlines() if line), listed),
        speaker_notes=_lines(
            first.speaker_notes, tr("Ask: {question}").format(question=asked), task
        ),
    )

    setup = step.task.solution if step.task else step.setup
    answer = teller.tell_own(setup, checkpoint).answer
    assert answer
    heading = tr("Answer: {answer}").format(
        answer=first.title if question.correct is None else choices[question.correct]
    )
    right = ""
    if answer.basis is not Basis.LIVE:  # a title must not assert what does not hold
        heading = first.title
    elif question.title:
        heading = teller.reworded(answer, question.title, setup, checkpoint).text
        right = "" if question.correct is None else f"**✓ {choices[question.correct]}**"
    yield replace(
        _slide(step, setup, revealed=True),
        kind="answer",
        title=without_bold(heading),
        text=_lines(
            right, _with_caveat(teller.reworded(answer, question.caption, setup, checkpoint))
        ),
        speaker_notes=tr("Answer: {answer}").format(answer=without_bold(_with_caveat(answer))),
    )


def _slide(step: Step, setup: Setup, revealed: bool = False) -> Slide:
    """Beside words there is room for the plot and one chart or one small table."""
    display = display_of(step, setup, revealed)
    view = next((tab for tab in TABS if tab.name == step.view), None)
    figure: Figure = "view" if view else "rounds" if step.view == "rounds" else "plot"
    is_open_question = step.question is not None and not revealed
    if display.hide_fit or (is_open_question and step.view in LOOKING_AHEAD):
        figure = "plot"
    elif step.view == "influence":
        figure = "plot"
        display = replace(display, layers=frozenset({"influence", *(display.layers or ())}))
    return Slide(setup.scene, display, figure)


def _with_caveat(passage: Passage) -> str:
    return f"{passage.text} {caveat(passage)}".strip()


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
