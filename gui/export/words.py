"""The words on a slide: paragraphs with **bold** parts, and a `formula` on a line of its own."""

import re
from dataclasses import dataclass
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from engine.lessons.wording import bold_parts
from gui.export.pdf_letters import readable_font
from gui.figures.layer import Layer
from gui.figures.theme import Ink, font

LINE_HEIGHT = 1.25
PARAGRAPH_GAP = 0.55
"""Both in ems."""
NO_BREAK = "\xa0"
MOST_LETTERS, MOST_PARAGRAPHS = 3000, 50
"""No slide has room for more, and measuring them would hold the window."""

_WIDOW = re.compile(r"(?<=.{24}) (?=(?:\*\*)?[^\s*]{1,7}(?:\*\*)?[.?。]$)", re.MULTILINE)
"""The space before a short last word, which should not stand alone on a line."""
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Paragraph:
    parts: tuple[tuple[str, bool], ...]
    """Each text, and whether it is bold."""
    is_formula: bool


@dataclass(frozen=True)
class Piece:
    """What one line holds of one part."""

    text: str
    corner: QPointF
    bold: bool
    ink: Ink


def writable(text: str) -> str:
    """With a space for each character that XML cannot hold."""
    return _UNWRITABLE.sub(" ", text)


def paragraphs_of(text: str) -> list[Paragraph]:
    paragraphs = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if is_formula := len(line) > 2 and line[0] == line[-1] == "`":
            line = line[1:-1]
        line = re.sub(r" ([=<>≤≥])\s", rf"{NO_BREAK}\1{NO_BREAK}", line)
        paragraphs.append(Paragraph(tuple(bold_parts(line)), is_formula))
    return paragraphs


def typeset(text: str, width: float, size: int) -> tuple[list[Piece], float]:
    """The pieces, and the height that they take."""
    pieces, top = [], 0.0
    for paragraph in paragraphs_of(_WIDOW.sub(NO_BREAK, text[:MOST_LETTERS]))[:MOST_PARAGRAPHS]:
        # Qt counts in UTF-16 units, of two bytes each.
        units = [part.encode("utf-16-le", "replace") for part, _ in paragraph.parts]
        spans = list(pairwise(accumulate((len(each) // 2 for each in units), initial=0)))
        ink: Ink = "accent" if paragraph.is_formula else "text"
        layout = _layout(paragraph, spans, size)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            for (start, stop), (_, bold) in zip(spans, paragraph.parts, strict=True):
                first = max(start, line.textStart())
                last = min(stop, line.textStart() + line.textLength())
                if first < last:
                    words = b"".join(units)[2 * first : 2 * last].decode("utf-16-le", "replace")
                    left = line.cursorToX(first)[0]  # type: ignore[index]
                    corner = QPointF(left, top + size - _ascent(words, size, bold))
                    pieces.append(Piece(words, corner, bold, ink))
            top += LINE_HEIGHT * size
        layout.endLayout()
        top += PARAGRAPH_GAP * size
    return pieces, max(top - PARAGRAPH_GAP * size, 0)


class Words(Layer):
    def show_words(self, text: str, area: QRectF, size: int) -> None:
        self._pieces, self._size = typeset(text, area.width(), size)[0], size
        self.place(area)
        self.update()

    def render(self, painter: QPainter) -> None:
        height = LINE_HEIGHT * self._size
        for piece in self._pieces:
            box = QRectF(0, 0, self.area.width(), height)
            box.moveTopLeft(self.area.topLeft() + piece.corner)
            if box.bottom() <= self.area.bottom() + self._size / 2:
                painter.setFont(_prose_font(self._size, piece.bold))
                painter.setPen(self.theme.color(piece.ink))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextDontClip, piece.text
                )


def _layout(paragraph: Paragraph, spans: list[tuple[int, int]], size: int) -> QTextLayout:
    layout = QTextLayout("".join(part for part, _ in paragraph.parts), _prose_font(size, False))
    option = QTextOption()
    option.setUseDesignMetrics(True)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    formats = []
    for (start, stop), (_, bold) in zip(spans, paragraph.parts, strict=True):
        span, look = QTextLayout.FormatRange(), QTextCharFormat()
        look.setFont(_prose_font(size, bold))
        span.start, span.length, span.format = start, stop - start, look
        formats.append(span)
    layout.setFormats(formats)
    return layout


def _ascent(text: str, size: int, bold: bool) -> float:
    """It is greater with Chinese in the text, yet the pieces of a line share one baseline."""
    layout = QTextLayout(text, _prose_font(size, bold))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.ascent()


def _prose_font(size: int, bold: bool) -> QFont:
    """As a PDF will set it, so that the pieces of a line meet in every format."""
    return readable_font(font(size, bold))
