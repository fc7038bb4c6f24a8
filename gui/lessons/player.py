"""The one player. It pages through a lesson's steps or, outside a lesson, the user's slides.

Each is opened like a file, with its `Display`, so the user's own work is only an undo away.
"""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.lessons.lesson import Lesson, Setup, Step, spoken
from gui.i18n import language, tr
from gui.lab import Annotate, Lab, unannotated
from gui.lessons.demonstration import Demonstration
from gui.lessons.narrator import Narrator
from gui.lessons.staging import display_of, unspoiled
from gui.state.origin import Origin


@dataclass(frozen=True)
class Home:
    """What the user had before the lesson."""

    origin: Origin
    layers: frozenset[str]
    view: str
    options: dict[str, Any]
    tool: str


@dataclass(eq=False, kw_only=True)
class Visit(Origin):
    """One opening of a step. The document holds it, so undo and a new window find their place."""

    lesson: Lesson
    index: int
    home: Home
    prediction: int | None = None
    """The index of the choice that the learner made."""
    revealed: bool = False
    """The answer is out."""

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_asking(self) -> bool:
        return self.step.question is not None and self.prediction is None and not self.revealed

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
        self.narrator.changed.connect(self._check_task)
        lab.document.stepped.connect(self._check_task)
        lab.document.replaced.connect(self._follow_origin)
        for signal in (self.changed, lab.document.lecture_changed, lab.document.replaced):
            signal.connect(self._follow_question)
        lab.annotation = self._annotation
        if isinstance(lab.document.origin, Visit):  # A new window, perhaps in another language.
            self.visit = lab.document.origin
            if self.visit.path is None:
                self.visit.name = _name(self.visit.lesson, self.visit.index)
            self.narrator.tell(self.visit.step)

    @property
    def count(self) -> int:
        return len(self.visit.lesson.steps if self.visit else self._lab.document.lecture.slides)

    @property
    def index(self) -> int | None:
        """Of the step or the slide on screen."""
        return self.visit.index if self.visit else self._lab.document.lecture.current

    def start(self, lesson: Lesson) -> None:
        self._open(lesson, 0)

    def go_to(self, index: int) -> None:
        if index == self.index or not 0 <= index < self.count:
            return
        if self.visit:
            self._open(self.visit.lesson, index)
        else:
            self._lab.document.go_to_slide(index)

    def step_by(self, steps: int) -> None:
        """From a scene that is on no slide, forwards is the first slide and backwards the last."""
        outside = -1 if steps > 0 else self.count
        self.go_to((outside if self.index is None else self.index) + steps)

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
            self._mark_saved(visit, visit.step.setup)
            self._lab.document.apply(tr("Restore the step"), visit.step.scene)
            self._stage(visit)
            self._follow_reveal()
            self.moved.emit()

    def predict(self, choice: int) -> None:
        if (visit := self.visit) and not visit.revealed:
            visit.prediction, visit.revealed = choice, visit.step.task is None
            self._follow_reveal()

    def show_me(self) -> None:
        visit = self.visit
        if visit is None or visit.step.question is None:
            return
        if task := visit.step.task:
            self._mark_saved(visit, task.solution)
            self._show_solution(visit.step, task.solution)
            self.demonstration.play(visit.step.scene, task.solution.scene)
        visit.revealed = True
        self._follow_reveal()

    def leave(self) -> None:
        if self.visit:
            self._lab.document.return_to(self.visit.home.origin)

    def _open(self, lesson: Lesson, index: int) -> None:
        self.demonstration.finish()
        step = lesson.steps[index]
        self._lab.document.open(
            Visit(
                _name(lesson, index),
                step.scene,
                step.scene,
                display=display_of(step, step.setup),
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
            view.tool.value,
        )

    def _follow_origin(self) -> None:
        origin, before = self._lab.document.origin, self.visit
        self.visit = origin if isinstance(origin, Visit) else None
        if self.visit:
            self._stage(self.visit)
        elif before:
            self._bring_back(before.home, origin)
        else:
            return
        self.narrator.tell(self.visit.step if self.visit else None)
        self.moved.emit()
        self.changed.emit()

    def _stage(self, visit: Visit) -> None:
        view, step = self._lab.view, visit.step
        display = display_of(step, step.setup, visit.revealed)
        if self._lab.document.scene.size != step.scene.size:  # rows mean other points by now
            display = replace(display, selection=(), ringed=())
        view.show(display)
        view.view_options.set(dict(display.options))
        view.tool.set("outlier")

    def _show_solution(self, step: Step, solution: Setup) -> None:
        view, display = self._lab.view, display_of(step, solution)
        view.layers.set(display.layers or frozenset())
        view.round.set(display.round)
        view.view_options.set(dict(display.options))
        view.vary.set(display.vary)

    def _bring_back(self, home: Home, origin: Origin) -> None:
        """Whether by leaving, by undo or by opening something else."""
        view = self._lab.view
        view.tool.set(home.tool)
        if origin.display.view is None:
            view.view.set(home.view)
            view.view_options.set({**home.options, **origin.display.options})
        if origin.display.layers is None:
            view.layers.set(home.layers)

    def _mark_saved(self, visit: Visit, setup: Setup) -> None:
        """The lesson can give this scene again, so it is not unsaved work."""
        if visit.path is None:
            visit.saved = setup.scene

    def _check_task(self) -> None:
        """Give the answer once the task is done and the learner has let go."""
        visit, telling = self.visit, self.narrator.telling
        if visit is None or telling is None:
            return
        at_rest = self.narrator.current and not self._lab.document.in_gesture
        if telling.done and at_rest and not visit.revealed:
            visit.revealed = True
            self._follow_reveal()
        else:
            self.changed.emit()

    def _follow_reveal(self) -> None:
        """The hidden fit, and the words, depend on whether the answer is out."""
        if visit := self.visit:
            marks = self._lab.view.marks
            marks.set(replace(marks.value, hide_fit=visit.step.hide_fit and not visit.revealed))
        self.changed.emit()

    def _follow_question(self) -> None:
        document = self._lab.document
        slide = document.slide
        on_question = bool(
            slide and slide.kind == "question" and slide.scene is document.origin.opened
        )
        self._lab.view.asking.set(self.visit.is_asking if self.visit else on_question)

    def _annotation(self) -> Annotate:
        return unspoiled if isinstance(self._lab.document.origin, Visit) else unannotated


def _name(lesson: Lesson, index: int) -> str:
    return tr("{lesson}, step {k}").format(lesson=spoken(lesson.title, language()), k=index + 1)
