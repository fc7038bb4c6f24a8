"""A native PowerPoint table, at the largest type that fits its place."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.util import Pt
from PySide6.QtCore import QRectF

from engine.table import Column, two_lines
from gui.figures.table_drawing import (
    ROW_HEIGHT,
    TEXT_SIZE,
    TableDrawing,
    column_width,
    rows_left_out,
)
from gui.figures.theme import Theme

CHINESE = re.compile("[一-鿿]")
ROW_EMS = ROW_HEIGHT / TEXT_SIZE
TIGHT_ROW_EMS = 1.45
SMALL_TEXT, LARGE_TEXT = 14, 24
TABLE_STYLE = "{7B1C4E52-3A96-4D0F-8C27-5E6A9D41F0B3}"
"""The template's: grey headings over a rule, and no other lines."""


def add_table(slide: Any, drawing: TableDrawing, box: QRectF, theme: Theme, alone: bool) -> None:
    """Rows and details that would make the text small are left out."""
    width, height = box.width(), box.height()
    head = drawing.header_height / TEXT_SIZE
    rows = drawing.rows_within(round((height / SMALL_TEXT - head) / ROW_EMS))
    details = sum(_ems(drawing, details=True)) * SMALL_TEXT <= width
    ems = _ems(drawing, details)
    tall = head + len(rows) * ROW_EMS
    size = max(int(min(width / sum(ems), height / tall, LARGE_TEXT)), 6)
    em = min((1.5 if alone else 1.15) * size, height / tall)
    place = QRectF(box.left(), box.top() + alone * (height - em * tall) / 4, width, em * tall)
    _add(slide, drawing, rows, details, place, size, theme)


def add_whole_table(slide: Any, drawing: TableDrawing, box: QRectF, theme: Theme) -> None:
    """Every row, filling the place that a figure has left for it."""
    count = drawing.table.row_count
    size = min(box.width() / sum(_ems(drawing, True)), box.height() / (count + 1) / TIGHT_ROW_EMS)
    _add(slide, drawing, range(count), True, box, max(int(size), 6), theme)


def _add(
    slide: Any,
    drawing: TableDrawing,
    shown: Iterable[int | None],
    details: bool,
    box: QRectF,
    size: int,
    theme: Theme,
) -> None:
    rows, columns, ems = list(shown), drawing.columns(details), _ems(drawing, details)
    head, width = drawing.header_height / TEXT_SIZE, box.width()
    em = box.height() / (head + len(rows) * ROW_EMS)
    place = (box.left(), box.top(), width, box.height())
    frame = slide.shapes.add_table(len(rows) + 1, len(columns), *map(Pt, place))
    frame.element.xpath(".//a:tableStyleId")[0].text = TABLE_STYLE
    table = frame.table
    table.horz_banding = False
    for line, each in enumerate(table.rows):
        each.height = Pt(em * (ROW_EMS if line else head))
    for number, (column, share) in enumerate(zip(columns, ems, strict=True)):
        table.columns[number].width = Pt(width * share / sum(ems))
        # Left to itself, PowerPoint breaks a Chinese heading in the middle of a word.
        breaks = column.style != "text" and CHINESE.search(column.title)
        heading = "\v".join(two_lines(column.title)) if breaks else column.title
        _fill_cell(table.cell(0, number), heading, column, size)
        for line, row in enumerate(rows, 1):
            cell = table.cell(line, number)
            font = _fill_cell(cell, "" if row is None else column.text(row), column, size)
            if row is not None and row == drawing.marked_row:
                cell.fill.solid()
                cell.fill.fore_color.rgb = rgb(theme.highlight)
            if number == 0 and row is not None and row < len(drawing.inks):
                font.color.rgb = rgb(theme.color(drawing.inks[row]).name())
    for gap in (gap for gap, row in enumerate(rows) if row is None):
        cell = table.cell(gap + 1, 0)
        cell.merge(table.cell(gap + 1, len(columns) - 1))
        text = rows_left_out(rows, gap, drawing.table.row_count)
        _fill_cell(cell, text, replace(columns[0], style="text"), size)


def rgb(colour: str) -> RGBColor:
    return RGBColor.from_string(colour.removeprefix("#"))


def _fill_cell(cell: Any, text: str, column: Column, size: int) -> Any:
    """Returns the cell's font."""
    cell.text = "\v".join(" ".join(line.split()) or " " for line in text.split("\v"))
    cell.vertical_anchor = MSO_ANCHOR.MIDDLE
    # Words need more room than numbers do, after a column that is set to the right.
    cell.margin_left = Pt(size * (0.75 if column.style == "text" else 0.25))
    cell.margin_right = Pt(size / 4)
    cell.margin_top = cell.margin_bottom = 0
    paragraph = cell.text_frame.paragraphs[0]
    paragraph.alignment = PP_ALIGN.LEFT if column.style == "text" else PP_ALIGN.RIGHT
    paragraph.font.size = Pt(size)
    for run in paragraph.runs:
        run.font.size = Pt(size)
    return paragraph.runs[0].font


def _ems(drawing: TableDrawing, details: bool) -> list[float]:
    """The width that each column needs."""
    rows = drawing.rows_within(20)
    return [column_width(column, rows) / TEXT_SIZE for column in drawing.columns(details)]
