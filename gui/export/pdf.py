"""PDF pages of true vectors and real text."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QSizeF
from PySide6.QtGui import QPageSize, QPdfWriter

from engine.arrays import Floats
from engine.refusal import Checkpoint
from gui.export.painting import paint_page
from gui.export.pdf_letters import readable_font, with_true_letters
from gui.export.pdf_marks import paint_alike
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.figures.marks import Codes, ShapePainter
from gui.figures.panels import Panels
from gui.figures.theme import Theme, font

MARKS_AT_ONCE = 200
POINTS_PER_INCH = 72


def write_pdf(
    file: BinaryIO, pages: Iterable[Panels], style: Style, checkpoint: Checkpoint
) -> None:
    made: list[bytes] = []
    listed = list(pages)
    on_window_thread(_paint_pages(made, listed, style), checkpoint)
    file.writelines(made)


def _paint_pages(made: list[bytes], pages: list[Panels], style: Style) -> Steps:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("SVM Lab")
    writer.setTitle(pages[0].title)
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
        for number, page in enumerate(pages):
            if number:
                writer.newPage()
            for chore in paint_page(painter, page, style):
                yield chore
                yield from painter.paint_crowds()
    yield None
    made.append(with_true_letters(bytes(buffer.data().data()), painter.letters, font()))


class _PdfPainter(ShapePainter):
    """A crowd of marks waits until its layer has been painted, and then follows in slices."""

    def __init__(self, writer: QPdfWriter) -> None:
        super().__init__(writer)
        self._crowds: deque[Iterator[None]] = deque()
        self.letters: set[str] = set()

    def drawText(self, *arguments: Any) -> Any:
        self.letters.update(arguments[-1])
        self.setFont(readable_font(self.font(), arguments[-1]))
        return super().drawText(*arguments)

    def paint_shapes(self, pixels: Floats, styles: Codes, theme: Theme, scale: float) -> None:
        transform, opacity = self.transform(), self.opacity()

        def slices() -> Iterator[None]:
            for start in range(0, len(pixels), MARKS_AT_ONCE):
                rows = slice(start, start + MARKS_AT_ONCE)
                self.save()
                self.setTransform(transform)
                self.setOpacity(opacity)
                marks = zip(styles[rows].tolist(), pixels[rows].tolist(), strict=True)
                for style, run in groupby(marks, itemgetter(0)):
                    paint_alike(self, [QPointF(*at) for _, at in run], style, theme, scale)
                self.restore()
                yield

        if self._crowds or len(pixels) > MARKS_AT_ONCE:
            self._crowds.append(slices())
        else:
            next(slices())

    def paint_crowds(self) -> Iterator[None]:
        while self._crowds:
            yield from self._crowds.popleft()
