"""Small builders, so that every control has a tooltip, an accessible name and a themed icon."""

import re
import sys
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QToolButton,
    QWidget,
)

ICON_PROPERTY = "iconName"


def action(
    parent: QObject,
    text: str,
    run: Callable[[], object],
    *,
    tip: str = "",
    keys: str | QKeySequence.StandardKey | None = None,
    icon: str = "",
    checkable: bool = False,
) -> QAction:
    """`icon` names a file in assets/icons; `gui.panels.style` colours it for the theme."""
    result = QAction(text, parent)
    result.setIconText(without_mnemonic(text))
    result.setCheckable(checkable)
    result.setProperty(ICON_PROPERTY, icon)
    result.setIconVisibleInMenu(False)
    if keys is not None:
        result.setShortcuts(QKeySequence.listFromString(keys) if isinstance(keys, str) else keys)
    shortcut = result.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    result.setToolTip((tip or result.iconText()) + (f" ({shortcut})" if shortcut else ""))
    result.setStatusTip(tip)
    result.triggered.connect(_finish_typing)
    result.triggered.connect(lambda: run())
    return result


def _finish_typing() -> None:
    """A toolbar or a shortcut takes no focus, and would miss a number that has just been typed."""
    box = QApplication.focusWidget()
    if isinstance(box, QAbstractSpinBox):
        box.interpretText()
    elif isinstance(box, QLineEdit) and box.isModified():
        box.editingFinished.emit()


def add_groups(menu: QMenu, *groups: Iterable[QAction]) -> None:
    """Each after a separator. Qt draws none at the top of a menu."""
    for group in groups:
        menu.addSeparator()
        menu.addActions(list(group))


def button(source: QAction) -> QToolButton:
    result = QToolButton()
    result.setDefaultAction(source)
    result.setAccessibleName(source.iconText())
    return result


def describe(widget: QWidget, name: str, tip: str) -> None:
    """Every control passes through here, so this is also where the wheel is tamed."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    if isinstance(widget, QAbstractSlider | QAbstractSpinBox | QComboBox):
        if widget.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(_WheelGuard(widget))


class _WheelGuard(QObject):
    """Scrolling over a control that has no focus scrolls what is behind it."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel or not isinstance(watched, QWidget):
            return False
        if not watched.hasFocus():
            event.ignore()
        return not watched.hasFocus()


def link(text: str, tip: str, icon: str = "") -> QToolButton:
    """A quiet button, for what folds away or is seldom needed."""
    result = QToolButton()
    result.setText(text)
    result.setObjectName("link")
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if icon:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        result.setProperty(ICON_PROPERTY, icon)
    describe(result, text, tip)
    return result


def fold(text: str, tip: str) -> QToolButton:
    """A button with an arrow, which is checked while what it folds away is in sight."""
    result = link(text, tip, "fold")
    result.setCheckable(True)
    return result


def control_key() -> str:
    """What Qt calls Ctrl is the command key on a Mac."""
    return "⌘" if sys.platform == "darwin" else "Ctrl"


def heading(text: str) -> QLabel:
    label = plain_label(text)
    label.setObjectName("heading")
    return label


def note(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setObjectName("note")
    label.setWordWrap(True)
    return label


def plain_label(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    return label


def without_mnemonic(text: str) -> str:
    """File for &File, and 文件 for 文件(&F), where Qt would leave the brackets and the letter."""
    return re.sub(r"\(&\w\)|&(.)", r"\1", text)


def menu_text(text: str) -> str:
    """A user's words for a menu or a button, where & would mark a shortcut."""
    return " ".join(text.split()).replace("&", "&&")
