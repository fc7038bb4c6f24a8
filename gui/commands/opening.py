"""Every way in for a scene or a table: the file dialog, recent files, a drop and a paste."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu, QWidget

from engine.files.causes import FileCause
from engine.files.choice import NO_CHOICE, Choice
from engine.files.opening import Ambiguous, Opened, best_guess
from engine.files.sheet import Sheet
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from gui.commands.dialogs import file_dialog
from gui.i18n import explain, skipped_text, tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.chooser import Chooser
from gui.panels.widgets import action, menu_text
from gui.state.document import Origin
from gui.state.preferences import last_folder, recent_files, remember_file, set_recent_files
from gui.state.sources import Source
from gui.state.worker import Job, Worker

DATA_FILES = "*.svmlab *.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.arff *.libsvm *.png"
CURED_BY_OTHER_COLUMNS = (
    FileCause.NOT_A_NUMBER,
    FileCause.UNCLEAR_NUMBER,
    FileCause.NO_COMPLETE_ROW,
)
DROP_EVENTS = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def origin_of(source: Source, opened: Opened) -> Origin:
    """Pasted cells are in no file, so they are unsaved work from the start."""
    saved = opened.scene if source.file else None
    table = source if source.is_table else None
    return Origin(source.name, opened.scene, saved, source.scene_file, opened.display, table)


class OpenCommands(QObject):
    chooser_closed = Signal()

    def __init__(self, lab: Lab, window: QWidget, banner: Banner) -> None:
        super().__init__(window)
        self._lab, self._window, self._banner = lab, window, banner
        self._reading = Source("", "")
        self.worker = Worker("reader")
        self.worker.produced.connect(self._arrive)
        self.worker.refused.connect(self._refuse)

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
        self.recent = QMenu(tr("Open &recent"), window, toolTipsVisible=True)
        self.recent.aboutToShow.connect(self._list_recent)
        lab.document.replaced.connect(self._follow_origin)
        self._follow_origin()

        window.setAcceptDrops(True)
        window.installEventFilter(self)
        for box in window.findChildren(QLineEdit):
            box.setAcceptDrops(False)  # it would take a dropped file's name as typing

    def open_file(self, path: Path) -> None:
        self._read(Source.of(path))

    def announce(self, source: Source, opened: Opened) -> None:
        if source.file:
            remember_file(source.file)
        text = tr("Opened {name}") if source.file else tr("Pasted the cells as a new scene")
        self._lab.told.emit(text.format(name=source.name))
        if opened.skipped:
            self._banner.say(skipped_text(opened.skipped))

    def show_chooser(self, source: Source, sheets: Sequence[Sheet], start: Choice) -> None:
        def show(choice: Choice, opened: Opened) -> None:
            self._show(replace(source, choice=choice), opened)
            self.chooser_closed.emit()

        chooser = Chooser(self._window, self._lab.view.theme, source.name, sheets, start)
        chooser.chosen.connect(show)
        chooser.rejected.connect(self.chooser_closed)
        chooser.open()

    def shutdown(self) -> None:
        self.worker.shutdown()
        for chooser in self._window.findChildren(Chooser):
            chooser.worker.shutdown()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in DROP_EVENTS or not isinstance(event, QDropEvent):
            return False
        files = _files_in(event.mimeData())
        event.setAccepted(bool(files))
        if files:
            # A move would tell the file manager to delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            if event.type() == QEvent.Type.Drop:
                self._open_one_of(files)
        return True

    def _new(self) -> None:
        self._lab.document.open(Origin.of(tr("Untitled"), Scene.of()))

    def _ask_file(self) -> None:
        dialog = file_dialog(self._window, tr("Open a scene or a table"), last_folder())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        # All files come first: LIBSVM files, for one, have no extension.
        dialog.setNameFilters(
            [tr("All files") + " (*)", tr("Scenes and tables") + f" ({DATA_FILES})"]
        )
        dialog.fileSelected.connect(lambda name: self.open_file(Path(name)))
        dialog.open()

    def _list_recent(self) -> None:
        self.recent.clear()
        paths = recent_files()
        names = [path.name for path in paths]
        for path in paths:
            text = path.name if names.count(path.name) == 1 else f"{path.name} — {path.parent}"
            item = action(self.recent, menu_text(text), partial(self.open_file, path))
            item.setToolTip(f"<nobr>{escape(str(path))}</nobr>")
            self.recent.addAction(item)
        self.recent.addSeparator()
        clear = action(self.recent, tr("&Clear this list"), partial(set_recent_files, []))
        clear.setEnabled(bool(paths))
        self.recent.addAction(clear)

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
        else:
            self._banner.say(tr("The lab opens one file at a time."))

    def _choose_again(self) -> None:
        document = self._lab.document
        if source := document.origin.table:
            model = asdict(document.scene.settings)
            self._read_table(replace(source, model=model), document.origin.opened)

    def _read(self, source: Source) -> None:
        self._start(source, lambda checkpoint: [source.open(checkpoint)])

    def _read_table(self, source: Source, shown: Scene | None = None) -> None:
        self._start(source, partial(_table_and_choice, source, shown or Scene.of()))

    def _start(self, source: Source, job: Job) -> None:
        self._reading = source
        self._lab.told.emit(tr("Reading {name}…").format(name=source.name))
        self.worker.cancel()
        self.worker.submit(job)

    def _follow_origin(self) -> None:
        self.worker.cancel()  # a slow file must not replace what was opened after it
        self.choose.setEnabled(self._lab.document.origin.table is not None)

    def _arrive(self, result: Opened | tuple[Sequence[Sheet], Choice]) -> None:
        if isinstance(result, Opened):
            self._show(self._reading, result)
        else:
            self._lab.told.emit("")
            self.show_chooser(self._reading, *result)

    def _show(self, source: Source, opened: Opened) -> None:
        self._lab.document.open(origin_of(source, source.with_model(opened)))
        self.announce(source, opened)

    def _refuse(self, refusal: Refusal) -> None:
        source = self._reading
        if isinstance(refusal, Ambiguous):
            self._arrive((refusal.sheets, refusal.guess))
            return
        self._lab.told.emit("")
        text = (
            tr("{name} was not opened. {cause}")
            if source.file
            else tr("Nothing was pasted. {cause}")
        )
        choose = partial(self._read_table, source)
        self._banner.say(
            text.format(name=source.name, cause=explain(refusal)),
            tr("Choose columns…"),
            choose if refusal.cause in CURED_BY_OTHER_COLUMNS else None,
        )


def _files_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _table_and_choice(
    source: Source, shown: Scene, checkpoint: Checkpoint
) -> Iterator[tuple[Sequence[Sheet], Choice]]:
    """Start from what is shown. Columns chosen on the command line are known by their names."""
    sheets = source.sheets(checkpoint)
    named = Choice(*shown.axis_names)
    by_name = [replace(named, classes=shown.class_names), named]
    for choice in by_name if source.choice == NO_CHOICE else [source.choice]:
        with suppress(Refusal):
            yield sheets, best_guess(sheets, choice)
            return
    yield sheets, NO_CHOICE
