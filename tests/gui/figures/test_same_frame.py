"""The canvases of one window are painted together."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from gui.figures.canvas import Canvas
from gui.figures.theme import LIGHT
from tests.gui.figures.drawn import THREE, XOR, picture


class Frames(QObject):
    """The widgets that each frame painted."""

    def __init__(self):
        super().__init__()
        self.painted = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.UpdateRequest:
            self.painted.append(set())
        elif event.type() == QEvent.Type.Paint and self.painted:
            self.painted[-1].add(watched)
        return False


def test_two_canvases_that_change_together_are_painted_in_one_frame(qtbot):
    window, canvases, frames = QWidget(), [Canvas(LIGHT), Canvas(LIGHT)], Frames()
    qtbot.addWidget(window)
    window.resize(900, 400)
    layout = QHBoxLayout(window)
    for canvas in canvases:
        layout.addWidget(canvas)
        canvas.draw(picture(THREE))
    with qtbot.waitExposed(window):
        window.show()
    qtbot.wait(20)
    surfaces = {canvas.viewport() for canvas in canvases}
    for watched in (window, *surfaces):
        watched.installEventFilter(frames)
    for canvas in canvases:
        canvas.draw(picture(XOR))
    QApplication.processEvents()
    assert surfaces <= frames.painted[0]
