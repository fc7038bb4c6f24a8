"""PowerPoint decks. Lengths are in points, and a slide has as many as a page has logical pixels.

Text is measured in the lab's own font, which is no narrower than the template's Arial.
The XML is edited only where python-pptx has no call: to delete or reorder a shape, and for
alternative text, the colour map and a table's style.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any, BinaryIO

import shiboken6
from pptx import Presentation
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.util import Pt
from PySide6.QtCore import QRectF, QSizeF

from engine.refusal import Checkpoint
from gui.export.png import rasterised, write_png
from gui.export.powerpoint_table import CHINESE, add_table, add_whole_table, rgb
from gui.export.slide_layout import SUBTITLE_SIZE, Layout, SlidePage, layout_of
from gui.export.style import SLIDE_AREA, Shape, Style
from gui.export.window_thread import Steps, on_window_thread
from gui.export.words import LINE_HEIGHT, PARAGRAPH_GAP, paragraphs_of
from gui.figures.layer import fitted
from gui.figures.panels import Panels
from gui.figures.table_drawing import TableDrawing
from gui.figures.theme import Theme
from gui.figures.working import Working

SLIDE = QSizeF(960, 540)
PIXELS_PER_POINT = 3
WORDS, MODEL = 1, 13
"""The template's numbers for these placeholders."""


def write_pptx(
    file: BinaryIO, pages: Iterable[SlidePage], style: Style, checkpoint: Checkpoint
) -> None:
    """Only the figure is a picture. Titles, words, tables and notes are PowerPoint's own."""
    deck = _new_deck(style.theme)
    for page in pages:
        checkpoint()
        name = "Words and Figure" if page.words else "Figure"
        name = "Title Slide" if page.kind == "title" else name
        slide = deck.slides.add_slide(deck.slide_layouts.get_by_name(name))
        layout = layout_of(page, SLIDE)
        _set_line(slide.shapes.title, page.title, layout.title, layout.title_size, bold=True)
        _set_line(slide.placeholders[MODEL], page.subtitle, layout.subtitle, SUBTITLE_SIZE)
        if page.words:
            _set_words(slide.placeholders[WORDS], layout)
        for unused in [each for each in slide.placeholders if not each.text]:
            unused.element.getparent().remove(unused.element)
        if page.figure.panels:
            _add_figure(slide, page, layout.plots, style, checkpoint)
        if page.figure.table:
            add_table(slide, page.figure.table, layout.table, style.theme, not page.figure.panels)
        frames = [shape.text_frame for shape in slide.shapes if shape.has_text_frame]
        tables = (shape.table for shape in slide.shapes if shape.has_table)
        frames += [cell.text_frame for table in tables for cell in table.iter_cells()]
        if page.notes:
            frames.append(notes := slide.notes_slide.notes_text_frame)
            notes.text = page.notes
        for frame in frames:
            _mark_chinese(frame)
    deck.save(file)


def _new_deck(theme: Theme) -> Any:
    deck: Any = Presentation(BytesIO((files("assets") / "slides" / "template.pptx").read_bytes()))
    deck.core_properties.created = deck.core_properties.modified = datetime.now(UTC)
    if theme.dark:
        master = deck.slide_master
        master.element.xpath("p:clrMap")[0].attrib.update(
            {"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"}
        )
        master.background.fill.solid()
        master.background.fill.fore_color.rgb = rgb(theme.paper)
    return deck


def _mark_chinese(frame: Any) -> None:
    """PowerPoint picks a run's font and breaks its lines by its language."""
    for run in (run for paragraph in frame.paragraphs for run in paragraph.runs):
        if CHINESE.search(run.text):
            run.font.language_id = MSO_LANGUAGE_ID.SIMPLIFIED_CHINESE


def _set_line(placeholder: Any, text: str, box: QRectF, size: int, bold: bool = False) -> None:
    placeholder.text = line = " ".join(text.split())
    _, fitting = fitted(line, box, range(size, 9, -1), bold)
    if line and fitting < size:
        placeholder.text_frame.paragraphs[0].runs[0].font.size = Pt(fitting)


def _set_words(placeholder: Any, layout: Layout) -> None:
    placeholder.left, placeholder.top, placeholder.width, placeholder.height = _points(
        layout.words_area
    )
    frame, size = placeholder.text_frame, layout.words_size
    for number, paragraph in enumerate(paragraphs_of(layout.words)):
        written = frame.add_paragraph() if number else frame.paragraphs[0]
        written.line_spacing = Pt(LINE_HEIGHT * size)
        written.space_before = Pt(PARAGRAPH_GAP * size if number else 0)
        for text, bold in paragraph.parts:
            run = written.add_run()
            run.text, run.font.bold, run.font.size = text, bold, Pt(size)
            if paragraph.is_formula:
                run.font.color.theme_color = MSO_THEME_COLOR.ACCENT_6


def _add_figure(
    slide: Any, page: SlidePage, box: QRectF, style: Style, checkpoint: Checkpoint
) -> None:
    size = (box.size() * PIXELS_PER_POINT).toSize()
    zoom = math.sqrt(SLIDE_AREA / (box.width() * box.height()))
    style = replace(style, shape=Shape(size.width(), size.height(), 72 * PIXELS_PER_POINT, zoom))
    plots, png = page.plots, BytesIO()
    *others, last = plots.panels
    if isinstance(working := last.drawing, Working):
        plots = replace(
            plots, panels=(*others, replace(last, drawing=replace(working, cells=False)))
        )
        place = on_window_thread(_table_box(plots, style), checkpoint)
        points = box.width() / style.logical_size.width()
        place = QRectF(box.topLeft() + place.topLeft() * points, place.size() * points)
        table = TableDrawing(table=working.table, inks=working.inks)
        add_whole_table(slide, table, place, style.theme)
    write_png(png, rasterised(plots, style, checkpoint), style)
    picture = slide.shapes.add_picture(png, *_points(box))
    # Behind the text, which the picture's blank rim may overlap.
    slide.shapes.element.insert(2, picture.element)
    description = "".join(filter(str.isprintable, page.title))
    picture.element.xpath(".//p:cNvPr")[0].set("descr", description)


def _table_box(plots: Panels, style: Style) -> Steps[QRectF]:
    """Where the last panel, a worked solution, would have its table."""
    figure: Any = plots.new_figure(style.theme)
    try:
        yield from figure.draw_by_panel(plots, style.logical_size)
        return QRectF(figure.figures[-1].table_box)
    finally:
        shiboken6.delete(figure)


def _points(box: QRectF) -> list[Pt]:
    return [Pt(each) for each in (box.left(), box.top(), box.width(), box.height())]
