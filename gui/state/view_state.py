"""What is shown of the document. None of it is undone; the range and the layers are saved."""

from typing import Any, Generic, TypeVar

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.arrays import Indices
from engine.files.scene_file import Display
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import LIGHT, Theme
from gui.figures.viewport import Bounds, bounds_around
from gui.state.document import Document

T = TypeVar("T")
NO_ROWS: Indices = np.empty(0, dtype=np.intp)


class Watched(QObject, Generic[T]):
    """A value that tells when it changes."""

    changed = Signal()

    def __init__(self, value: T) -> None:
        super().__init__()
        self.value = value

    def set(self, value: T) -> None:
        old = self.value
        if isinstance(value, np.ndarray):
            same = np.array_equal(value, np.asarray(old))
        else:
            same = bool(value == old)
        if not same:
            self.value = value
            self.changed.emit()


class ViewState(QObject):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.bounds: Watched[Bounds] = Watched(bounds_around(document.scene.points))
        self.layers: Watched[frozenset[str]] = Watched(DEFAULT_LAYERS)
        self.round: Watched[int | None] = Watched(None)
        """The index of the round that is drawn. None follows the last one."""
        self.selection: Watched[Indices] = Watched(NO_ROWS)
        self.hovered: Watched[int | None] = Watched(None)
        self.view: Watched[str] = Watched("loss")
        self.view_options: Watched[dict[str, Any]] = Watched({})
        """What the user has set in the views, by option name."""
        self.tool: Watched[str] = Watched("outlier")
        self.brush_label: Watched[int] = Watched(1)
        self.radius: Watched[int] = Watched(18)
        """Of the brush and the eraser, in pixels."""
        self.theme: Watched[Theme] = Watched(LIGHT)

        self._document = document
        self._size = document.scene.size
        document.leaving.connect(self._remember_display)
        document.replaced.connect(self._enter_origin)
        document.reframed.connect(self.fit_to_data)
        document.changed.connect(self._drop_stale_rows)
        self._enter_origin()

    @property
    def display(self) -> Display:
        return Display(self.bounds.value, self.layers.value)

    def fit_to_data(self) -> None:
        self.bounds.set(bounds_around(self._document.scene.points))

    def show_layer(self, name: str, shown: bool) -> None:
        self.layers.set(self.layers.value | {name} if shown else self.layers.value - {name})

    def _remember_display(self) -> None:
        self._document.origin.display = self.display

    def _enter_origin(self) -> None:
        display = self._document.origin.display
        self._forget_rows()
        self.round.set(None)
        self.bounds.set(display.view_range or bounds_around(self._document.scene.points))
        if display.layers is not None:
            self.layers.set(display.layers)

    def _drop_stale_rows(self) -> None:
        if self._size != self._document.scene.size:
            self._forget_rows()

    def _forget_rows(self) -> None:
        self._size = self._document.scene.size
        self.hovered.set(None)
        self.selection.set(NO_ROWS)
