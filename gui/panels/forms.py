"""A small dialog that asks for a few values and leaves the window running."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from engine.refusal import Refusal
from gui.i18n import explain, tr
from gui.panels.widgets import describe, note, plain_label


class Mistyped(Exception):
    """A field holds something that cannot be used; the message says what."""


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str, explanation: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(380)
        self._rows = QFormLayout(self)
        self._run: Callable[[], object] = lambda: None
        self.remark = note(explanation)
        self._rows.addRow(self.remark)

    def add(self, name: str, field: QWidget) -> None:
        describe(field, name, f"<nobr>{escape(name)}</nobr>")  # it may be a column's name
        self._rows.addRow(plain_label(name), field)

    def add_text(self, name: str, text: str) -> QLineEdit:
        field = QLineEdit(text)
        self.add(name, field)
        return field

    def add_count(self, name: str, value: int, low: int, high: int, suffix: str = "") -> QSpinBox:
        field = QSpinBox(minimum=low, maximum=high, suffix=suffix)
        field.setValue(value)
        self.add(name, field)
        return field

    def ask(self, run: Callable[[], object]) -> None:
        """Open, and call `run` on OK. If it is refused, stay open and say why."""
        self._run = run
        buttons = QDialogButtonBox()
        buttons.addButton(tr("OK"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._rows.addRow(buttons)
        self.open()
        if first := self.findChild(QLineEdit):  # a spin box holds one too
            first.selectAll()  # typing 5 over 10 must not give 510

    def accept(self) -> None:
        try:
            self._run()
        except Refusal as refusal:
            self.remark.setText(explain(refusal))
        except Mistyped as mistake:
            self.remark.setText(str(mistake))
        else:
            super().accept()
