"""Drives a real window with mouse and key events, and reads back what it shows."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from engine.examples import example
from gui.lab import Lab
from gui.state.document import Origin
from gui.state.worker import wait_until_idle
from gui.window import Window

LEFT = Qt.MouseButton.LeftButton
RIGHT = Qt.MouseButton.RightButton
MIDDLE = Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier


def pixels_of(image):
    """A (height, width, 3) copy of a QImage."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rgbx = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rgbx[:, :, :3].astype(int)


class Lecturer:
    def __init__(self, scene=None, size=(1440, 860)):
        self.lab = Lab(Origin.of("ramp", example("ramp") if scene is None else scene))
        self.window = Window(self.lab)
        self.window.resize(*size)
        self.window.show()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def leave(self):
        self.window.exports.progress.cancel.trigger()  # or the window would ask, and stay
        self.window.close()
        self.lab.shutdown()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def scene(self):
        return self.lab.document.scene

    @property
    def fit(self):
        return self.lab.live.solution.fit

    @property
    def plot(self):
        return self.window.plot

    @property
    def sentence(self):
        return self.plot.picture.title

    @property
    def dialog(self):
        (dialog,) = [d for d in self.window.findChildren(QDialog) if d.isVisible()]
        return dialog

    def settle(self):
        QApplication.processEvents()
        assert wait_until_idle(self.lab)
        QApplication.processEvents()

    def open(self, scene):
        self.lab.document.open(Origin.of("scene", scene))
        self.settle()

    def column(self, panel, key):
        table = panel.table.table
        return [table[key].text(row) for row in range(table.row_count)]

    def position(self, point):
        return self.plot.position_of(np.asarray(point, dtype=float)).toPoint()

    def press(self, point, button=LEFT, keys=PLAIN):
        QTest.mousePress(self.plot.viewport(), button, keys, self.position(point))

    def move(self, point):
        QTest.mouseMove(self.plot.viewport(), self.position(point))

    def release(self, point, button=LEFT, keys=PLAIN):
        QTest.mouseRelease(self.plot.viewport(), button, keys, self.position(point))
        self.settle()

    def click(self, point, button=LEFT, keys=PLAIN):
        self.press(point, button, keys)
        self.release(point, button, keys)

    def drag(self, start, end, button=LEFT, keys=PLAIN, steps=5):
        path = [self.position(point) for point in np.linspace(start, end, steps + 1)]
        QTest.mousePress(self.plot.viewport(), button, keys, path[0])
        for position in path[1:]:
            at, move = QPointF(position), QEvent.Type.MouseMove  # QTest's own moves hold no keys
            event = QMouseEvent(move, at, at, Qt.MouseButton.NoButton, button, keys)
            QApplication.sendEvent(self.plot.viewport(), event)
            QApplication.processEvents()
        QTest.mouseRelease(self.plot.viewport(), button, keys, path[-1])
        self.settle()

    def wheel(self, point, notches):
        at = QPointF(self.position(point))
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), turn, Qt.MouseButton.NoButton, PLAIN, phase, False)
        QApplication.sendEvent(self.plot.viewport(), event)
        self.settle()

    def key(self, key, keys=PLAIN):
        QTest.keyClick(self.plot, key, keys)
        self.settle()

    def push(self, widget, x=8):
        """Click a button, a check box, or the toolbar's button for an action."""
        widget = widget if widget.isWidgetType() else self.window.toolbar.widgetForAction(widget)
        QTest.mouseClick(widget, LEFT, PLAIN, QPoint(x, widget.height() // 2))
        self.settle()

    def choose(self, combo, row):
        """Open a drop-down list and click one of its rows."""
        QTest.mouseClick(combo, LEFT)
        rows = combo.view()
        at = rows.visualRect(combo.model().index(row, 0)).center()
        QTest.mouseMove(rows.viewport(), at)
        QTest.mouseClick(rows.viewport(), LEFT, PLAIN, at)
        if rows.isVisible():  # Qt takes a release this soon for the end of the opening click
            QTest.keyClick(rows, Qt.Key.Key_Return)
        self.settle()

    def type_into(self, box, text):
        box.selectAll()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Qt.Key.Key_Return)
        self.settle()

    def screen(self):
        return pixels_of(self.plot.viewport().grab().toImage())

    def color_at(self, point):
        at = self.position(point)
        return "#{:02x}{:02x}{:02x}".format(*self.screen()[at.y(), at.x()])
