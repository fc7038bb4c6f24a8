"""Tells two fingers on a trackpad, which pan, from a mouse's wheel, which zooms."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

from engine.arrays import Floats

NOTCH = 120
"""Of a wheel, in Qt's eighths of a degree."""
PIXELS_PER_NOTCH = 50
STROKE_PAUSE_MS = 250


class Scrolling:
    def __init__(self) -> None:
        self._fingers_seen: int | None = None

    def pans(self, event: QWheelEvent) -> bool:
        """Ctrl always zooms, which is also how Windows reports a pinch.

        Windows does not say which device scrolled, but only a wheel turns by whole notches.
        Fingers may hit a whole notch by chance, so a stroke that began as a pan stays one.
        """
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        turn, now, seen = event.angleDelta(), event.timestamp(), self._fingers_seen
        if (
            event.phase() != Qt.ScrollPhase.NoScrollPhase
            or event.deviceType() == QInputDevice.DeviceType.TouchPad
            or turn.x() != 0
            or turn.y() % NOTCH != 0
        ):
            self._fingers_seen = now
            return True
        return seen is not None and 0 < now - seen < STROKE_PAUSE_MS


def pan_pixels(event: QWheelEvent) -> Floats:
    if event.pixelDelta().isNull():
        return np.array([event.angleDelta().x(), event.angleDelta().y()]) * PIXELS_PER_NOTCH / NOTCH
    return np.array([event.pixelDelta().x(), event.pixelDelta().y()], dtype=float)


def zoom_notches(event: QWheelEvent) -> float:
    """Inwards. Momentum goes on long after the fingers have left, so it never zooms."""
    return 0 if event.phase() == Qt.ScrollPhase.ScrollMomentum else event.angleDelta().y() / NOTCH
