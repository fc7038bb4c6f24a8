"""Every way in for a scene or a table: the file dialog, recent files, a drop and a paste."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.files.causes import FileCause
from engine.files.choice import Choice
from engine.files.importing import reading_of
from engine.files.labels_file import which_holds_labels
from engine.files.opening import Ambiguous, Opened, read_sheets
from engine.files.sheet import Sheet
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from engine.settings import gamma_scale
from gui.commands.dialogs import ask_open_path
from gui.commands.recent_files import RecentFilesMenu
from gui.i18n import explain, skipped_text, tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.chooser import Chooser, Tables
from gui.panels.import_text import guessed_encoding_text, question_text
from gui.panels.widgets import action
from gui.state.origin import Origin
from gui.state.preferences import last_folder, remember_file
from gui.state.sources import Source
from gui.state.worker import Worker

T = TypeVar("T")

DATA_FILES = (
    "*.svmlab *.csv *.tsv *.tab *.txt *.dat *.data *.xlsx *.xls *.ods *.arff *.libsvm "
    "*.mat *.npy *.npz *.png"
)
CURED_BY_OTHER_COLUMNS = (
    FileCause.NOT_A_NUMBER,
    FileCause.UNCLEAR_NUMBER,
    FileCause.NO_COMPLETE_ROW,
)
CURED_BY_LABELS = (FileCause.NO_LABELS, FileCause.LABEL_COUNT, FileCause.IN_LABELS_FILE)


def origin_of(source: Source, opened: Opened) -> Origin:
    """Pasted cells are in no file, so they are unsaved work from the start."""
    saved = opened.scene if source.file else None
    reading = reading_of(opened)
    table = replace(source, choice=reading.choice, reading=reading) if reading else None
    shown = opened.display, table, opened.lecture, opened.digest
    return Origin(source.name, opened.scene, saved, source.scene_file, *shown)


class OpenCommands(QObject):
    chooser_closed = Signal()

    def __init__(self, lab: Lab, window: QWidget, banner: Banner) -> None:
        super().__init__(window)
        self._lab, self._window, self._banner = lab, window, banner
        self.worker = Worker("reader", self)

        keys = QKeySequence.StandardKey
        self.new = action(self, tr("&New empty scene"), self._new, keys=keys.New)
        self.open = action(
            self,
            tr("&Open…"),
            self._ask_file,
            tip=tr("Open a scene, or a table of your own data"),
            keys=keys.Open,
        )
        self.paste = action(
            self,
            tr("&Paste cells as a new scene"),
            self._paste,
            tip=tr("Copy two columns of numbers and a column of labels in a spreadsheet first"),
            keys=keys.Paste,
        )
        self.choose = action(
            self,
            tr("&Choose columns…"),
            self._choose_again,
            tip=tr("Open other columns or classes of the same table"),
            keys="Ctrl+Shift+O",
        )
        self.recent = RecentFilesMenu(window, self.open_file)
        lab.document.replaced.connect(self._follow_origin)
        self._follow_origin()

        window.setAcceptDrops(True)
        for box in window.findChildren(QLineEdit):
            box.setAcceptDrops(False)  # it would take a dropped file's name as typing

    def open_file(self, path: Path) -> None:
        self._read(Source.of(path))

    def announce(self, source: Source, opened: Opened) -> None:
        if source.file:
            remember_file(source.file)
        text = tr("Opened {name}") if source.file else tr("Pasted the cells as a new scene")
        self._lab.told.emit(text.format(name=source.name))
        remarks = [skipped_text(opened.skipped)] if opened.skipped else []
        reading = reading_of(opened)
        if reading and reading.guessed_encoding:
            text = " ".join([guessed_encoding_text(reading), *remarks])
            self._banner.say(text, tr("Change the encoding…"), self._choose_again)
        elif remarks:
            self._banner.say(remarks[0])

    def ask_about(self, source: Source, question: Ambiguous) -> None:
        self.show_chooser(source, question.sheets, question.guess, question_text(question))

    def show_chooser(
        self, source: Source, sheets: Sequence[Sheet], start: Choice, question: str = ""
    ) -> None:
        def show(opened: Opened) -> None:
            self._show(source, opened)
            self.chooser_closed.emit()

        self._lab.told.emit("")
        tables = Tables(replace(source, choice=start), sheets)
        chooser = Chooser(self._window, self._lab.view.theme, tables, question)
        chooser.chosen.connect(show)
        chooser.rejected.connect(self.chooser_closed)
        chooser.labels_file.clicked.connect(
            lambda: self._ask_labels(chooser, source, chooser.take_labels_from)
        )
        chooser.open()

    def take_drop(self, event: QDropEvent) -> None:
        """Accept files that are dragged over the window, and open them when they are dropped."""
        files = _files_in(event.mimeData())
        event.setAccepted(bool(files))
        if files:
            # A move would tell the file manager to delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            if event.type() == QEvent.Type.Drop:
                self._open_one_of(files)

    def _new(self) -> None:
        self._lab.document.open(Origin.of(tr("Untitled"), Scene.of()))

    def _ask_file(self) -> None:
        title = tr("Open a scene or a table")
        ask_open_path(self._window, title, _filters(), last_folder(), self.open_file)

    def _ask_labels(self, parent: QWidget, source: Source, take: Callable[[Path], object]) -> None:
        title = tr("Open the labels for {name}").format(name=source.name)
        folder = source.file.parent if source.file else last_folder()
        ask_open_path(parent, title, _filters(), folder, take)

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (files := _files_in(data)):
            self._open_one_of(files)
        elif data and data.text().strip():
            self._read(Source(tr("Pasted cells"), data.text()))
        else:
            self._banner.say(tr("There are no cells to paste. Copy some in a spreadsheet first."))

    def _open_one_of(self, files: list[Path]) -> None:
        if len(files) == 1:
            self.open_file(files[0])
        elif len(files) == 2:
            self._start(Source.of(files[0]), partial(_points_with_labels, files), self._read)
        else:
            self._banner.say(explain(Refusal(FileCause.TWO_TABLES)))

    def _choose_again(self) -> None:
        document = self._lab.document
        if source := document.origin.table:
            model = asdict(document.scene.settings)
            if model["gamma"] == gamma_scale(document.origin.opened.training.points):
                del model["gamma"]  # other columns have another scale
            self._read_table(replace(source, model=model))

    def _read(self, source: Source) -> None:
        self._start(source, source.open, partial(self._show, source))

    def _read_table(self, source: Source) -> None:
        self._start(
            source, source.sheets, lambda sheets: self.show_chooser(source, sheets, source.choice)
        )

    def _read_with_labels(self, source: Source, labels: Path) -> None:
        self._read(replace(source, choice=replace(source.choice, labels_file=labels)))

    def _start(
        self, source: Source, read: Callable[[Checkpoint], T], done: Callable[[T], object]
    ) -> None:
        self._lab.told.emit(tr("Reading {name}…").format(name=source.name))
        self.worker.cancel()
        self.worker.enqueue(read, done, partial(self._refuse, source))

    def _follow_origin(self) -> None:
        self.worker.cancel()  # a slow file must not replace what was opened after it
        self.choose.setEnabled(self._lab.document.origin.table is not None)

    def _show(self, source: Source, opened: Opened) -> None:
        self._lab.document.open(origin_of(source, source.with_model(opened)))
        self.announce(source, opened)

    def _refuse(self, source: Source, refusal: Refusal) -> None:
        if isinstance(refusal, Ambiguous):
            self.ask_about(source, refusal)
            return
        self._lab.told.emit("")
        template = (
            tr("{name} was not opened. {cause}")
            if source.file
            else tr("Nothing was pasted. {cause}")
        )
        text = template.format(name=source.name, cause=question_text(refusal) or explain(refusal))
        if refusal.cause in CURED_BY_LABELS:
            take = partial(self._read_with_labels, source)
            ask = partial(self._ask_labels, self._window, source, take)
            self._banner.say(text, tr("Labels from another file…"), ask)
        elif refusal.cause in CURED_BY_OTHER_COLUMNS:
            self._banner.say(text, tr("Choose columns…"), partial(self._read_table, source))
        else:
            self._banner.say(text)


def _filters() -> list[str]:
    """All files come first: LIBSVM files, for one, have no extension."""
    return [tr("All files") + " (*)", tr("Scenes and tables") + f" ({DATA_FILES})"]


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _points_with_labels(files: list[Path], checkpoint: Checkpoint) -> Source:
    """Two files that came together, in either order."""
    place = None
    with suppress(Refusal):
        place = which_holds_labels([read_sheets(file, checkpoint=checkpoint)[0] for file in files])
    if place is None:
        raise Refusal(FileCause.TWO_TABLES)
    return replace(Source.of(files[1 - place]), choice=Choice(labels_file=files[place]))
