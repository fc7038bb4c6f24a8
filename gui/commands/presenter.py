"""Presenter mode: the plot and one exhibit, full screen and magnified, with a large pointer."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from gui.figures.canvas import Canvas
from gui.figures.theme import LIGHT, Stroke
from gui.i18n import tr
from gui.lab import Lab
from gui.lessons.side_column import SideColumn
from gui.panels.help_sheet import actions_with_keys
from gui.panels.toast import Toast
from gui.panels.widgets import action

LOGICAL_SIZE = (980, 550)
"""The screen is magnified as if it were no larger than this."""
POINTER_SIZE = 48


class Presenter(QObject):
    def __init__(
        self,
        lab: Lab,
        window: QMainWindow,
        plot: Canvas,
        side: SideColumn,
        chrome: Sequence[QWidget],
    ) -> None:
        """`chrome` is what the audience should not see."""
        super().__init__(window)
        self._lab, self._window, self._plot, self._side = lab, window, plot, side
        self._chrome = chrome
        self.active = False
        self._state_before = window.windowState()
        self.toast = Toast(plot)
        lab.told.connect(self._remark)
        self.present = action(
            self,
            tr("&Present"),
            lambda: self.set_active(not self.active),
            tip=tr("Full screen, with large marks and type. Escape leaves"),
            keys="F5",
            icon="mdi6.presentation",
        )

    def set_active(self, active: bool) -> None:
        if active == self.active:
            return
        self.active, window = active, self._window
        for widget in self._chrome if active else ():
            widget.hide()
        for watched in (window, self._plot):
            (watched.installEventFilter if active else watched.removeEventFilter)(self)
        if active:
            # Shortcuts work only while a widget in sight holds their actions.
            window.addActions(
                [a for _, keyed in actions_with_keys(window.menuBar()) for a in keyed]
            )
            QApplication.setOverrideCursor(_pointer(window.devicePixelRatioF()))
            self._state_before = window.windowState()
            window.setWindowState(Qt.WindowState.WindowFullScreen)
        else:
            QApplication.restoreOverrideCursor()
            window.setWindowState(self._state_before)
        self._magnify()
        # Only now: beside the magnified column, the chrome would stretch the window.
        for widget in () if active else self._chrome:
            widget.show()
        self._plot.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window and event.type() == QEvent.Type.Resize:
            self._magnify()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        # In a drag, Escape cancels the drag.
        if event.key() == Qt.Key.Key_Escape and not self._lab.document.in_gesture:
            self.set_active(False)
            return True
        return False

    def _remark(self, text: str) -> None:
        if self.active:
            self.toast.say(text)

    def _magnify(self) -> None:
        width, height = self._window.width(), self._window.height()
        scale = max(min(width / LOGICAL_SIZE[0], height / LOGICAL_SIZE[1]), 1.0)
        self._plot.set_magnification(scale if self.active else 1.0)
        self._side.present(width, scale if self.active else None)


def _pointer(pixel_ratio: float) -> QCursor:
    """A ring that shows on either theme, and leaves the point under it in sight."""
    pixmap = QPixmap(*(round(POINTER_SIZE * pixel_ratio),) * 2)
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    centre, radius = QPointF(POINTER_SIZE / 2, POINTER_SIZE / 2), POINTER_SIZE / 2 - 4
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for stroke in (Stroke("paper", 7), Stroke("accent", 4)):
            painter.setPen(LIGHT.pen(stroke))
            for size in (radius, 1):
                painter.drawEllipse(centre, size, size)
    # Only X11 takes the hot spot in device pixels.
    hot = pixmap.width() // 2 if QApplication.platformName() == "xcb" else POINTER_SIZE // 2
    return QCursor(pixmap, hot, hot)
