"""File dialogs and a question that leave the window running."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.i18n import tr


def file_dialog(window: QWidget, title: str, folder: Path) -> QFileDialog:
    dialog = QFileDialog(window, title)
    dialog.setDirectory(str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def ask_open_path(
    window: QWidget,
    title: str,
    filters: Sequence[str],
    folder: Path,
    chosen: Callable[[Path], object],
) -> None:
    dialog = file_dialog(window, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def ask_save_path(
    window: QWidget, title: str, kind: str, suggested: Path, chosen: Callable[[Path], object]
) -> None:
    """`chosen` gets the name as it was typed, which may lack the suggested extension."""
    dialog = file_dialog(window, title, suggested.parent)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suggested.suffix})")
    dialog.selectFile(suggested.name)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.open()


def ending_in(suffix: str, typed: Path) -> Path:
    """Qt's default suffix would not do: it adds none to week3.2."""
    has_it = typed.suffix.lower() == suffix
    return typed if has_it else typed.with_name(typed.name.rstrip(".") + suffix)


def write_with_suffix(
    window: QWidget, typed: Path, suffix: str, write: Callable[[Path], object]
) -> None:
    """The file dialog has asked about replacing `typed`, but not it with the extension added."""
    path = ending_in(suffix, typed)
    if path != typed and os.path.lexists(path):
        question = tr("{name} already exists. Replace it?").format(name=path.name)
        ask(window, question, {tr("Replace"): partial(write, path)})
    else:
        write(path)


def ask(window: QWidget, question: str, answers: Mapping[str, Callable[[], object]]) -> None:
    """A button for each answer, and Cancel, which Enter and Escape both press."""
    box = QMessageBox(QMessageBox.Icon.Warning, "SVM Lab", question, parent=window)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    runs = {box.addButton(text, box.ButtonRole.AcceptRole): run for text, run in answers.items()}
    box.setDefaultButton(box.addButton(tr("Cancel"), box.ButtonRole.RejectRole))

    def answer() -> None:
        for button, run in runs.items():
            if button is box.clickedButton():
                run()

    box.finished.connect(answer)
    box.open()
