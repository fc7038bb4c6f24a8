"""Checks a lesson against the views, options and layers that the window really has."""

from collections.abc import Mapping
from typing import Any

from engine.lessons.causes import LessonCause, in_key, in_step
from engine.lessons.fields import QUOTED_LETTERS, one_of
from engine.lessons.lesson import Lesson, Setup
from engine.refusal import Refusal
from gui.figures.switches import layer_texts
from gui.views.registry import VIEWS

PLOT_ONLY = "plot"


def ready_to_play(lesson: Lesson, model: Mapping[str, Any]) -> Lesson:
    """The lesson with the settings in `model` overriding its own, or a `Refusal`."""
    for number, step in enumerate(lesson.steps, 1):
        with in_step(number):
            with in_key("view"):
                one_of(step.view, (PLOT_ONLY, *VIEWS))
            _check(step.setup)
            if step.task:
                with in_key("solution"):
                    _check(step.task.solution)
    return lesson.with_model(model) if model else lesson


def _check(setup: Setup) -> None:
    with in_key("layers"):
        for name in sorted(setup.layers or ()):
            one_of(name, layer_texts())
    if not setup.options:
        return
    options = {option.name: option for view in VIEWS.values() for option in view.options()}
    with in_key("options"):
        for name, value in setup.options.items():
            allowed = options[one_of(name, options)].allowed(value)
            if allowed != value or (isinstance(allowed, int) and isinstance(value, float)):
                raise Refusal(LessonCause.BAD_OPTION, name=name, value=str(value)[:QUOTED_LETTERS])
