"""The panels of a page, in the grid that gives them the most room."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

import shiboken6
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QGraphicsItem

from gui.figures.canvas import Drawing, Figure
from gui.figures.captions import Caption, Heading
from gui.figures.chart import Chart
from gui.figures.layer import CENTRE, put
from gui.figures.outline import outline_of
from gui.figures.plot import Picture, Plot
from gui.figures.theme import Ink, Theme

Chore: TypeAlias = Callable[[], object]
"""Arithmetic that the next step would do. Any thread may do it first, to spare that step."""

HEADING_HEIGHT, CAPTION_HEIGHT = 22, 20
HEADING_INSET = 36
SHARED_GAP = 14
CHART_ASPECT = 1.2
TALLEST_FRAME = 1.15
"""Over its width, unless the data is taller: more would only show empty plane."""
SMALLEST_PANEL, SMALLEST_SHARED_PANEL = QSizeF(280, 180), QSizeF(190, 170)
"""A smaller panel is drawn at this size and shrunk, so that its words do not bury it."""


@dataclass(frozen=True, eq=False)
class Panel:
    drawing: Drawing
    heading: str = ""
    detail: str = ""
    ink: Ink = "text"
    caption: str = ""
    """A line under the panel. Where panels stand in several rows, it follows the heading."""


class PanelGrid:
    def __init__(self, parent: QGraphicsItem, theme: Theme) -> None:
        self.figures: list[Figure[Any]] = []
        self._parent, self._theme = parent, theme
        self._words: list[tuple[Heading, Caption]] = []
        self._kinds: list[type] = []
        self._arranged: tuple[object, tuple[QSizeF, QPointF, QPointF]] | None = None

    def draw(
        self, panels: Sequence[Panel], area: QRectF, legend: bool, shared_axes: bool
    ) -> Iterator[Chore | None]:
        """Pauses before each panel."""
        self._make_figures(panels)
        if not panels:
            return
        room = area.size().expandedTo(QSizeF(1, 1))
        columns = _columns(panels, room)
        rows = math.ceil(len(panels) / columns)
        shared = shared_axes and set(self._kinds) == {Picture}
        smallest = SMALLEST_SHARED_PANEL if shared else SMALLEST_PANEL
        scale = min(
            1.0,
            room.width() / columns / smallest.width(),
            room.height() / rows / smallest.height(),
        )
        panels = _as_panels(panels, legend, captions=rows == 1)
        top = HEADING_HEIGHT * any(panel.heading for panel in panels)
        words = QSizeF(0, top + CAPTION_HEIGHT * any(panel.caption for panel in panels))
        size, pitch, start = self._arrange(panels, room / scale, columns, words, shared)

        for number, (panel, figure) in enumerate(zip(panels, self.figures, strict=True)):
            row, column = divmod(number, columns)
            corner = start + QPointF(column * pitch.x(), row * pitch.y() + top)
            put(figure, area.topLeft() + corner * scale, scale)
            if isinstance(figure, Plot) and isinstance(picture := panel.drawing, Picture):
                figure.left_axis.setVisible(not shared or column == 0)
                figure.bottom_axis.setVisible(not shared or row == rows - 1)
                # Only a plot that is laid out knows where its curves have to be traced.
                figure.lay_out_for(picture, size)
                if picture.round and picture.round.w is None:
                    for boundary in (picture.round, *(line.boundary for line in picture.lines)):
                        yield partial(outline_of, boundary, figure.viewport)
            yield None
            figure.draw(panel.drawing, size)
            self._show_words(panel, figure, size, *self._words[number])

    def _arrange(
        self, panels: Sequence[Panel], room: QSizeF, columns: int, words: QSizeF, shared: bool
    ) -> tuple[QSizeF, QPointF, QPointF]:
        """The size of each figure, the step from one to the next, and where the first one is."""
        rows = math.ceil(len(panels) / columns)
        size = QSizeF(room.width() / columns, room.height() / rows) - words
        plot, picture = self.figures[0], panels[0].drawing
        if set(self._kinds) != {Picture}:
            return size, QPointF(size.width(), (size + words).height()), QPointF()
        assert isinstance(plot, Plot) and isinstance(picture, Picture)
        extent = next((each.extent for each in picture.overlays if each.extent), None)
        # Measuring lays the plot out again, which a drag should not pay for at each step.
        asked = (room, len(panels), words, shared, picture.bounds, picture.scene.axis_names, extent)
        if self._arranged and self._arranged[0] == asked:
            return self._arranged[1]

        overlap = QSizeF(0, 0)
        if shared:  # each plot but the first covers its neighbour's hidden axis
            plot.lay_out_for(picture, size)
            frame = plot.frame.geometry()
            overlap = size - QSizeF(frame.width() + SHARED_GAP, frame.bottom() + 4)
            size += QSizeF(overlap.width() * (1 - 1 / columns), overlap.height() * (1 - 1 / rows))
        plot.lay_out_for(picture, size)
        viewport, (x_min, x_max, y_min, y_max) = plot.viewport, picture.bounds
        if extent:  # a blank rim around a map would read as data
            (left, bottom), (right, top) = viewport.to_pixels([extent[::2], extent[1::2]])
            size -= (plot.area.size() - QSizeF(right - left, bottom - top)).expandedTo(QSizeF(0, 0))
        elif len(panels) > 1:
            tallest = max(TALLEST_FRAME, (y_max - y_min) / (x_max - x_min)) * viewport.width
            size -= QSizeF(0, max(viewport.height - tallest, 0))
        pitch = size + words - overlap
        spare = room - overlap - QSizeF(columns * pitch.width(), rows * pitch.height())
        start = QPointF(spare.width(), spare.height()) / 2
        self._arranged = asked, (size, QPointF(pitch.width(), pitch.height()), start)
        return self._arranged[1]

    def _show_words(
        self, panel: Panel, figure: Figure[Any], size: QSizeF, heading: Heading, caption: Caption
    ) -> None:
        across = QRectF(HEADING_INSET, 0, size.width() - HEADING_INSET - 16, 0)
        if isinstance(figure, Chart):
            across = figure.frame.geometry()
        left, width = across.left(), across.width()
        above = QRectF(left, 7 - HEADING_HEIGHT, width, HEADING_HEIGHT * bool(panel.heading))
        heading.show_heading(panel.heading, panel.detail, panel.ink, above)
        caption.show_text(panel.caption, QRectF(left, size.height() - 6, width, CAPTION_HEIGHT), 15)

    def _make_figures(self, panels: Sequence[Panel]) -> None:
        kinds: list[type] = [type(panel.drawing) for panel in panels]
        if kinds == self._kinds:
            return
        for figure in self.figures:
            shiboken6.delete(figure)
        self._kinds = kinds
        self.figures = [panel.drawing.new_figure(self._theme) for panel in panels]
        self._words = [
            (Heading(f, self._theme), Caption(f, self._theme, "text", CENTRE)) for f in self.figures
        ]
        for figure in self.figures:
            figure.setParentItem(self._parent)


def _as_panels(panels: Sequence[Panel], legend: bool, captions: bool) -> list[Panel]:
    """Plots leave their legend to the page, and notes that they share are drawn once."""
    notes_shown, result = [], []
    for panel in panels:
        drawing = panel.drawing
        if isinstance(drawing, Picture):
            new_notes = drawing.notes and drawing.scene.notes not in notes_shown
            notes_shown.append(drawing.scene.notes)
            drawing = replace(drawing, legend=False, notes=new_notes)
        else:
            drawing = replace(drawing, legend=legend and drawing.legend)
        if captions or not panel.heading:
            result.append(replace(panel, drawing=drawing))
        else:
            detail = " · ".join(filter(None, (panel.detail, panel.caption)))
            result.append(replace(panel, drawing=drawing, detail=detail, caption=""))
    return result


def _columns(panels: Sequence[Panel], room: QSizeF) -> int:
    """The number that shows each panel largest. One row reads best, so it wins a near tie."""
    first, count, aspect = panels[0].drawing, len(panels), CHART_ASPECT
    if isinstance(first, Picture):
        x_min, x_max, y_min, y_max = first.bounds
        aspect = min(max((x_max - x_min) / (y_max - y_min), 1.0), CHART_ASPECT)

    headings = 2 * HEADING_HEIGHT if isinstance(first, Picture) else 0

    def side(columns: int) -> float:
        rows = math.ceil(count / columns)
        size = min(room.width() / columns / aspect, room.height() / rows - headings)
        return size * (1.1 if rows == 1 else 1)

    return max(range(1, count + 1), key=side)
