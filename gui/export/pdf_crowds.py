"""Fills in a PDF's crowds of marks. Qt cannot write a shape once and refer to it many times."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any, BinaryIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject

from gui.export.painting import PLACEHOLDER_X, places_in
from gui.figures.marks import MarkBatch

_PLACEHOLDER = re.compile(rb"%d (\d+) 1 1 re\s+f" % PLACEHOLDER_X)


def write_with_crowds(
    file: BinaryIO, painted: bytes, crowds: Sequence[MarkBatch], marks: Mapping[str, bytes]
) -> None:
    """`painted` has a placeholder for each crowd. `marks` has a PDF of each look, by its name."""
    pdf = PdfWriter(clone_from=BytesIO(painted))
    page: Any = pdf.pages[0]
    forms = page["/Resources"].setdefault(NameObject("/XObject"), DictionaryObject())
    for name, mark in marks.items():
        forms[NameObject(f"/{name}")] = _form(mark).clone(pdf).indirect_reference
    content = page.get_contents()
    content.set_data(_PLACEHOLDER.sub(lambda n: _stamps(crowds[int(n[1])]), content.get_data()))
    page.replace_contents(content)
    page.compress_content_streams()
    pdf.write(file)


def _form(mark: bytes) -> Any:
    """The page as a form XObject, about its middle and with y running down, as Qt paints."""
    page: Any = PdfReader(BytesIO(mark)).pages[0]
    form, middle = page["/Contents"], page.mediabox.width / 2
    entries = {
        "/Subtype": NameObject("/Form"),
        "/BBox": page.mediabox,
        "/Matrix": ArrayObject(map(FloatObject, (1, 0, 0, -1, -middle, middle))),
        "/Resources": page["/Resources"],
    }
    form.update({NameObject(key): value for key, value in entries.items()})
    return form


def _stamps(crowd: MarkBatch) -> bytes:
    stamp = "q 1 0 0 1 {1:.2f} {2:.2f} cm /{0} Do Q"
    return "\n".join(stamp.format(*place) for place in places_in(crowd)).encode()
