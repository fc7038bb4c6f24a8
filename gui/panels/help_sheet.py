"""One page of gestures, terms and shortcuts. The shortcuts are read from the menus."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QMainWindow, QTextBrowser, QVBoxLayout, QWidget

from gui.figures.theme import Theme, font
from gui.i18n import tr
from gui.panels.glossary import glossary
from gui.panels.widgets import without_mnemonic

SIZE = QSize(1240, 670)
TEXT_SIZES = (14, 13, 12, 11)


def actions_with_keys(menu_bar: QWidget) -> list[tuple[str, list[QAction]]]:
    """Each menu's title, with its actions that have a shortcut."""

    def within(menu: object) -> Iterator[QAction]:
        for each in menu.actions() if isinstance(menu, QWidget) else ():
            if not each.shortcut().isEmpty():
                yield each
            yield from within(each.menu())

    menus = [(top.text(), list(within(top.menu()))) for top in menu_bar.actions()]
    return [(without_mnemonic(title), keyed) for title, keyed in menus if keyed]


class HelpSheet(QDialog):
    def __init__(self, window: QMainWindow, theme: Theme) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Gestures and shortcuts"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.page = QTextBrowser()
        self.page.setFrameShape(QFrame.Shape.NoFrame)
        self.page.setAccessibleName(self.windowTitle())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)
        self.resize(SIZE.boundedTo(window.screen().availableSize() - QSize(20, 40)))

        document = self.page.document()
        document.setDocumentMargin(12)
        document.setDefaultStyleSheet(f".title {{ color: {theme.accent}; font-weight: bold; }}")
        self.page.setHtml(
            _columns(
                [
                    _rows(tr("Mouse and plot"), _gestures().items()),
                    _rows(tr("Terms"), glossary().items()),
                ]
            )
            + "<hr>"
            + _columns(_key_columns(window))
        )
        for size in TEXT_SIZES:
            document.setDefaultFont(font(size))
            document.setTextWidth(self.width())
            if document.size().height() <= self.height():
                break
        self.resize(self.width(), min(round(document.size().height()) + 4, self.height()))


def _gestures() -> dict[str, str]:
    return {
        tr("Click empty space"): tr("Add a point. Right-click adds the other class"),
        tr("Drag a point"): tr("Move it, or the whole selection. Escape cancels"),
        tr("Drag empty space"): tr("Select. Shift adds to the selection"),
        tr("Right-click a point"): tr("Flip it, mark it or delete it"),
        tr("Hover"): tr("Read a point's margin, α, loss and role"),
        tr("Wheel"): tr("Zoom about the pointer"),
        tr("Middle-drag, Space-drag"): tr("Pan"),
        tr("Arrow keys"): tr("Nudge the selection, or pan. Shift nudges further"),
    }


def _key_columns(window: QMainWindow) -> list[list[str]]:
    """Whole menus, as many to a column as the longest leaves room for."""
    native = QKeySequence.SequenceFormat.NativeText
    menus = [
        _rows(title, ((each.shortcut().toString(native), _name(each)) for each in keyed))
        for title, keyed in actions_with_keys(window.menuBar())
    ]
    columns: list[list[str]] = [[]]
    for rows in menus:
        if len(columns[-1]) + len(rows) > max(map(len, menus)):
            columns.append([])
        columns[-1] += rows
    return columns


def _name(source: QAction) -> str:
    """Without its mnemonic. Undo and Redo also leave out the step that they name just now."""
    name, short = without_mnemonic(source.text()).rstrip("…"), source.iconText().rstrip("…")
    return short if source.shortcut().toString().endswith("+Z") else name


def _rows(title: str, pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [
        f'<tr><td colspan="2" class="title">{escape(title)}</td></tr>',
        *(
            f'<tr><td style="white-space: pre"><b>{escape(key)}</b>  </td>'
            f"<td>{escape(meaning)}</td></tr>"
            for key, meaning in pairs
        ),
    ]


def _columns(columns: list[list[str]]) -> str:
    cells = "".join(
        f'<td width="{100 // len(columns)}%"><table cellspacing="2">{"".join(rows)}</table></td>'
        for rows in columns
    )
    return f'<table width="100%"><tr>{cells}</tr></table>'
