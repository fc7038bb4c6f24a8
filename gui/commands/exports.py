"""Taking the figure away: copy, save and export. The exporters are imported when first used."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from engine.refusal import Checkpoint, Refusal
from gui.commands.dialogs import ask, ask_save_path, ending_in, write_with_suffix
from gui.export.choices import Choices
from gui.export.drag_recorder import DragRecorder
from gui.export.file_names import (
    deck_name,
    existing_series,
    leftovers_text,
    names_text,
    next_numbered,
)
from gui.export.options_form import table_titles
from gui.export.progress import ExportProgress
from gui.export.request import PICTURES, PLOT, Request
from gui.export.subject import Subject
from gui.i18n import counted, explain, tr
from gui.lab import Lab
from gui.panels.widgets import action
from gui.state.worker import Worker

if TYPE_CHECKING:
    from gui.export.clipboard import Clip
    from gui.export.dialog import ExportDialog


class ExportCommands(QObject):
    def __init__(self, lab: Lab, window: QMainWindow) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self.choices = Choices.remembered()
        self.dialog: ExportDialog | None = None
        self._deck_was_offered = False
        self.recorder = DragRecorder(lab.document, self)
        # Two, so that a copy in mid-lecture never waits for a deck.
        self._quick, self._long = Worker("quick export", self), Worker("export", self)
        self._quick.refused.connect(self._complain)
        self._long.refused.connect(self._complain)
        self.progress = ExportProgress(self._quick, self._long)
        window.statusBar().addPermanentWidget(self.progress)
        self._make_actions()

    def save_with(
        self, name: str, suffix: str, work: Callable[[Path, Checkpoint], list[Path]]
    ) -> None:
        """Ask for a file, and run `work` as a long export. It returns the files that it wrote."""
        self._ask_file(
            name, suffix, lambda path: self._long.enqueue(partial(work, path), self._tell_saved)
        )

    def _show_deck_dialog(self) -> None:
        self._show_dialog()
        assert self.dialog
        self.dialog.form.choose_deck()

    def _make_actions(self) -> None:
        self.copy = action(
            self,
            tr("Cop&y figure"),
            lambda: self._copy_figure(self._quick_request(PLOT)),
            tip=tr("Copy the plot as a picture, ready for a slide"),
            keys=QKeySequence.StandardKey.Copy,
            icon="content-copy",
        )
        self.copy_view = action(
            self,
            tr("Copy the open &view"),
            lambda: self._copy_figure(self._quick_request(self._lab.view.view.value or PLOT)),
            tip=tr("Copy the figure of the open view as a picture"),
            keys="Ctrl+Shift+C",
        )
        self.copy_code = action(
            self,
            tr("Copy as Python"),
            partial(self._copy_code, ".py"),
            tip=tr(
                "Copy scikit-learn and matplotlib code that holds the points and draws this fit"
            ),
        )
        self.copy_table = {
            view: action(
                self,
                title,
                partial(self._copy_table, view, ""),
                tip=tr("Copy this table, to paste into a spreadsheet or a slide"),
            )
            for view, title in table_titles().items()
        }
        self.export = action(
            self,
            tr("&Export…"),
            self._show_dialog,
            tip=tr("Save a picture, an animation, a deck or a table"),
            keys="Ctrl+E",
            icon="tray-arrow-down",
        )
        self.export.setIconText(tr("Export"))
        self.export_deck = action(
            self,
            tr("Export the &deck…"),
            self._show_deck_dialog,
            tip=tr("Save your slides as PowerPoint, as a PDF or as numbered pictures"),
        )
        self.numbered = action(
            self,
            tr("Save next &figure"),
            self._save_numbered,
            tip=tr("Save the plot as the next numbered file in the export folder, with no dialog"),
            keys="Ctrl+Shift+E",
        )
        self.screenshot = action(
            self,
            tr("Save a screens&hot…"),
            self._save_screenshot,
            tip=tr("Save a picture of the whole window"),
            keys="Ctrl+Shift+P",
        )
        self.save_points = action(
            self,
            tr("Save the &points…"),
            lambda: self._ask_and_save("points", ".csv", Request()),
            tip=tr("Save the points as CSV, each with its f(x), margin, α and role"),
        )
        self.show_folder = action(
            self,
            tr("Show the export fol&der"),
            lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self.choices.export_folder)),
            tip=tr("The folder of the last export, where numbered figures go"),
        )

    def _subject(self) -> Subject:
        return Subject.of(self._lab, self.recorder.last)

    def _quick_request(self, view: str) -> Request:
        """In the look that the dialog last had. `self.choices` may hold a size that is refused."""
        choices = Choices.remembered()
        return Request(
            view,
            style=choices.style,
            legend=choices.legend,
            table=view in choices.with_table,
            share_imported=bool(self.dialog and self.dialog.shares_imported),
        )

    def _show_dialog(self) -> None:
        if self.dialog is None:
            from gui.export.dialog import ExportDialog

            self.dialog = ExportDialog(self._lab, self._window, self.choices, self._subject)
            self.dialog.save_asked.connect(self._save_as_chosen)
            self.dialog.copy_asked.connect(self._copy_as_chosen)
        # Once, so that a format chosen afterwards stays.
        if self._lab.document.lecture.slides and not self._deck_was_offered:
            self._deck_was_offered = True
            self.dialog.form.choose_deck()
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def _copy_as_chosen(self) -> None:
        assert self.dialog
        request = self.dialog.request()
        if self.choices.kind == "code":
            self._copy_code(self.choices.suffix)
        elif self.choices.kind == "table":
            self._copy_table(request.view, self.choices.suffix)
        else:
            self._copy_figure(request)
        self.dialog.accept()

    def _save_as_chosen(self) -> None:
        assert self.dialog
        request, saved = self.dialog.request(), self._lab.document.owner.path
        if self.choices.kind == "deck":
            name = deck_name(saved.stem if saved else "deck", request.handout)
        else:
            name = self.choices.file_name
        self._ask_and_save(name, self.choices.suffix, request)

    def _copy_figure(self, request: Request) -> None:
        from gui.export.clipboard import figure_clip

        work = partial(figure_clip, self._subject(), request)
        self._quick.enqueue(work, partial(self._put_on_clipboard, tr("Copied the figure")))

    def _copy_table(self, view: str, suffix: str) -> None:
        from gui.export.clipboard import text_clip

        work = partial(text_clip, self._subject(), view, suffix)
        self._quick.enqueue(work, partial(self._put_on_clipboard, tr("Copied the table")))

    def _copy_code(self, suffix: str) -> None:
        from gui.export.clipboard import text_clip

        work = partial(text_clip, self._subject(), PLOT, suffix)
        self._quick.enqueue(
            work, partial(self._put_on_clipboard, tr("Copied the code, with its points"))
        )

    def _put_on_clipboard(self, remark: str, clip: "Clip") -> None:
        clip.place()
        self._lab.told.emit(remark)

    def _save_numbered(self) -> None:
        from gui.export.saving import save

        subject, request, choices = self._subject(), self._quick_request(PLOT), self.choices
        folder = choices.export_folder
        suffix = choices.format if choices.format in PICTURES else ".png"

        def work(checkpoint: Checkpoint) -> list[Path]:
            return save(next_numbered(folder, suffix), subject, request, checkpoint)

        self._quick.enqueue(work, self._tell_saved)

    def _save_screenshot(self) -> None:
        from gui.export.png import save_screenshot

        self._window.statusBar().clearMessage()
        image = self._window.grab().toImage()

        def write(path: Path) -> None:
            self._quick.enqueue(lambda checkpoint: [save_screenshot(path, image)], self._tell_saved)

        self._ask_file("window", ".png", write)

    def _ask_and_save(self, name: str, suffix: str, request: Request) -> None:
        from gui.export.saving import outputs, save

        subject, progress = self._subject(), self.progress.advanced.emit
        is_series = request.is_series(Path(name + suffix))

        def write(path: Path) -> None:
            earlier = existing_series(path) if is_series else []
            work = partial(save, path, subject, request, progress=progress)
            self._long.enqueue(work, partial(self._tell_saved, earlier=earlier))
            if self.dialog:
                self.dialog.accept()

        def confirm(path: Path) -> None:
            work = partial(outputs, path, subject, request)
            self._quick.enqueue(work, partial(self._confirm_series, partial(write, path)))

        then, is_deck = confirm if is_series else write, request.layout == "deck"
        self._ask_file(name, suffix, then, is_series=is_series, is_deck=is_deck)

    def _ask_file(
        self,
        name: str,
        suffix: str,
        write: Callable[[Path], None],
        *,
        is_series: bool = False,
        is_deck: bool = False,
    ) -> None:
        def chosen(typed: Path) -> None:
            self.choices.folder = str(typed.parent)
            self.choices.remember()
            if is_series:  # `write` asks about the numbered files
                write(ending_in(suffix, typed))
            else:
                write_with_suffix(self._dialog_parent, typed, suffix, write)

        saved, choices = self._lab.document.owner.path, self.choices
        # A deck belongs with its lecture, wherever the last picture went.
        folder = (
            saved.parent if saved and (is_deck or not choices.folder) else choices.export_folder
        )
        suggested = folder / (name + suffix)
        ask_save_path(self._dialog_parent, tr("Export"), suffix[1:].upper(), suggested, chosen)

    @property
    def _dialog_parent(self) -> QWidget:
        return self.dialog if self.dialog and self.dialog.isVisible() else self._window

    def _confirm_series(self, write: Callable[[], None], paths: list[Path]) -> None:
        if taken := [path.name for path in paths if os.path.lexists(path)]:
            question = tr("This would replace {names}.").format(names=names_text(taken))
            ask(self._dialog_parent, question, {tr("Replace"): write})
        else:
            write()

    def _tell_saved(self, paths: list[Path], earlier: Sequence[Path] = ()) -> None:
        if leftovers := [each for each in earlier if each not in paths]:
            self._lab.warned.emit(leftovers_text(leftovers))
        # No whole path, which would put the user's name on the projector.
        self._lab.told.emit(
            counted(
                len(paths),
                tr("Saved {name} in the export folder"),
                tr("Saved {n} files in the export folder, from {name} on"),
                name=paths[0].name,
            )
        )

    def _complain(self, refusal: Refusal) -> None:
        self._lab.warned.emit(tr("Nothing was exported. {cause}").format(cause=explain(refusal)))
