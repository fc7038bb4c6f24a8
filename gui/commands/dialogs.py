"""A file dialog and a question that leave the window running."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.i18n import tr


def file_dialog(window: QWidget, title: str, folder: Path) -> QFileDialog:
    dialog = QFileDialog(window, title)
    dialog.setDirectory(str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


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
