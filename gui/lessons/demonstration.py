"""Does a task before the learner's eyes: points glide, and C and γ slide."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QVariantAnimation

from engine.edits import with_settings
from engine.scene import Scene
from gui.i18n import tr
from gui.state.document import Document

GLIDE_MS = 900


class Demonstration(QVariantAnimation):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._start = self._end = document.scene
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(GLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.valueChanged.connect(self._show)
        self.finished.connect(self._arrive)
        document.stepped.connect(self.stop)  # the learner has taken over

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    def play(self, start: Scene, end: Scene) -> None:
        self._document.commit()
        self._start, self._end = start, end
        same_points = np.array_equal(start.labels, end.labels)
        if same_points and _between(start, end, 0.5) != end:  # There is something to glide.
            self.start()
        else:
            self._arrive()

    def finish(self) -> None:
        if self.running:
            self.setCurrentTime(self.duration())

    def _show(self, share: float) -> None:
        if self.running:
            self._document.preview(_name(), _between(self._start, self._end, share))

    def _arrive(self) -> None:
        self._document.preview(_name(), self._end)
        self._document.commit()


def _name() -> str:
    return tr("Show me")


def _between(start: Scene, end: Scene, share: float) -> Scene:
    sliding = {}
    for name in ("C", "gamma"):
        first, last = getattr(start.settings, name), getattr(end.settings, name)
        if first != last and 0 < first * last < math.inf:
            sliding[name] = float(f"{first * (last / first) ** share:.3g}")
    points = start.points + share * (end.points - start.points)
    return with_settings(replace(end, points=points), **sliding)
