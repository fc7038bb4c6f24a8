"""The Lessons menu, and the keys that move through a lesson."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMainWindow, QMenu

from engine.lecture import Lecture, Slide
from engine.lessons import BUILT_IN, load_lesson
from engine.lessons.lesson import Lesson, spoken
from engine.refusal import Checkpoint, Refusal
from gui.commands.dialogs import ask_open_path
from gui.commands.exports import ExportCommands
from gui.export.choices import Choices
from gui.export.file_names import deck_name
from gui.export.request import Request
from gui.export.subject import Subject
from gui.i18n import counted, explain, language, tr
from gui.lab import Lab
from gui.lessons.opening import ready_to_play
from gui.lessons.panel import LessonPanel
from gui.lessons.player import Player
from gui.panels.widgets import action, menu_text
from gui.state.preferences import preferences
from gui.state.worker import Worker

FOLDER_KEY = "lessons/folder"


class LessonCommands(QObject):
    paged = Signal(int)
    """Page Up or Page Down was pressed, and there are neither steps nor slides."""

    def __init__(self, lab: Lab, window: QMainWindow, exporter: ExportCommands) -> None:
        super().__init__(window)
        self._lab, self._window, self._exporter = lab, window, exporter
        self.player = Player(lab, self)
        self._reading = Worker("lesson file", self)
        self._reading.refused.connect(self._refuse_lesson)
        self._make_actions()
        controls = (self.previous, self.restore, self.show_me, self.next)
        self.panel = LessonPanel(self.player, lab.view.theme, self.leave, controls)
        self.steps = QMenu(tr("&Go to step"), window)
        self.steps.aboutToShow.connect(self._list_steps)
        self.player.moved.connect(self._enable)
        self._enable()

    def begin(self, name: str, model: Mapping[str, Any]) -> None:
        """At launch: before the first frame, so that nothing else flashes up."""
        try:
            self.player.start(_read(name, model))
        except Refusal as refusal:
            self._refuse_lesson(refusal)

    def start(self, name: str | Path) -> None:
        self._reading.enqueue(lambda checkpoint: _read(name, {}), self.player.start)

    def _make_actions(self) -> None:
        player = self.player
        titles = tr("The &widest street"), tr("Outliers and the &ramp loss")
        self.built_in = {
            name: action(self, title, partial(self.start, name))
            for name, title in zip(BUILT_IN, titles, strict=True)
        }
        self.open = action(self, tr("&Open a lesson file…"), self._ask_file)
        self.previous = action(
            self,
            tr("&Previous slide, step or round"),
            partial(self._page, -1),
            keys="PgUp; P",
            icon="chevron-left",
        )
        self.next = action(
            self,
            tr("&Next slide, step or round"),
            partial(self._page, 1),
            keys="PgDown; N",
            icon="chevron-right",
        )
        self.restore = action(
            self,
            tr("R&estore the step"),
            player.restore,
            tip=tr("Put the step back as it began"),
            keys="R",
            icon="restore",
        )
        self.show_me = action(
            self,
            tr("&Show me"),
            player.show_me,
            tip=tr("Do the task for me, and give the answer"),
            keys="Shift+R",
            icon="lightbulb-on-outline",
        )
        self.leave = action(
            self,
            tr("&Leave the lesson"),
            player.leave,
            tip=tr("Leave the lesson, and go back to your own scene"),
            icon="close",
        )
        self.previous.setIconText(tr("Back"))
        self.next.setIconText(tr("Next"))
        self.restore.setIconText(tr("Restore"))
        self.copy_step = action(
            self,
            tr("&Copy this step to my slides"),
            partial(self._copy, whole=False),
            tip=tr("Add this step, and its answer, to the end of your own slides"),
        )
        self.copy_lesson = action(
            self,
            tr("Copy the w&hole lesson to my slides"),
            partial(self._copy, whole=True),
            tip=tr(
                "Add every step to the end of your own slides, to change and present as you like"
            ),
        )
        self.exports = [
            action(self, title, partial(self._ask_deck, suffix, handout))
            for title, suffix, handout in (
                (tr("Export the lesson to PowerPoint…"), ".pptx", False),
                (tr("Export the lesson as a PDF…"), ".pdf", False),
                (tr("Export a handout, without the answers…"), ".pdf", True),
            )
        ]

    def _page(self, by: int) -> None:
        if self.player.count == 0:
            self.paged.emit(by)
        elif by > 0 and self.panel.presenting:
            self.player.advance()
        else:
            self.player.step_by(by)

    def _enable(self) -> None:
        visit = self.player.visit
        copies = (self.copy_step, self.copy_lesson)
        for each in (self.restore, self.leave, self.steps.menuAction(), *copies, *self.exports):
            each.setEnabled(visit is not None)
        self.previous.setEnabled(visit is None or visit.index > 0)
        is_last = visit is not None and visit.index == len(visit.lesson.steps) - 1
        self.show_me.setEnabled(bool(visit and visit.step.question))
        # On the last step a clicker may still have the answer to give.
        self.next.setEnabled(not is_last or self.show_me.isEnabled())

    def _list_steps(self) -> None:
        self.steps.clear()
        if visit := self.player.visit:
            for index, step in enumerate(visit.lesson.steps):
                title = f"{index + 1}. {menu_text(spoken(step.title, language()))}"
                go = action(self.steps, title, partial(self.player.go_to, index), checkable=True)
                go.setChecked(index == visit.index)
                self.steps.addAction(go)

    def _ask_file(self) -> None:
        def chosen(path: Path) -> None:
            preferences().setValue(FOLDER_KEY, str(path.parent))
            self.start(path)

        folder = Path(str(preferences().value(FOLDER_KEY, Path.home())))
        filters = [tr("Lessons (*.toml)"), tr("All files (*)")]
        ask_open_path(self._window, tr("Open a lesson file"), filters, folder, chosen)

    def _copy(self, whole: bool) -> None:
        visit = self.player.visit
        assert visit
        lesson, step = visit.lesson, visit.step

        def slides(checkpoint: Checkpoint) -> list[Slide]:
            from gui.lessons.slides import lesson_slides, step_slides

            return lesson_slides(lesson, checkpoint) if whole else [*step_slides(step, checkpoint)]

        self._reading.enqueue(slides, self._add_slides)

    def _add_slides(self, slides: list[Slide]) -> None:
        with self._lab.warning_if_refused():
            self._lab.document.add_slides(slides)
            self._lab.told.emit(counted(len(slides), tr("Added {n} slide"), tr("Added {n} slides")))

    def _ask_deck(self, suffix: str, handout: bool) -> None:
        assert self.player.visit
        lesson = self.player.visit.lesson
        request = Request(layout="deck", style=Choices.remembered().deck_style, handout=handout)
        progress = self._exporter.progress.advanced.emit

        def write(path: Path, checkpoint: Checkpoint) -> list[Path]:
            from gui.export.saving import save
            from gui.lessons.slides import lesson_slides

            slides = tuple(lesson_slides(lesson, checkpoint))
            subject = Subject(slides[0].scene, slides[0].display, Lecture(slides), lesson.files)
            return save(path, subject, request, checkpoint, progress)

        self._exporter.save_with(deck_name(lesson.name, handout), suffix, write)

    def _refuse_lesson(self, refusal: Refusal) -> None:
        self._lab.warned.emit(
            tr("The lesson was not opened. {cause}").format(cause=explain(refusal))
        )


def _read(name: str | Path, model: Mapping[str, Any]) -> Lesson:
    return ready_to_play(load_lesson(name), model)
