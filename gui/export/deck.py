"""Slides, and the two kinds of file that hold a deck of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from engine.files.atomic import writing
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.table import Table
from gui.export.causes import ExportCause
from gui.export.style import DEFAULT_STYLE, Style
from gui.figures.canvas import Drawing
from gui.figures.panels import Panels, as_page
from gui.figures.table_drawing import TableDrawing

DECK_FORMATS = (".pptx", ".pdf")


@dataclass(frozen=True, eq=False)
class Slide:
    title: str
    """It replaces the drawing's own title."""
    drawing: Drawing | None = None
    table: Table | None = None
    """It replaces any table that the drawing has."""
    notes: str = ""
    """Speaker notes. A PDF has none, so there they are printed under the figure."""

    def page(self) -> Panels:
        page = as_page(self.drawing) if self.drawing else Panels(panels=())
        table = TableDrawing(table=self.table) if self.table else page.table
        return replace(page, title=self.title, table=table, text=self.notes)


def write_deck(
    path: Path,
    slides: Iterable[Slide],
    style: Style = DEFAULT_STYLE,
    checkpoint: Checkpoint = carry_on,
) -> None:
    """Write a .pptx or a .pdf. It may be called from a worker."""
    suffix = path.suffix.lower()
    if suffix not in DECK_FORMATS:
        raise Refusal(ExportCause.UNKNOWN_FORMAT, name=path.name, choices=", ".join(DECK_FORMATS))
    pages = (slide.page() for slide in slides)
    with writing(path) as file:
        if suffix == ".pptx":
            from gui.export.powerpoint import write_pptx

            write_pptx(file, pages, style, checkpoint)
        else:
            from gui.export.pdf import write_pdf

            write_pdf(file, pages, style, checkpoint)
