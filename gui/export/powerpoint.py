"""PowerPoint decks. Lengths are in points, and a slide has as many as a page has logical pixels."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from typing import Any, BinaryIO

from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.text import MSO_ANCHOR, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from engine.refusal import Checkpoint
from engine.table import Column
from gui.export.png import rasterised, write_png
from gui.export.powerpoint_template import BODY, HEIGHT, TITLE, TITLE_SIZE, WIDTH, Box, new_deck
from gui.export.style import SLIDE_AREA, Shape, Style
from gui.figures.panels import Panels
from gui.figures.table_drawing import TableDrawing, rows_left_out
from gui.figures.theme import Theme

PIXELS_PER_POINT = 3
LETTER_WIDTH = 0.56
"""In ems. The deck's font is on the reader's machine, so its text cannot be measured here."""
ROW_HEIGHT = 1.75
SMALL_TEXT, LARGE_TEXT = 14, 24
WIDEST_CELL = 24
WORDS: Box = (24, 76, 370, 444)
WORDS_SIZE, INDENT = 20, 42
NO_TABLE_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"


def write_pptx(
    file: BinaryIO, pages: Iterable[Panels], style: Style, checkpoint: Checkpoint
) -> None:
    """A page's title, table and text become a placeholder, a native table and speaker notes."""
    deck = new_deck(style.theme)
    for page in pages:
        checkpoint()
        only_words = not (page.panels or page.table)
        slide = deck.slides.add_slide(deck.slide_layouts[0 if only_words or page.text_leads else 1])
        _set_title(slide.shapes.title, " ".join(page.title.split()))
        slide.notes_slide.notes_text_frame.text = page.text
        if only_words:
            slide.placeholders[1].text = page.text
            continue
        figure_box, table_box = _boxes(page)
        if page.text_leads:
            _set_words(slide.placeholders[1], page.text)
        if page.panels:
            _add_figure(slide, page, figure_box, style, checkpoint)
        if page.table:
            _add_table(slide, page.table, table_box, style.theme, alone=not page.panels)
    for slide in deck.slides:
        _mark_chinese(slide, slide.notes_slide)
    deck.save(file)


def _mark_chinese(*slides: Any) -> None:
    """PowerPoint picks a run's font and breaks its lines by its language."""
    for run in (run for slide in slides for run in slide.element.xpath(".//a:r")):
        if re.search("[一-鿿]", run.text):
            run.get_or_add_rPr().set("lang", "zh-CN")


def _set_title(placeholder: Any, title: str) -> None:
    placeholder.text = title
    width = TITLE[2] / max(_ems(title) * 1.05, 1)
    if width < TITLE_SIZE:
        two_lines = min(20, 1.85 * width)
        placeholder.text_frame.paragraphs[0].runs[0].font.size = Pt(int(max(width, two_lines, 10)))


def _set_words(placeholder: Any, text: str) -> None:
    """At the largest size that fits beside the figure."""
    placeholder.left, placeholder.top, placeholder.width, placeholder.height = map(Pt, WORDS)
    placeholder.text = text
    paragraphs = placeholder.text_frame.paragraphs
    for size in range(WORDS_SIZE, 8, -1):
        lines = sum(math.ceil(_ems(each.text) * size / (WORDS[2] - INDENT)) for each in paragraphs)
        if (1.2 * lines + 0.6 * len(paragraphs)) * size <= WORDS[3]:
            break
    for paragraph in paragraphs:
        paragraph.space_after = Pt(0.4 * size)
        for run in paragraph.runs:
            run.font.size = Pt(size)


def _boxes(page: Panels) -> tuple[Box, Box]:
    """Where the figure and the table go."""
    left, top, width, height = BODY
    start = WORDS[0] + WORDS[2] if page.text_leads else 0
    figure = (start, top - 6, WIDTH - start, HEIGHT - top + 6)
    if not (page.table and page.panels):
        return figure, BODY
    needed = sum(_column_ems(page.table, page.table.columns(details=False))) * SMALL_TEXT
    if len(page.panels) == 1 and needed <= 0.5 * width and not page.text_leads:
        side = 0.44 * width
        split = left + width - side
        return (0, figure[1], split, figure[3]), (split, top + 10, side, height - 10)
    low = min(page.table.table.row_count + 1, 6) * ROW_HEIGHT * SMALL_TEXT
    split = top + height - low
    return (*figure[:3], split - figure[1]), (start + left, split, width - start, low)


def _add_figure(slide: Any, page: Panels, box: Box, style: Style, checkpoint: Checkpoint) -> None:
    width, height = (round(side * PIXELS_PER_POINT) for side in box[2:])
    shape = Shape(width, height, 72 * PIXELS_PER_POINT, math.sqrt(SLIDE_AREA / (box[2] * box[3])))
    style = replace(style, shape=shape)
    png = BytesIO()
    figure = replace(page, title="", table=None, text="")
    write_png(png, rasterised(figure, style, checkpoint), style)
    picture = slide.shapes.add_picture(png, *map(Pt, box))
    picture.element.nvPicPr.cNvPr.set("descr", "".join(filter(str.isprintable, page.title)))


def _add_table(slide: Any, drawing: TableDrawing, box: Box, theme: Theme, alone: bool) -> None:
    left, top, width, height = box
    rows = drawing.rows_within(round(height / (ROW_HEIGHT * SMALL_TEXT)) - 1)
    columns = drawing.columns(details=True)
    if sum(_column_ems(drawing, columns)) * (SMALL_TEXT - 2) > width:
        columns = drawing.columns(details=False)
    ems = _column_ems(drawing, columns)
    fitting = min(width / sum(ems), height / (len(rows) + 1) / ROW_HEIGHT)
    size = max(int(min(fitting, LARGE_TEXT)), 6)
    row_height = min((3 if alone else 2) * size, height / (len(rows) + 1))
    taken = row_height * (len(rows) + 1)
    frame = (left, top + alone * (height - taken) / 4, width, taken)
    table = slide.shapes.add_table(len(rows) + 1, len(columns), *map(Pt, frame)).table
    table.horz_banding = False
    table._tbl.tblPr[0].text = NO_TABLE_STYLE
    for number, (column, share) in enumerate(zip(columns, ems, strict=True)):
        table.columns[number].width = Pt(width * share / sum(ems))
        head = table.cell(0, number)
        _fill_cell(head, column.title, column, size).color.theme_color = MSO_THEME_COLOR.TEXT_2
        head._tc.get_or_add_tcPr().append(_rule_beneath())
        for place, row in enumerate(rows):
            cell = table.cell(place + 1, number)
            font = _fill_cell(cell, "" if row is None else column.text(row), column, size)
            if row is not None and row == drawing.marked_row:
                cell.fill.solid()
                cell.fill.fore_color.rgb = RGBColor.from_string(theme.highlight[1:])
            if number == 0 and row is not None and row < len(drawing.inks):
                font.color.rgb = RGBColor.from_string(getattr(theme, drawing.inks[row])[1:])
    for place in (place for place, row in enumerate(rows) if row is None):
        cell = table.cell(place + 1, 0)
        cell.merge(table.cell(place + 1, len(columns) - 1))
        text = rows_left_out(rows, place, drawing.table.row_count)
        _fill_cell(cell, text, replace(columns[0], style="text"), size)


def _fill_cell(cell: Any, text: str, column: Column, size: int) -> Any:
    """Returns the cell's font."""
    cell.text = " ".join(text.split()) or " "
    cell.vertical_anchor = MSO_ANCHOR.MIDDLE
    cell.margin_left = cell.margin_right = Pt(size / 4)
    cell.margin_top = cell.margin_bottom = 0
    paragraph = cell.text_frame.paragraphs[0]
    paragraph.alignment = PP_ALIGN.LEFT if column.style == "text" else PP_ALIGN.RIGHT
    paragraph.runs[0].font.size = Pt(size)
    return paragraph.runs[0].font


def _rule_beneath() -> Any:
    fill = '<a:solidFill><a:schemeClr val="tx2"/></a:solidFill>'
    return parse_xml(f'<a:lnB {nsdecls("a")} w="9525">{fill}</a:lnB>')


def _column_ems(drawing: TableDrawing, columns: list[Column]) -> list[float]:
    rows = [row for row in drawing.rows_within(20) if row is not None]
    widest = (max(map(_ems, [column.title, *map(column.text, rows)])) for column in columns)
    return [min(ems, WIDEST_CELL) + 1.1 for ems in widest]


def _ems(text: str) -> float:
    return sum(1 if unicodedata.east_asian_width(c) in "WF" else LETTER_WIDTH for c in text)
