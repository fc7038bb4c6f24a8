"""Traces the plot's outlines off the window's thread, where that would be slow."""

from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from engine.fit import Round
from engine.refusal import Checkpoint
from gui.figures.outline import Boundary, Outline, outline_of
from gui.figures.viewport import Viewport
from gui.state.worker import Worker

COSTLY_SUPPORT = 1000
"""An rbf field with this many support vectors takes most of a frame."""


class Tracer(QObject):
    traced = Signal()
    """An exact outline is ready to replace a stretched one."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.viewport: Viewport | None = None
        """What the plot shows now."""
        self._newest: WeakKeyDictionary[Boundary, Outline] = WeakKeyDictionary()
        self._wanted: frozenset[Boundary] = frozenset()
        self.worker = Worker("outlines", self)
        self.worker.produced.connect(self._deliver)

    def prepare(self, round_: Round) -> None:
        """Called on the engine's threads, for each round that is about to be drawn."""
        if viewport := self.viewport:
            self._newest[round_] = outline_of(round_, viewport)

    def outline(self, boundary: Boundary, viewport: Viewport) -> Outline | None:
        """After a zoom or a pan, a costly outline is stretched until it has been traced again."""
        known = self._newest.get(boundary)
        if known is None or not _is_costly(boundary):
            self._newest[boundary] = known = outline_of(boundary, viewport)
        if known.viewport == viewport:
            return known
        self._wanted |= {boundary}
        self.worker.submit(partial(self._trace, self._wanted, viewport))
        return known.stretched(viewport)

    def _trace(
        self, boundaries: frozenset[Boundary], viewport: Viewport, checkpoint: Checkpoint
    ) -> Iterator[None]:
        for boundary in boundaries:
            checkpoint()
            self._newest[boundary] = outline_of(boundary, viewport)
        yield None

    def _deliver(self) -> None:
        self._wanted = frozenset()
        self.traced.emit()


def _is_costly(boundary: Boundary) -> bool:
    if not isinstance(boundary, Round):
        return False
    return boundary.settings.kernel == "rbf" and boundary.n_support > COSTLY_SUPPORT
