"""Remembers the last drag, of points or of a slider, so that it can become a GIF."""

from time import monotonic

from PySide6.QtCore import QObject

from gui.export.subject import Moment
from gui.state.document import Document

SHORTEST_GAP = 0.05
MOST_MOMENTS = 100
MOST_POINTS = 1_000_000
"""Over all moments, since each may hold its own copy of the points."""


class DragRecorder(QObject):
    """It keeps scenes, not pictures. A long drag keeps every other moment, again and again."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.last: tuple[Moment, ...] = ()
        self._document = document
        self._at_rest = document.scene
        self._moments: list[Moment] = []
        self._gap = SHORTEST_GAP
        document.changed.connect(self._note)
        document.stepped.connect(self._finish)
        document.replaced.connect(self._forget)
        document.reframed.connect(self._forget)

    def _note(self) -> None:
        if not self._document.in_gesture:
            return
        scene, now, moments = self._document.scene, monotonic(), self._moments
        if not moments:
            moments += [Moment(self._at_rest, now - 1), Moment(scene, now)]
        elif now - moments[-1].seconds >= self._gap:
            moments.append(Moment(scene, now))
        if len(moments) > max(min(MOST_MOMENTS, MOST_POINTS // max(scene.size, 1)), 2):
            del moments[1::2]
            self._gap *= 2

    def _finish(self) -> None:
        if self._document.in_gesture:
            return
        scene, moments = self._document.scene, self._moments
        if moments and scene is not self._at_rest:
            if moments[-1].scene is not scene:
                moments.append(Moment(scene, monotonic()))
            if len(moments) > 2:  # a click is no drag
                self.last = tuple(moments)
        self._at_rest, self._moments, self._gap = scene, [], SHORTEST_GAP

    def _forget(self) -> None:
        self.last, self._moments = (), []
