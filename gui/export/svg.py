"""SVG whose letters are outlines, so that it looks the same on a machine without our fonts.

Qt's own generator names fonts, and spends a kilobyte on every mark.
"""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, BinaryIO

import numpy as np
import shiboken6
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QPaintDevice,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QTextItem,
    QTransform,
)

from engine.arrays import Floats
from engine.refusal import Checkpoint
from gui.export.painting import paint_page
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.figures.marks import Codes, ShapePainter, paint_mark
from gui.figures.panels import Panels
from gui.figures.theme import Theme

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COMMANDS = ("M", "L", "C", " ")
"""In the order of `QPainterPath.ElementType`."""
_CAPS = {Qt.PenCapStyle.SquareCap: "square", Qt.PenCapStyle.RoundCap: "round"}
_JOINS = {Qt.PenJoinStyle.BevelJoin: "bevel", Qt.PenJoinStyle.RoundJoin: "round"}


def write_svg(file: BinaryIO, page: Panels, style: Style, checkpoint: Checkpoint) -> None:
    body: list[Iterable[str]] = []
    on_window_thread(_paint(body, page, style), checkpoint)
    shape, size = style.shape, style.logical_size
    file.write(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{shape.width}" height="{shape.height}" '
        f'viewBox="0 0 {size.width():.6g} {size.height():.6g}">\n'
        f"<title>{_text(page.title)}</title>\n".encode()
    )
    for lines in body:
        file.writelines(f"{line}\n".encode() for line in lines)
    file.write(b"</svg>\n")


def _paint(body: list[Iterable[str]], page: Panels, style: Style) -> Steps:
    device = _Device(_Engine(body))
    with _SvgPainter(device) as painter:
        yield from paint_page(painter, page, style)


class _Engine(QPaintEngine):
    """Qt reduces everything to paths and polygons, and letters to their outlines."""

    def __init__(self, body: list[Iterable[str]]) -> None:
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self._body = body
        self._clip = ""
        self._marks: dict[tuple[int, float], str] = {}

    def type(self) -> QPaintEngine.Type:
        return QPaintEngine.Type.User

    def begin(self, device: QPaintDevice) -> bool:
        self._add("<g>")
        return True

    def end(self) -> bool:
        self._add("</g>")
        return True

    def updateState(self, state: object) -> None:
        """Each shape asks the painter instead."""

    def drawPath(self, path: QPainterPath) -> None:
        self._add_shape(_outline(path), True, path.fillRule() == Qt.FillRule.OddEvenFill)

    def drawPolygon(self, points: Sequence[QPointF], mode: Any) -> None:  # type: ignore[override]
        modes = QPaintEngine.PolygonDrawMode
        closed = mode != modes.PolylineMode
        outline = "M" + "L".join(f"{point.x():.2f} {point.y():.2f}" for point in points)
        self._add_shape(outline + "Z" * closed, closed, mode == modes.OddEvenMode)

    def add_segments(self, ends: Floats) -> None:
        outline = ("M%.2f %.2fL%.2f %.2f" * (len(ends) // 4)) % tuple(ends.tolist())
        self._add_shape(outline, filled=False)

    def drawTextItem(self, at: QPointF, item: QTextItem) -> None:  # type: ignore[override]
        self._follow_clip()
        self._add(f'<g aria-label="{_text(item.text())}">')
        super().drawTextItem(at, item)
        self._add("</g>")

    def add_marks(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        self._follow_clip()
        names = {style: self._mark(style, theme, scale) for style in set(styles.tolist())}
        self._add(f"<g{self._placing()}>")
        self._body.append(_uses(pixels, styles, names))
        self._add("</g>")

    def _mark(self, style: int, theme: Theme, scale: float) -> str:
        """Each look is defined once."""
        if (style, scale) not in self._marks:
            name = self._marks[style, scale] = f"m{len(self._marks)}"
            self._add(f'<defs><g id="{name}">')
            device = _Device(_Engine(self._body))
            with QPainter(device) as painter:
                paint_mark(painter, QPointF(), style, theme, scale)
            self._add("</g></defs>")
        return self._marks[style, scale]

    def _add_shape(self, outline: str, filled: bool, odd_even: bool = False) -> None:
        if not outline:
            return
        self._follow_clip()
        pen, brush = self.painter().pen(), self.painter().brush()
        look = ' fill="none"'
        if filled and brush.style() != Qt.BrushStyle.NoBrush:
            look = _paint_of("fill", brush.color())
            look += ' fill-rule="evenodd"' * odd_even
        if pen.style() != Qt.PenStyle.NoPen:
            look += _stroke_of(pen)
        self._add(f'<path{look}{self._placing()} d="{outline}"/>')

    def _follow_clip(self) -> None:
        painter = self.painter()
        clip = _outline(painter.transform().map(painter.clipPath())) * painter.hasClipping()
        if clip != self._clip:
            self._clip, name = clip, f"c{len(self._body)}"
            clipped = f'<clipPath id="{name}"><path d="{clip}"/></clipPath>'
            self._add(f'</g>{clipped}<g clip-path="url(#{name})">' if clip else "</g><g>")

    def _placing(self) -> str:
        opacity = self.painter().opacity()
        return _matrix(self.painter().transform()) + f' opacity="{opacity:.3g}"' * (opacity < 1)

    def _add(self, line: str) -> None:
        self._body.append((line,))


class _Device(QPaintDevice):
    def __init__(self, engine: _Engine) -> None:
        super().__init__()
        self.engine = engine

    def paintEngine(self) -> _Engine:
        return self.engine

    def metric(self, metric: QPaintDevice.PaintDeviceMetric) -> int:
        kind = QPaintDevice.PaintDeviceMetric
        return {
            kind.PdmWidth: 2**15,
            kind.PdmHeight: 2**15,
            kind.PdmDevicePixelRatio: 1,
            kind.PdmDevicePixelRatioScaled: int(QPaintDevice.devicePixelRatioFScale()),
        }.get(metric, 96)


class _SvgPainter(ShapePainter):
    def __init__(self, device: _Device) -> None:
        super().__init__(device)
        self._engine = device.engine

    def paint_shapes(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        self._engine.add_marks(pixels, styles, theme, scale)

    def drawLines(self, first: QLineF, count: int) -> None:  # type: ignore[override]
        """Takes a `PrimitiveArray`, as one path. Qt would hand the engine each dash alone."""
        if count:
            address = shiboken6.getCppPointer(first)[0]
            memory = shiboken6.VoidPtr(address, 4 * 8 * count, False)  # type: ignore[call-arg]
            self._engine.add_segments(np.frombuffer(memory, np.float64))  # type: ignore[call-overload]


def _uses(pixels: Floats, styles: Codes, names: dict[int, str]) -> Iterator[str]:
    """Lazy, so that a crowd is spelled out on the worker."""
    for (x, y), style in zip(pixels, styles, strict=True):
        yield f'<use xlink:href="#{names[style]}" x="{x:.2f}" y="{y:.2f}"/>'


def _outline(path: QPainterPath) -> str:
    elements = map(path.elementAt, range(path.elementCount()))
    data = "".join(f"{_COMMANDS[e.type.value]}{e.x:.2f} {e.y:.2f}" for e in elements)
    closed = not path.isEmpty() and data.count("M") == 1 and _ends_where_it_starts(path)
    return data + "Z" * closed


def _ends_where_it_starts(path: QPainterPath) -> bool:
    start = path.elementAt(0)
    return path.currentPosition() == QPointF(start.x, start.y)


def _stroke_of(pen: QPen) -> str:
    width = pen.widthF()
    look = _paint_of("stroke", pen.color()) + f' stroke-width="{width:.3g}"'
    if cap := _CAPS.get(pen.capStyle()):
        look += f' stroke-linecap="{cap}"'
    if join := _JOINS.get(pen.joinStyle()):
        look += f' stroke-linejoin="{join}"'
    if dashes := " ".join(f"{dash * width:.4g}" for dash in pen.dashPattern()):
        look += f' stroke-dasharray="{dashes}"'
    return look


def _paint_of(part: str, color: QColor) -> str:
    alpha = color.alphaF()
    return f' {part}="{color.name()}"' + f' {part}-opacity="{alpha:.3g}"' * (alpha < 1)


def _matrix(transform: QTransform) -> str:
    t = transform
    values = " ".join(f"{v:.7g}" for v in (t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()))
    return "" if t.isIdentity() else f' transform="matrix({values})"'


def _text(text: str) -> str:
    return html.escape(_NOT_XML.sub(" ", text))
