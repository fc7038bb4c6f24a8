"""What every chart has: a title, a framed area with two axes, and a legend beneath."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsWidget

from gui.figures.axis import NAME_ROW, TICK_ROW, AxisText, BottomAxis, LeftAxis
from gui.figures.canvas import D, Figure
from gui.figures.grid import grid_step
from gui.figures.layer import text_width
from gui.figures.legend import ROW_HEIGHT, KeyRows, Legend, arrange_keys
from gui.figures.theme import Stroke, Theme
from gui.figures.ticks import TICK_SIZE, Ticks, round_ticks
from gui.figures.title import SUBTITLE_HEIGHT, TITLE_HEIGHT, Title
from gui.figures.viewport import Bounds, Viewport, has_equal_scales
from gui.i18n import tr

MARGIN = 8
RIGHT_MARGIN = 16
SMALLEST_FRAME = 20.0


@dataclass(frozen=True)
class Axes:
    bounds: Bounds
    x_name: str = ""
    y_name: str = ""
    equal_scales: bool = False
    """Widen the bounds so that angles are true, unless their sides differ too much."""
    x_ticks: Ticks | None = None
    """None chooses round values."""
    y_ticks: Ticks | None = None
    note: str = ""
    grid: bool = False
    """Put the ticks on the lines of the grid."""


class Chart(Figure[D]):
    """Subclasses call `lay_out`, then fill layers that are children of `frame`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.viewport = Viewport((0, 1, 0, 1), 1, 1)
        self.frame = QGraphicsWidget(self)
        self.frame.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.frame.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._shape: tuple[float, float, Axes, int, int] | None = None
        self.x_ticks: Ticks = ()
        self.y_ticks: Ticks = ()
        self._border = QGraphicsRectItem(self.frame)
        self._border.setPen(theme.pen(Stroke("rule", 1)))
        self._border.setZValue(100)
        self._title = Title(self, theme)
        self.legend = Legend(self, theme)
        self.bottom_axis = BottomAxis(self, theme)
        self.left_axis = LeftAxis(self, theme)

    @property
    def area(self) -> QRectF:
        """The frame, in the pixels of its own layers."""
        return QRectF(0, 0, self.viewport.width, self.viewport.height)

    def to_frame(self, position: QPointF) -> QPointF:
        return self.frame.mapFromScene(position)

    def lay_out(
        self, size: QSizeF, title: str, axes: Axes, keys: KeyRows = (), subtitle: str = ""
    ) -> None:
        rows = arrange_keys(keys, size.width())
        top = TITLE_HEIGHT + SUBTITLE_HEIGHT * bool(subtitle) if title else MARGIN + 2
        shape = (size.width(), size.height(), axes, top, len(rows))
        if shape != self._shape:
            self._shape = shape
            self._place(*shape)
        self._title.show_text(title, self._title.area, subtitle)
        self.legend.show_keys(rows, self.legend.area)

    def _place(self, width: float, height: float, axes: Axes, top: int, key_rows: int) -> None:
        may_stretch = axes.equal_scales and not has_equal_scales(axes.bounds)
        axis_height = TICK_ROW + (NAME_ROW if axes.x_name or axes.note or may_stretch else 0)
        height -= top + axis_height + key_rows * ROW_HEIGHT + MARGIN
        height = max(round(height), SMALLEST_FRAME)

        # The labels' width depends on the range, and the range on the width that they leave.
        left = MARGIN + (NAME_ROW if axes.y_name else 0) + 8
        self._set_viewport(axes, width - left - 20 - RIGHT_MARGIN, height)
        left += round(max([20, *(text_width(text, TICK_SIZE) for _, text in self.y_ticks)]))
        self._set_viewport(axes, width - left - RIGHT_MARGIN, height)

        frame = self.area.translated(left, top)
        self.frame.setGeometry(frame)
        self._border.setRect(self.area.adjusted(0.5, 0.5, -0.5, -0.5))
        text_left = min(left, 60)
        text_room = width - text_left - MARGIN
        self._title.place(QRectF(text_left, 2, text_room, top - 7 if top >= TITLE_HEIGHT else 0))
        self.left_axis.show_axis(
            AxisText(self._along(self.y_ticks, 1, top), axes.y_name, "", frame),
            QRectF(0, top - 10, left - 2, height + 20),
        )
        stretched = may_stretch and self.viewport.distortion > 1.01
        note = tr("unequal scales distort angles") if stretched else axes.note
        self.bottom_axis.show_axis(
            AxisText(self._along(self.x_ticks, 0, left), axes.x_name, note, frame),
            QRectF(0, frame.bottom() + 3, width, axis_height - 3),
        )
        legend_top = frame.bottom() + axis_height + 2
        self.legend.place(QRectF(text_left, legend_top, text_room, key_rows * ROW_HEIGHT))

    def _set_viewport(self, axes: Axes, width: float, height: float) -> None:
        width = max(round(width), SMALLEST_FRAME)
        fitted = Viewport.showing if axes.equal_scales else Viewport
        self.viewport = fitted(axes.bounds, width, height)
        x_min, x_max, y_min, y_max = self.viewport.bounds
        x_step, y_step = grid_step(self.viewport) if axes.grid else (0, 0)
        x_ticks, y_ticks = axes.x_ticks, axes.y_ticks
        self.x_ticks = (
            round_ticks(x_min, x_max, width, True, x_step) if x_ticks is None else x_ticks
        )
        self.y_ticks = (
            round_ticks(y_min, y_max, height, False, y_step) if y_ticks is None else y_ticks
        )

    def _along(self, ticks: Ticks, axis: int, offset: float) -> Ticks:
        """The ticks at their pixels in the figure."""
        start, unit = self.viewport.bounds[3 * axis], self.viewport.units_per_pixel[axis]
        return tuple((offset + (value - start) / unit, text) for value, text in ticks)
