"""One page of jobs, gestures, terms and shortcuts. The shortcuts are read from the menus."""

from collections.abc import Iterable, Iterator
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QFrame, QMainWindow, QTextBrowser, QVBoxLayout, QWidget

from gui.figures.theme import Theme, font
from gui.i18n import tr
from gui.panels.glossary import glossary
from gui.panels.widgets import control_key, without_mnemonic

SIZE = QSize(1000, 700)
KEY_COLUMNS = 2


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
        self.setWindowTitle(tr("How to use the lab"))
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
        document.setDefaultFont(font(14))
        self.page.setHtml(
            _columns([_rows(tr("How to"), _jobs().items())])
            + "<hr>"
            + _columns(
                [
                    _rows(tr("Mouse and trackpad"), _gestures().items()),
                    _rows(tr("Terms"), glossary().items()),
                ]
            )
            + "<hr>"
            + _columns(_key_columns(window))
        )


def _jobs() -> dict[str, str]:
    return {
        tr("Teach from scratch"): tr(
            "File > New empty scene, then click points onto the grid. Switch on “Equations and w”, "
            "and read the worked solution beside the plot"
        ),
        tr("Show what outliers do"): tr(
            "Plant a few with the Outlier tool, and switch between Hinge and Ramp"
        ),
        tr("Choose C and γ"): tr(
            "Open the Cross-validation view and click a cell, or put several values side by side"
        ),
        tr("Make a deck"): tr(
            "Click Add slide whenever the plot makes your point. Then Present, or Export"
        ),
        tr("Bring your data"): tr("Drop a file on the window, or paste cells from a spreadsheet"),
    }


def _gestures() -> dict[str, str]:
    return {
        tr("Click empty space"): tr("Add a point. Right-click adds the other class"),
        tr("Drag a point"): tr("Move it, or the whole selection. Escape cancels"),
        tr("Hold {key}").format(key=control_key()): tr("Place or drag a point off the grid"),
        tr("Drag empty space"): tr("Select. Shift adds to the selection, or picks from a crowd"),
        tr("Right-click a point"): tr("Flip it, mark it or delete it"),
        tr("Click a note"): tr("Edit it. Drag to move it, right-click to delete it"),
        tr("Hover"): tr("Read a point's α and role, or f over empty space"),
        tr("Wheel, pinch"): tr("Zoom about the pointer"),
        tr("Two fingers, Space-drag"): tr("Pan"),
        tr("Arrow keys"): tr("Nudge the selection, or pan. Shift nudges further"),
    }


def _key_columns(window: QMainWindow) -> list[list[str]]:
    """Whole menus, each added to the column that is shortest so far."""
    columns: list[list[str]] = [[] for _ in range(KEY_COLUMNS)]
    for title, keyed in actions_with_keys(window.menuBar()):
        min(columns, key=len).extend(_rows(title, ((_keys(each), _name(each)) for each in keyed)))
    return columns


def _keys(source: QAction) -> str:
    """A lone key may be one that a laptop lacks, so its other way is given too."""
    first, *others = source.shortcuts()
    keys = [first] if "+" in first.toString() else [first, *others[:1]]
    return "  ·  ".join(key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys)


def _name(source: QAction) -> str:
    """Without its mnemonic. Undo and Redo also leave out the step that they name just now."""
    name, short = without_mnemonic(source.text()).rstrip("…"), source.iconText().rstrip("…")
    return short if source.shortcut().toString().endswith("+Z") else name


def _rows(title: str, pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [
        f'<tr><td colspan="2" class="title">{escape(title)}</td></tr>',
        *(
            f'<tr><td style="white-space: pre"><b>{escape(key)}</b>  </td>'
            f'<td style="padding-right: 16px">{escape(meaning)}</td></tr>'
            for key, meaning in pairs
        ),
    ]


def _columns(columns: list[list[str]]) -> str:
    cells = "".join(
        f'<td width="{100 // len(columns)}%"><table cellspacing="4">{"".join(rows)}</table></td>'
        for rows in columns
    )
    return f'<table width="100%"><tr>{cells}</tr></table>'
