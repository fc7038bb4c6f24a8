"""A PDF page of true vectors and real text."""

from typing import Any, BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from engine.refusal import Checkpoint
from gui.export.painting import Page, VectorPainter, looks_in, paint_page
from gui.export.pdf_letters import readable_font, with_true_letters
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.figures.marks import MarkBatch, paint_mark
from gui.figures.theme import Theme, font

POINTS_PER_INCH = 72
MARK_PAGE = 40
"""The side of the page that holds one mark, in points."""
CREATOR = "SVM Lab"


def write_pdf(file: BinaryIO, page: Page, style: Style, checkpoint: Checkpoint) -> None:
    pdf, crowds = on_window_thread(_paint(page, style), checkpoint)
    if crowds:
        from gui.export.pdf_crowds import write_with_crowds

        marks = {name: _mark(*look, style.theme) for name, look in looks_in(crowds).items()}
        write_with_crowds(file, pdf, crowds, marks)
    else:
        file.write(pdf)


def _paint(page: Page, style: Style) -> Steps[tuple[bytes, list[MarkBatch]]]:
    paper = QSizeF(style.shape.width, style.shape.height) * POINTS_PER_INCH / style.shape.dpi
    writer = _writer(buffer := QBuffer(), paper)
    writer.setTitle(page.title)
    painter = _PdfPainter(writer)
    with painter:
        # The page is a whole number of points.
        size = style.logical_size
        painter.scale(writer.width() / size.width(), writer.height() / size.height())
        yield from paint_page(painter, page, style)
        yield None
    yield None
    return with_true_letters(bytes(buffer.data().data()), painter.letters, font()), painter.crowds


def _mark(look: int, scale: float, theme: Theme) -> bytes:
    """A small page with one mark in its middle."""
    writer = _writer(buffer := QBuffer(), QSizeF(MARK_PAGE, MARK_PAGE))
    with QPainter(writer) as painter:
        paint_mark(painter, QPointF(MARK_PAGE, MARK_PAGE) / 2, look, theme, scale)
    return bytes(buffer.data().data())


def _writer(buffer: QBuffer, paper: QSizeF) -> QPdfWriter:
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator(CREATOR)
    writer.setResolution(POINTS_PER_INCH)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(paper, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    return writer


class _PdfPainter(VectorPainter):
    """Notes the letters that it writes."""

    def __init__(self, writer: QPdfWriter) -> None:
        super().__init__(writer)
        self.letters: set[str] = set()

    def drawText(self, *arguments: Any) -> Any:
        self.letters.update(arguments[-1])
        self.setFont(readable_font(self.font(), arguments[-1]))
        return super().drawText(*arguments)
