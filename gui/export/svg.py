"""SVG whose letters are outlines, so that it looks the same on a machine without our fonts."""

import html
import re
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QGlyphRun, QImage, QPainter, QPainterPath, QTextLayout, QTextOption
from PySide6.QtSvg import QSvgGenerator

from engine.refusal import Checkpoint
from gui.export.painting import PLACEHOLDER_X, Page, VectorPainter, looks_in, paint_page, places_in
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.export.words import writable
from gui.figures.marks import MarkBatch, paint_mark
from gui.figures.theme import Theme

COLOUR_FONT_TABLES = ("CBDT", "COLR", "sbix")
EMOJI_DENSITY = 4
"""Pixels to the logical pixel."""

_NUMBERED_PATH = re.compile(r"<text[^>]*>(\d+)</text>\s*<path")
_PLACEHOLDER = re.compile(rf'<rect x="{PLACEHOLDER_X}" y="(\d+)"[^>]*>')
_EMPTY_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")
_UNUSED_STYLE = re.compile(r'\s(?:font-\w+="[^"]*"|vector-effect="none"|\w+-opacity="1")')


def write_svg(file: BinaryIO, page: Page, style: Style, checkpoint: Checkpoint) -> None:
    buffer = QBuffer()
    texts, crowds = on_window_thread(_paint(buffer, page, style), checkpoint)
    svg = _NUMBERED_PATH.sub(lambda n: f'<path aria-label="{texts[int(n[1])]}"', _tidied(buffer))
    svg = _PLACEHOLDER.sub(lambda n: _uses(crowds[int(n[1])]), svg)
    looks = (_definition(name, *look, style.theme) for name, look in looks_in(crowds).items())
    svg = svg.replace("</defs>", "".join(looks) + "</defs>", 1)
    # Qt would give the size in millimetres.
    size = f'<svg width="{style.shape.width}" height="{style.shape.height}"'
    file.write(svg.replace("<svg", size, 1).encode())


def _paint(buffer: QBuffer, page: Page, style: Style) -> Steps[tuple[list[str], list[MarkBatch]]]:
    generator = _generator(buffer)
    generator.setViewBox(QRectF(QPointF(), style.logical_size))
    generator.setTitle(writable(page.title))
    generator.setDescription(writable(page.subtitle))
    painter = _OutliningPainter(generator)
    with painter:
        yield from paint_page(painter, page, style)
    return painter.texts, painter.crowds


def _generator(buffer: QBuffer) -> QSvgGenerator:
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the version that can clip
    generator.setOutputDevice(buffer)
    return generator


def _tidied(buffer: QBuffer) -> str:
    """Qt opens a group at each change of the painter, and a second around it if there is a clip."""
    svg = bytes(buffer.data().data()).decode()
    return _UNUSED_STYLE.sub("", _EMPTY_GROUP.sub("", _EMPTY_GROUP.sub("", svg)))


def _definition(name: str, look: int, scale: float, theme: Theme) -> str:
    generator = _generator(buffer := QBuffer())
    with QPainter(generator) as painter:
        paint_mark(painter, QPointF(), look, theme, scale)
    shapes = _tidied(buffer).partition("</defs>")[2].partition("</svg>")[0]
    return f'<g id="{name}">{shapes}</g>\n'


def _uses(crowd: MarkBatch) -> str:
    use = '<use xlink:href="#{}" x="{:.2f}" y="{:.2f}"/>'
    return "\n".join(use.format(*place) for place in places_in(crowd))


class _OutliningPainter(VectorPainter):
    """Draws text as paths. Each follows its number in `texts`, to be labelled with its words."""

    def __init__(self, generator: QSvgGenerator) -> None:
        super().__init__(generator)
        self.texts: list[str] = []

    def drawText(self, box: QRectF, flags: int, text: str) -> None:  # type: ignore[override]
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for run in _glyph_runs(text, self.font(), box, int(flags)):
            font = run.rawFont()
            if any(font.fontTable(name) for name in COLOUR_FONT_TABLES):
                self._draw_emoji(run)
                continue
            for glyph, place in zip(run.glyphIndexes(), run.positions(), strict=True):
                path.addPath(font.pathForGlyph(glyph).translated(place))
        if not path.isEmpty():
            self.save()
            self.setBrush(self.pen().brush())
            self.setPen(Qt.GlobalColor.transparent)
            super().drawText(QPointF(), str(len(self.texts)))
            super().drawPath(path)  # with nothing between it and its number
            self.restore()
            self.texts.append(html.escape(writable(text)))

    def _draw_emoji(self, run: QGlyphRun) -> None:
        """A colour glyph has no outline."""
        size, places = run.rawFont().pixelSize(), run.positions()
        xs, ys = [place.x() for place in places], [place.y() for place in places]
        box = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
        box.adjust(0, -1.2 * size, 1.5 * size, 0.5 * size)
        image = QImage((box.size() * EMOJI_DENSITY).toSize(), QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.scale(EMOJI_DENSITY, EMOJI_DENSITY)
            painter.drawGlyphRun(-box.topLeft(), run)
        self.drawImage(box, image)


def _glyph_runs(text: str, font: QFont, box: QRectF, flags: int) -> list[QGlyphRun]:
    """Placed where `QPainter.drawText` would place them."""
    align, wrap = Qt.AlignmentFlag, QTextOption.WrapMode
    option = QTextOption()
    option.setUseDesignMetrics(True)
    option.setWrapMode(wrap.WordWrap if flags & Qt.TextFlag.TextWordWrap else wrap.ManualWrap)
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setTextOption(option)
    layout.beginLayout()
    lines = []
    while (line := layout.createLine()).isValid():
        line.setLineWidth(box.width())
        lines.append(line)
    layout.endLayout()
    across = 1 if flags & align.AlignRight else 0.5 if flags & align.AlignHCenter else 0
    down = 1 if flags & align.AlignBottom else 0.5 if flags & align.AlignVCenter else 0
    height = sum(line.height() for line in lines[:-1]) + lines[-1].ascent() + lines[-1].descent()
    top = box.top() + down * (box.height() - height)
    for line in lines:
        left = box.left() + across * (box.width() - line.horizontalAdvance())
        line.setPosition(QPointF(left, top))
        top += line.height()
    return layout.glyphRuns()
