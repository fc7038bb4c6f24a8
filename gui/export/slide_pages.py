"""Turns a slide into its page. Decks, numbered pictures and thumbnails all go through here."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtGui import QImage

from engine.lecture import Slide
from engine.refusal import Checkpoint, Refusal, carry_on
from gui.export.content import page_of
from gui.export.png import as_qimage, rasterised
from gui.export.request import PLOT, Request
from gui.export.slide_layout import SlidePage
from gui.export.style import Shape, Style
from gui.export.subject import Subject
from gui.export.words import writable
from gui.figures.panels import Panel, Panels
from gui.figures.plot import Picture
from gui.views.registry import VIEWS


def slide_page(
    slide: Slide, checkpoint: Checkpoint = carry_on, subject: Subject | None = None
) -> SlidePage:
    """It never refuses. `subject` is the slide's own, if the caller has it already."""
    figure = _figure(slide, subject or Subject(slide.scene, slide.display), checkpoint)
    page = SlidePage.of(figure, writable(slide.text), writable(slide.speaker_notes))
    page = replace(page, title=writable(slide.title or page.title), kind=slide.kind)
    if slide.scene.size == 0 and (slide.text or slide.kind == "title"):
        return replace(page, title=writable(slide.title), subtitle="", figure=Panels(panels=()))
    if slide.kind == "title":
        return replace(page, figure=replace(page.figure, legend=False, table=None))
    if slide.kind == "question" and (table := page.figure.table) and table.marked_row is not None:
        # The rounds to come would give the answer away.
        so_far = replace(table, table=table.table.take(slice(table.marked_row + 1)))
        return replace(page, figure=replace(page.figure, table=so_far))
    return page


def thumbnail(
    slide: Slide, width: int, theme_name: str = "light", checkpoint: Checkpoint = carry_on
) -> tuple[QImage, str]:
    """The slide at 16:9, and its title."""
    page = slide_page(slide, checkpoint)
    style = Style(Shape(width, round(width * 9 / 16)), theme_name)
    return as_qimage(rasterised(page, style, checkpoint), opaque=True).copy(), page.title


def _figure(slide: Slide, subject: Subject, checkpoint: Checkpoint) -> Panels:
    """Where the view or the panels have no answer, the plot, as in the window."""
    with suppress(Refusal):
        if slide.view_name in VIEWS and not slide.has_panels:
            return _view_with_plot(slide.view_name, subject, checkpoint)
        return page_of(subject, Request(), checkpoint)
    return page_of(subject.one_plot(), Request(), checkpoint)


def _view_with_plot(view: str, subject: Subject, checkpoint: Checkpoint) -> Panels:
    """A lone chart gets the plot beside it, and so does any view if the plot has notes."""
    page, report = page_of(subject, Request(view), checkpoint), subject.report(view, checkpoint)
    chart = report.compact or report.beside_plot
    if len(page.panels) > 1 and not subject.scene.notes:
        return page
    if chart is None or any(isinstance(panel.drawing, Picture) for panel in page.panels):
        return page
    plot = page_of(subject, Request(PLOT), checkpoint)
    beside = Panel(replace(chart, title="", subtitle=""))
    return replace(page, subtitle=plot.subtitle, panels=(*plot.panels, beside))
