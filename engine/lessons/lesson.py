"""What a lesson is, once it has been read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np

from engine.arrays import Floats
from engine.edits import with_settings
from engine.lessons.causes import in_step
from engine.scene import Scene
from engine.vary import Vary

T = TypeVar("T")
Words: TypeAlias = Mapping[str, str]
"""One text, by language."""


def spoken(versions: Mapping[str, T], language: str) -> T:
    """The version in this language, or else the first that was written."""
    return versions[language if language in versions else next(iter(versions))]


@dataclass(frozen=True)
class Claim:
    """A figure compared with a number or with another figure."""

    left: str
    relation: str
    right: str | float


@dataclass(frozen=True, eq=False)
class Guide:
    """A named straight line through two points, which a step draws on the plot."""

    name: str
    ends: Floats

    @property
    def normal(self) -> Floats:
        dx, dy = self.ends[1] - self.ends[0]
        return np.array([-dy, dx]) / np.hypot(dx, dy)


@dataclass(frozen=True, eq=False)
class Setup:
    """All that a step sets, and that the learner may then change."""

    scene: Scene
    layers: frozenset[str] | None = None
    round_index: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    vary: Vary | None = None

    def with_model(self, model: Mapping[str, Any]) -> "Setup":
        return replace(self, scene=with_settings(self.scene, **model))


@dataclass(frozen=True, eq=False)
class Task:
    words: Words
    goal: tuple[Claim, ...]
    """The learner has done it when all of these hold."""
    solution: Setup
    """One way to do it."""


@dataclass(frozen=True, eq=False)
class Question:
    words: Words
    answer: Words
    claims: tuple[Claim, ...]
    """What must hold for the answer to be true."""
    choices: Mapping[str, tuple[str, ...]] | None
    correct: int | None
    """An index into the choices."""
    task: Task | None
    title: Words | None
    """Of the answer's slide."""
    caption: Words | None
    """The answer in short, for that slide."""


@dataclass(frozen=True, eq=False)
class Step:
    title: Words
    text: Words
    claims: tuple[Claim, ...]
    """What must hold for the text to be true."""
    setup: Setup
    view: str
    question: Question | None
    view_range: tuple[float, float, float, float] | None
    selected: tuple[int, ...]
    ringed: tuple[int, ...]
    guides: tuple[Guide, ...]
    hide_fit: bool
    """Until the answer is out, so that the plot does not give it away."""
    formula: Words | None
    caption: Words | None
    """The text in short, for a slide."""

    @property
    def scene(self) -> Scene:
        return self.setup.scene

    @property
    def task(self) -> Task | None:
        return self.question.task if self.question else None

    def with_model(self, model: Mapping[str, Any]) -> "Step":
        """The task's own changes to the settings still win, or it could not be done."""
        question, task = self.question, self.task
        if question and task:
            before, after = self.scene.settings, task.solution.scene.settings
            kept = {k: v for k, v in model.items() if getattr(before, k) == getattr(after, k)}
            task = replace(task, solution=task.solution.with_model(kept))
            question = replace(question, task=task)
        return replace(self, setup=self.setup.with_model(model), question=question)


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str
    title: Words
    steps: tuple[Step, ...]
    subtitle: Words | None
    cover: int
    """The index of the step whose plot is on the title slide."""
    files: tuple[Path, ...]
    """All that it was read from."""

    def with_model(self, model: Mapping[str, Any]) -> "Lesson":
        """The lesson with these settings in place of each step's own."""
        steps = []
        for number, step in enumerate(self.steps, 1):
            with in_step(number):
                steps.append(step.with_model(model))
        return replace(self, steps=tuple(steps))
