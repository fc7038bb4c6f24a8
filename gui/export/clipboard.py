"""What an export puts on the clipboard. It is made on a worker, and placed by the window."""

import sys
from dataclasses import dataclass, field
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QMimeData, QStringListModel
from PySide6.QtGui import QGuiApplication

from engine.files import table_export
from engine.refusal import Checkpoint
from gui.export.content import page_of, table_of, text_of
from gui.export.png import as_qimage, rasterised, write_png
from gui.export.request import Request
from gui.export.style import DEFAULT_STYLE, Style
from gui.export.subject import Subject

MOST_HTML_ROWS = 2000
"""No slide holds more, and a spreadsheet takes the plain cells."""
INCHES_PER_METRE = 100 / 2.54
PNG_NAMES = ["image/png"]
if sys.platform == "win32":
    PNG_NAMES.append('application/x-qt-windows-mime;value="PNG"')  # the name that Office reads


@dataclass(frozen=True, eq=False)
class Clip:
    formats: dict[str, bytes] = field(default_factory=dict)
    pixels: NDArray[np.uint8] | None = None
    style: Style = DEFAULT_STYLE

    def place(self) -> None:
        data = _empty_mime_data()
        for kind, content in self.formats.items():
            data.setData(kind, content)
        if self.pixels is not None:
            image = as_qimage(self.pixels, not self.style.transparent).copy()
            # Or it would be pasted at 96 pixels to the inch, half as large again as a slide.
            image.setDotsPerMeterX(round(self.style.shape.dpi * INCHES_PER_METRE))
            image.setDotsPerMeterY(image.dotsPerMeterX())
            data.setImageData(image)
        QGuiApplication.clipboard().setMimeData(data)
        if self.pixels is not None and QGuiApplication.platformName() == "cocoa":
            _place_on_a_mac(self.formats["image/png"])


def figure_clip(subject: Subject, request: Request, checkpoint: Checkpoint) -> Clip:
    pixels = rasterised(page_of(subject, request, checkpoint), request.style, checkpoint)
    png = BytesIO()
    write_png(png, pixels, request.style, subject.scene_for_png(request.share_imported))
    return Clip(dict.fromkeys(PNG_NAMES, png.getvalue()), pixels, request.style)


def text_clip(subject: Subject, view: str, suffix: str, checkpoint: Checkpoint) -> Clip:
    """With no suffix, cells that a spreadsheet or a slide takes as a table."""
    texts = {"text/plain": text_of(subject, Request(view), suffix, checkpoint)}
    if not suffix:
        table = table_of(subject, view, suffix, checkpoint)
        if table.row_count <= MOST_HTML_ROWS:
            texts["text/html"] = table_export.to_html(table)
    return Clip({kind: text.encode(errors="replace") for kind, text in texts.items()})


def _place_on_a_mac(png: bytes) -> None:
    """Qt would offer other programs only a TIFF, without its size on paper.

    The remedy in Qt, QUtiMimeConverter, has no binding in PySide6.
    """
    import AppKit

    board = AppKit.NSPasteboard.generalPasteboard()
    board.clearContents()
    board.setData_forType_(AppKit.NSData.dataWithBytes_length_(png, len(png)), "public.png")


def _empty_mime_data() -> QMimeData:
    """Made by Qt: the clipboard may outlive Python, and freeing one made here would then crash."""
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    return data
