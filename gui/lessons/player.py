"""Plays a lesson. Each step is opened like a file, so the user's own work is only an undo away."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.lessons.lesson import Lesson, Setup, Step, spoken
from gui.i18n import language, tr
from gui.lab import Annotate, Lab, unannotated
from gui.lessons.demonstration import Demonstration
from gui.lessons.narrator import Narrator
from gui.lessons.staging import annotated, bounds_of, layers_of
from gui.state.document import Origin
from gui.views.registry import TABS


@dataclass(frozen=True)
class Home:
    """What the user had before the lesson."""

    origin: Origin
    layers: frozenset[str]
    view: str
    options: dict[str, Any]
    round_index: int | None
    tool: str


@dataclass(eq=False, kw_only=True)
class Visit(Origin):
    """One opening of a step. The document holds it, so undo and a new window find their place."""

    lesson: Lesson
    index: int
    home: Home
    prediction: int | None = None
    revealed: bool = False

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_exercise(self) -> bool:
        return self.path is None


class Player(QObject):
    moved = Signal()
    """To another step, into a lesson or out of it."""
    changed = Signal()
    """The step has something else to say."""

    def __init__(self, lab: Lab, parent: QObject) -> None:
        super().__init__(parent)
        self._lab = lab
        self.visit: Visit | None = None
        self.narrator = Narrator(lab, self)
        self.demonstration = Demonstration(lab.document, self)
        self.narrator.changed.connect(self._notice)
        lab.document.stepped.connect(self._notice)
        lab.document.replaced.connect(self._follow_origin)
        lab.annotation = self._annotation
        if isinstance(lab.document.origin, Visit):
            self.visit = lab.document.origin
            if self.visit.path is None:
                self.visit.name = _name(self.visit.lesson, self.visit.index)
            self.narrator.tell(self.visit.step)

    def start(self, lesson: Lesson) -> None:
        self._open(lesson, 0)

    def go_to(self, index: int) -> None:
        visit = self.visit
        if visit and index != visit.index and 0 <= index < len(visit.lesson.steps):
            self._open(visit.lesson, index)

    def step_by(self, steps: int) -> None:
        if self.visit:
            self.go_to(self.visit.index + steps)

    def advance(self) -> None:
        """For a clicker: give the answer if it is still to come, and else go on."""
        visit = self.visit
        if self.demonstration.running:
            self.demonstration.finish()
        elif visit and visit.step.question and not visit.revealed:
            self.show_me()
        else:
            self.step_by(1)

    def restore(self) -> None:
        if visit := self.visit:
            visit.prediction, visit.revealed = None, False
            self._needs_no_saving(visit, visit.step.setup)
            self._lab.document.apply(tr("Restore the step"), visit.step.scene)
            self._stage(visit.step)
            self._redraw()
            self.moved.emit()

    def predict(self, choice: int) -> None:
        if (visit := self.visit) and not visit.revealed:
            visit.prediction, visit.revealed = choice, visit.step.task is None
            self._redraw()

    def show_me(self) -> None:
        visit = self.visit
        if visit is None or visit.step.question is None:
            return
        if task := visit.step.task:
            self._needs_no_saving(visit, task.solution)
            self._set_choices(task.solution)
            self.demonstration.play(visit.step.scene, task.solution.scene)
        visit.revealed = True
        self._redraw()

    def leave(self) -> None:
        if self.visit:
            self._lab.document.return_to(self.visit.home.origin)

    def wait_until_idle(self, seconds: float = 60) -> bool:
        self.demonstration.finish()
        return self._lab.wait_until_idle(seconds) and self.narrator.wait_until_idle(seconds)

    def shutdown(self) -> None:
        self.demonstration.finish()
        self.narrator.shutdown()

    def _open(self, lesson: Lesson, index: int) -> None:
        self.demonstration.finish()
        step = lesson.steps[index]
        self._lab.document.open(
            Visit(
                _name(lesson, index),
                step.scene,
                step.scene,
                lesson=lesson,
                index=index,
                home=self.visit.home if self.visit else self._home(),
            )
        )

    def _home(self) -> Home:
        view = self._lab.view
        return Home(
            self._lab.document.origin,
            view.layers.value,
            view.view.value,
            view.view_options.value,
            view.round.value,
            view.tool.value,
        )

    def _follow_origin(self) -> None:
        origin, before = self._lab.document.origin, self.visit
        self.visit = origin if isinstance(origin, Visit) else None
        if self.visit:
            self._stage(self.visit.step)
        elif before:
            self._bring_back(before.home, origin)
        else:
            return
        self.narrator.tell(self.visit.step if self.visit else None)
        self.moved.emit()
        self.changed.emit()

    def _stage(self, step: Step) -> None:
        view = self._lab.view
        self._set_choices(step.setup)
        view.bounds.set(bounds_of(step))
        view.tool.set("outlier")
        if self._lab.document.scene.size == step.scene.size:
            view.selection.set(np.array(step.selected, dtype=np.intp))
        if any(step.view == tab.name for tab in TABS):
            view.view.set(step.view)

    def _set_choices(self, setup: Setup) -> None:
        view = self._lab.view
        view.layers.set(layers_of(setup))
        view.round.set(setup.round_index)
        view.view_options.set(dict(setup.options))

    def _bring_back(self, home: Home, origin: Origin) -> None:
        """Whether by leaving, by undo or by opening something else."""
        view = self._lab.view
        view.view.set(home.view)
        view.view_options.set(home.options)
        view.tool.set(home.tool)
        if origin is home.origin:
            view.round.set(home.round_index)
        elif origin.display.layers is None:
            view.layers.set(home.layers)

    def _needs_no_saving(self, visit: Visit, setup: Setup) -> None:
        """The lesson can give this scene again, so it is not unsaved work."""
        if visit.path is None:
            visit.saved = setup.scene

    def _notice(self) -> None:
        visit, telling = self.visit, self.narrator.telling
        if visit is None or telling is None:
            return
        at_rest = self.narrator.current and not self._lab.document.in_gesture
        if telling.done and at_rest and not visit.revealed:
            visit.revealed = True
            self._redraw()
        else:
            self.changed.emit()

    def _redraw(self) -> None:
        self._lab.views.plot_changed.emit()
        self.changed.emit()

    def _annotation(self) -> Annotate:
        visit = self._lab.document.origin
        if isinstance(visit, Visit):
            return partial(annotated, step=visit.step, revealed=visit.revealed)
        return unannotated


def _name(lesson: Lesson, index: int) -> str:
    return tr("{lesson}, step {k}").format(lesson=spoken(lesson.title, language()), k=index + 1)
