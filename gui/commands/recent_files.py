"""The menu of files that were opened or saved lately."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from gui.i18n import tr
from gui.panels.widgets import action, menu_text
from gui.state.preferences import recent_files, set_recent_files


class RecentFilesMenu(QMenu):
    def __init__(self, window: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(tr("Open &recent"), window, toolTipsVisible=True)
        self._open_file = open_file
        self.aboutToShow.connect(self._list)

    def _list(self) -> None:
        self.clear()
        paths = recent_files()
        names = [path.name for path in paths]
        for path in paths:
            text = path.name if names.count(path.name) == 1 else f"{path.name} — {path.parent}"
            item = action(self, menu_text(text), partial(self._open_file, path))
            item.setToolTip(f"<nobr>{escape(str(path))}</nobr>")
            self.addAction(item)
        self.addSeparator()
        clear = action(self, tr("&Clear this list"), partial(set_recent_files, []))
        clear.setEnabled(bool(paths))
        self.addAction(clear)
