"""A PDF page of true vectors and real text."""

from typing import Any, BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QPageSize, QPdfWriter

from engine.refusal import Checkpoint
from gui.export.painting import Page, VectorPainter, paint_page
from gui.export.pdf_letters import readable_font, with_true_letters
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.figures.theme import font

POINTS_PER_INCH = 72
CREATOR = "SVM Lab"


def write_pdf(file: BinaryIO, page: Page, style: Style, checkpoint: Checkpoint) -> None:
    made: list[bytes] = []
    on_window_thread(_paint(made, page, style), checkpoint)
    file.writelines(made)


def _paint(made: list[bytes], page: Page, style: Style) -> Steps:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator(CREATOR)
    writer.setTitle(page.title)
    writer.setResolution(POINTS_PER_INCH)
    paper = QSizeF(style.shape.width, style.shape.height) * POINTS_PER_INCH / style.shape.dpi
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    writer.setPageSize(QPageSize(paper, QPageSize.Unit.Point, "", exactly))
    writer.setPageMargins(QMarginsF())
    painter = _PdfPainter(writer)
    with painter:
        # The page is a whole number of points.
        size = style.logical_size
        painter.scale(writer.width() / size.width(), writer.height() / size.height())
        yield from paint_page(painter, page, style)
    yield None
    made.append(with_true_letters(bytes(buffer.data().data()), painter.letters, font()))


class _PdfPainter(VectorPainter):
    """Notes the letters that it writes."""

    def __init__(self, writer: QPdfWriter) -> None:
        super().__init__(writer)
        self.letters: set[str] = set()

    def drawText(self, *arguments: Any) -> Any:
        self.letters.update(arguments[-1])
        self.setFont(readable_font(self.font(), arguments[-1]))
        return super().drawText(*arguments)
