"""A worked solution: a small table, and then steps of words and equations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from engine.analysis.worked import Equation
from engine.files.worked_answer import Step
from engine.table import Table
from gui.figures.canvas import Drawing, Figure
from gui.figures.layer import LEFT, RIGHT, WRAPPED, Layer, text_width, wrapped_box
from gui.figures.theme import Ink, Stroke, Theme

SIZE, WORDS_SIZE = 14, 13
LINE, STEP_GAP, INDENT, MARGIN = 20.0, 6.0, 16.0, 10.0
PAGE_SCALES = (1.4, 1.3, 1.2, 1.15, 1.1, 1.05, 1.0, 0.93, 0.86, 0.8)
BRIEF_BELOW = 1.2
"""Rather than be smaller than this, a page leaves out the words that are not needed."""
_NEXT_TERM = re.compile(r" (?=[+−] )")


@dataclass(frozen=True, eq=False, kw_only=True)
class Working(Drawing):
    """It has no title of its own: on a slide it is one panel of a page."""

    table: Table
    inks: tuple[Ink, ...]
    """The colour of each row's first cell."""
    steps: Sequence[Step]
    scale: float | None = None
    """None fits it to its room. Otherwise it is as high as it needs, and is scrolled."""
    brief: bool = False
    cells: bool = True
    """False leaves the table's place blank, for a slide that has its own kind of table."""

    def new_figure(self, theme: Theme) -> "WorkingFigure":
        return WorkingFigure(theme)


class _Text(NamedTuple):
    box: QRectF
    text: str
    ink: Ink = "text"
    size: int = SIZE
    flags: int = LEFT


class WorkingFigure(Figure[Working]):
    needed_height = 0.0
    """0 if it fits itself to its room."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._page = _Page(self, theme)

    def draw(self, drawing: Working, size: QSizeF) -> None:
        if drawing.scale:
            tries = [(drawing.scale, drawing.brief)]
        else:
            tries = [(scale, False) for scale in PAGE_SCALES if scale >= BRIEF_BELOW]
            tries += [(scale, True) for scale in PAGE_SCALES if scale <= BRIEF_BELOW]
        for scale, brief in tries:
            width = size.width() / scale - 2 * MARGIN
            texts = _laid_out(drawing, width, brief)
            height = texts[-1].box.bottom() + MARGIN
            if height * scale <= size.height() and _table_width(drawing.table) <= width:
                break
        else:
            scale = drawing.scale or min(scale, size.height() / height)
        self.needed_height = height * (drawing.scale or 0)
        cells = (drawing.table.row_count + 1) * len(drawing.table.columns)
        self._table_box = QRectF(0, 0, width, texts[cells - 1].box.bottom())
        self._page.texts, self._page.ruled = texts[0 if drawing.cells else cells :], drawing.cells
        self._page.setScale(scale)
        self._page.setPos(MARGIN * scale, 4)
        self._page.place(QRectF(0, 0, width, height))
        self._page.update()

    @property
    def table_box(self) -> QRectF:
        """In the scene's coordinates."""
        return self._page.mapRectToScene(self._table_box)


class _Page(Layer):
    texts: Sequence[_Text] = ()
    ruled = True

    def render(self, painter: QPainter) -> None:
        for box, text, ink, size, flags in self.texts:
            self.write(painter, box, text, ink, size, flags=flags)
        if self.ruled:
            painter.setPen(self.theme.pen(Stroke("rule", 1)))
            painter.drawLine(0, int(LINE) + 1, int(self.area.width()), int(LINE) + 1)


def _laid_out(drawing: Working, width: float, brief: bool) -> list[_Text]:
    texts = list(_cells(drawing, width))
    for step in drawing.steps:
        top = texts[-1].box.bottom() + STEP_GAP
        if step.words and (step.needed or not brief):
            box = QRectF(0, top, width, wrapped_box(step.words, width, WORDS_SIZE).height() + 2)
            flags = LEFT | WRAPPED
            texts.append(_Text(box, step.words, "muted", WORDS_SIZE, flags))
            top = box.bottom()
        lines = [each for equation in step.equations for each in _lines(equation, width)]
        if not drawing.scale and len(lines) == len(step.equations):
            # On a page, one line for two short equations leaves room for larger text.
            joined = ",     ".join(line for _, line in lines)
            lines = [(0, joined)] if 0 < text_width(joined, SIZE) <= width else lines
        for indent, line in lines:
            texts.append(_Text(QRectF(indent, top, width - indent, LINE), line))
            top += LINE
    return texts


def _rows(table: Table) -> list[list[str]]:
    cells = [[column.text(row) for column in table.columns] for row in range(table.row_count)]
    return [[column.title for column in table.columns], *cells]


def _column_widths(rows: list[list[str]]) -> list[float]:
    return [max(text_width(cell, SIZE) for cell in cells) + 8 for cells in zip(*rows, strict=True)]


def _table_width(table: Table) -> float:
    return sum(_column_widths(_rows(table)))


def _cells(drawing: Working, width: float) -> Iterator[_Text]:
    rows = _rows(drawing.table)
    needed = _column_widths(rows)
    # Room for the usual numbers comes first, so that the columns stand still during a drag.
    usual = [width * share for share in (0.08, 0.33, 0.09, 0.17, 0.17, 0.16)]
    shrink, widths = min(width / sum(needed), 1), usual
    if any(need > room for need, room in zip(needed, usual, strict=True)):
        widths = [each * width / sum(needed) for each in needed]
    for number, cells in enumerate(rows):
        left, top = 0.0, number * LINE + 3 * bool(number)
        for place, (cell, room) in enumerate(zip(cells, widths, strict=True)):
            ink = "muted" if number == 0 else "text" if place else drawing.inks[number - 1]
            yield _Text(QRectF(left, top, room, LINE), cell, ink, max(int(shrink * SIZE), 1), RIGHT)
            left += room


def _lines(equation: Equation, width: float) -> Iterator[tuple[float, str]]:
    """Each line with its indent. It breaks before an =, or else between two terms."""
    indent, line = 0.0, equation[0]
    for side in equation[1:]:
        if indent <= INDENT and indent + text_width(f"{line} = {side}", SIZE) <= width:
            line += f" = {side}"
            continue
        first, *terms = _terms(side)
        if line is equation[0] and terms:
            line += f" = {first}"
        else:
            yield indent, line
            indent, line = INDENT, f"= {first}"
        for term in terms:
            if indent + text_width(f"{line} {term}", SIZE) <= width:
                line += f" {term}"
            else:
                yield indent, line
                indent, line = 2 * INDENT, term
    yield indent, line


def _terms(expression: str) -> list[str]:
    """Split before each + and − that is outside brackets."""
    terms: list[str] = []
    for piece in _NEXT_TERM.split(expression):
        if terms and terms[-1].count("(") > terms[-1].count(")"):
            terms[-1] += f" {piece}"
        else:
            terms.append(piece)
    return terms
