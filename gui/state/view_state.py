"""What is shown of the document. Changing it is no undo step; `display` is what gets saved."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Generic, TypeVar

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.arrays import Indices
from engine.display import Before, Display
from engine.vary import Vary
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
    def __init__(self, document: Document, views: Collection[str]) -> None:
        """`views` names those that can be opened. A file may name any."""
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
        self.vary: Watched[Vary | None] = Watched(None)
        self.before: Watched[Before | None] = Watched(None)
        self.marks: Watched[Display] = Watched(Display())
        """Only its `ringed`, `guides` and `hide_fit`: what a lesson's step adds to the plot."""
        self.asking: Watched[bool] = Watched(False)
        """A step or a slide waits for a prediction, so nothing may give its answer away."""
        self.tool: Watched[str] = Watched("outlier")
        self.brush_label: Watched[int] = Watched(1)
        self.radius: Watched[int] = Watched(18)
        """Of the brush and the eraser, in pixels."""
        self.theme: Watched[Theme] = Watched(LIGHT)

        self._document, self._views = document, views
        self._size = document.scene.size
        document.display = lambda: self.display
        document.leaving.connect(self._remember_display)
        document.replaced.connect(self._enter_origin)
        document.reframed.connect(self.fit_to_data)
        document.restructured.connect(self._drop_stale_rows)
        self._enter_origin()

    @property
    def display(self) -> Display:
        return replace(
            self.marks.value,
            view_range=self.bounds.value,
            layers=self.layers.value,
            round=self.round.value,
            view=self.view.value,
            options=self.view_options.value,
            vary=self.vary.value,
            before=self.before.value,
        )

    @property
    def saved_parts(self) -> tuple[Watched[Any], ...]:
        """What `display` is made of."""
        plot = (self.bounds, self.layers, self.round, self.vary, self.before, self.marks)
        return (*plot, self.view, self.view_options)

    def show(self, display: Display) -> None:
        """Layers and a view that it does not name stay as they are."""
        scene = self._document.scene
        self.round.set(display.round)
        self.bounds.set(display.view_range or bounds_around(scene.points))
        if display.layers is not None:
            self.layers.set(display.layers)
        if display.view is not None or display.options:
            self.view_options.set(dict(display.options))
        if display.view is not None and display.view in self._views:
            self.view.set(display.view)
        self.vary.set(display.vary)
        self.before.set(display.before)
        self.marks.set(
            Display(ringed=display.ringed, guides=display.guides, hide_fit=display.hide_fit)
        )
        self.selection.set(np.array([r for r in display.selection if r < scene.size], np.intp))

    def fit_to_data(self) -> None:
        self.bounds.set(bounds_around(self._document.scene.points))

    def show_layer(self, name: str, shown: bool) -> None:
        self.layers.set(self.layers.value | {name} if shown else self.layers.value - {name})

    def _remember_display(self) -> None:
        self._document.origin.display = self.display

    def _enter_origin(self) -> None:
        self._forget_rows()
        self.show(self._document.origin.display)

    def _drop_stale_rows(self) -> None:
        if self._size != self._document.scene.size:
            self._forget_rows()
            self.marks.set(replace(self.marks.value, ringed=()))

    def _forget_rows(self) -> None:
        self._size = self._document.scene.size
        self.hovered.set(None)
        self.selection.set(NO_ROWS)
