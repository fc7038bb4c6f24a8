"""A deck as a PDF, with a bookmark for each title and a comment for each speaker's note."""

from collections.abc import Iterable
from io import BytesIO
from typing import BinaryIO

from pypdf import PdfWriter
from pypdf.annotations import Text
from pypdf.generic import FloatObject, NameObject

from engine.refusal import Checkpoint
from gui.export.pdf import CREATOR, write_pdf
from gui.export.slide_layout import SlidePage
from gui.export.style import Style

NOTE_SIDE = 24
"""In points. The note lies in the page's top right corner."""
NOTE_OPACITY = 0.3


def write_pdf_deck(
    file: BinaryIO, pages: Iterable[SlidePage], style: Style, checkpoint: Checkpoint
) -> None:
    pdf = PdfWriter()
    for number, page in enumerate(pages):
        title = " ".join(page.title.split())
        if number == 0:
            pdf.add_metadata({"/Title": title, "/Creator": CREATOR})
        write_pdf(single := BytesIO(), page, style, checkpoint)
        pdf.append(single, outline_item=title or str(number + 1))
        if page.notes:
            right, top = pdf.pages[number].mediabox.upper_right
            corner = (right - NOTE_SIDE, top - NOTE_SIDE, right, top)
            note = Text(text=page.notes, rect=corner)
            # Faint on a projector, yet seen by whoever is about to share the file.
            note[NameObject("/CA")] = FloatObject(NOTE_OPACITY)
            pdf.add_annotation(number, note)
    pdf.write(file)
