"""The Slides menu, and the strip that it works on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMenu, QPlainTextEdit, QWidget

from engine.files.opening import open_file
from engine.lecture import Kind, Slide
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from gui.commands.dialogs import file_dialog
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.widgets import action, add_groups
from gui.slides.editor import SlideEditor
from gui.slides.strip import SlideStrip
from gui.state.origin import Origin
from gui.state.preferences import last_folder
from gui.state.worker import Worker


class SlideCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget, is_view_enlarged: Callable[[], bool]) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self.editor = SlideEditor(lab, self)
        self._reader = Worker("slides from files", self)
        self._reader.refused.connect(self._refuse)
        self._make_actions(is_view_enlarged)
        self.menu = QMenu(window)
        self._add_slide_actions(self.menu)
        self.strip = SlideStrip(lab, window, self.editor, self.update, self.menu)
        document = lab.document
        for signal in (document.stepped, *(part.changed for part in lab.view.saved_parts)):
            signal.connect(self._enable)
        self._enable()

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.add, self.add_from_files])
        self._add_slide_actions(menu)
        menu.addSeparator()
        menu.addMenu(self.strip.aside.menu())
        menu.addAction(self.new_lecture)

    def _make_actions(self, is_view_enlarged: Callable[[], bool]) -> None:
        editor = self.editor

        def on_slide(
            text: str, run: Callable[[int], object], tip: str = "", keys: str | None = None
        ) -> QAction:
            return action(self, text, lambda: run(editor.lecture.current or 0), tip=tip, keys=keys)

        self.add = action(
            self,
            tr("&Add slide"),
            lambda: editor.add(with_view=is_view_enlarged()),
            tip=tr("Keep what is on screen as a slide"),
            keys="Ctrl+Shift+N",
        )
        self.add.setIconText("+ " + self.add.iconText())
        self.add_from_files = action(
            self,
            tr("Add slides from &files…"),
            self._ask_files,
            tip=tr("Add the slides of other lectures, and a slide for each saved scene"),
        )
        self.update = action(
            self,
            tr("&Update slide"),
            editor.update,
            tip=tr("Put what is on screen on the current slide"),
            keys="Ctrl+U",
        )
        self.revert = on_slide(
            tr("Go &back to the slide as kept"),
            self._lab.document.go_to_slide,
            tr("Your changes are set aside, not lost"),
        )
        self.duplicate = on_slide(tr("&Duplicate slide"), editor.duplicate, keys="Ctrl+Shift+D")
        self.delete = on_slide(tr("De&lete slide"), editor.delete)
        self.earlier = on_slide(
            tr("Move &earlier"), lambda k: editor.move(k, k - 1), keys="Ctrl+Shift+Left"
        )
        self.later = on_slide(
            tr("Move la&ter"), lambda k: editor.move(k, k + 1), keys="Ctrl+Shift+Right"
        )
        self.join = on_slide(tr("&Join with the next, as before and after"), editor.join)
        self.join_previous = on_slide(
            tr("Join with the pre&vious, as before and after"), lambda k: editor.join(k - 1)
        )
        self.split = on_slide(tr("&Split before from after"), editor.split)
        self.words = action(
            self,
            tr("&Words on the slide…"),
            self._ask_words,
            tip=tr("A question, an answer or a formula, beside the figure"),
        )
        self.hide_fit: QAction = action(
            self,
            tr("Hide the fit, to ask a &question"),
            lambda: editor.hide_fit(self.hide_fit.isChecked()),
            tip=tr("The slide shows only the points"),
            checkable=True,
        )
        kinds: dict[Kind, str] = {
            "title": tr("This is the t&itle slide"),
            "answer": tr("This is an a&nswer: leave it out of a handout"),
        }
        self.kinds = {
            kind: action(self, text, partial(self._toggle_kind, kind), checkable=True)
            for kind, text in kinds.items()
        }
        self.new_lecture = action(
            self,
            tr("Start a new le&cture"),
            self._start_anew,
            tip=tr("An empty scene with no slides. Undo comes back to these"),
        )

    def _add_slide_actions(self, menu: QMenu) -> None:
        add_groups(
            menu,
            (self.update, self.revert),
            (self.duplicate, self.delete, self.earlier, self.later),
            (self.join_previous, self.join, self.split),
            (self.words, self.hide_fit, *self.kinds.values()),
        )

    def _enable(self) -> None:
        lecture, slide = self.editor.lecture, self._lab.document.slide
        index, changed = lecture.current or 0, self.editor.has_changes

        def joins(first: int) -> bool:
            pair = lecture.slides[max(first, 0) : first + 2]
            return len(pair) == 2 and not any(each.has_panels for each in pair)

        allowed = {
            **dict.fromkeys((self.duplicate, self.delete, self.words, *self.kinds.values()), True),
            **dict.fromkeys((self.update, self.revert), changed),
            self.earlier: index > 0,
            self.later: index + 1 < len(lecture.slides),
            self.join_previous: joins(index - 1),
            self.join: joins(index),
            self.split: bool(slide and slide.display.before),
        }
        for each, is_allowed in allowed.items():
            each.setEnabled(slide is not None and is_allowed)
        for kind, choice in self.kinds.items():
            choice.setChecked(slide is not None and slide.kind == kind)
        # A hidden fit can outlast its slide. In a lesson, the step decides.
        hidden = self._lab.view.marks.value.hide_fit
        in_lesson = self._lab.document.origin.is_exercise
        self.hide_fit.setEnabled((slide is not None or hidden) and not in_lesson)
        self.hide_fit.setChecked(hidden)
        self.new_lecture.setEnabled(bool(lecture))
        if changed != self.strip.list.has_changes:
            self.strip.list.has_changes = changed
            self.strip.list.viewport().update()

    def _toggle_kind(self, kind: Kind) -> None:
        self.editor.set_kind(kind if self.kinds[kind].isChecked() else "figure")

    def _ask_words(self) -> None:
        slide = self._lab.document.slide
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(tr("Words on the slide"))
        dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput)
        dialog.setLabelText(tr("Write **bold** between stars, and a `formula` on its own line."))
        for box in dialog.findChildren(QPlainTextEdit):
            box.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        dialog.setTextValue(slide.text if slide else "")
        dialog.textValueSelected.connect(lambda text: self.editor.edit(text=text.strip()))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _start_anew(self) -> None:
        self._lab.document.open(Origin.of(tr("Untitled"), Scene.of()), alone=True)

    def _ask_files(self) -> None:
        dialog = file_dialog(self._window, tr("Add slides from files"), last_folder())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.setNameFilter(tr("Scenes") + " (*.svmlab *.png)")
        dialog.filesSelected.connect(self._read_files)
        dialog.open()

    def _read_files(self, names: list[str]) -> None:
        self._reader.enqueue(partial(_slides_in, names), self._add_read)

    def _add_read(self, slides: list[Slide]) -> None:
        try:
            self._lab.document.add_slides(slides)
        except Refusal as refusal:
            self._refuse(refusal)

    def _refuse(self, refusal: Refusal) -> None:
        self._lab.warned.emit(tr("No slides were added. {cause}").format(cause=explain(refusal)))


def _slides_in(names: list[str], checkpoint: Checkpoint) -> list[Slide]:
    slides: list[Slide] = []
    for name in names:
        opened = open_file(Path(name), checkpoint=checkpoint)
        slides += opened.lecture.slides or [Slide(opened.scene, opened.display)]
    return slides
