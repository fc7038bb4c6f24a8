"""The export dialog's preview: the real export, at the size of the box that shows it."""

import math
import re
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.refusal import Checkpoint
from gui.export.content import frames_of, page_of, text_of
from gui.export.deck import Deck
from gui.export.painting import Page
from gui.export.png import as_qimage, rasterised
from gui.export.request import CODE, TABLES, Request
from gui.export.subject import Subject
from gui.figures.layer import CENTRE, WRAPPED

ROWS_SHOWN = 100
_LONG_ARRAY = re.compile(r"((?:    [-(\d].*,\n){3})(?:    [-(\d].*,\n)+")
"""More than three lines of numbers in a script. The group is the first three."""


@dataclass(frozen=True, eq=False)
class Preview:
    sentence: str = ""
    """The title that the figure has unless the user writes another."""
    pixels: NDArray[np.uint8] | None = None
    text: str = ""


def preview_of(
    subject: Subject, request: Request, suffix: str, room: QSize, checkpoint: Checkpoint
) -> Preview:
    """An animation shows its first frame, and a deck its first slide."""
    if suffix in CODE:  # A notebook is shown by its code.
        script = text_of(subject, request, ".py", checkpoint)
        return Preview(text=_LONG_ARRAY.sub(r"\1    …\n", script))
    if suffix in TABLES:
        return Preview(text=text_of(subject, request, suffix, checkpoint, ROWS_SHOWN))
    page: Page
    untitled = replace(request, title=None)
    if suffix == ".gif":
        page = next(frames_of(subject, untitled, checkpoint)).page
    elif request.layout == "deck" and subject.slides:
        page, _ = next(iter(Deck(subject, untitled, checkpoint)))
    elif request.layout == "deck":
        page = page_of(subject.scene_alone(), untitled, checkpoint)
    else:
        page = page_of(subject, untitled, checkpoint)
    shape = request.style.shape
    share = min(room.width() / shape.width, room.height() / shape.height)
    # The short side is rounded up, so that a shape at the limit stays within it.
    short = min(shape.width, shape.height)
    width, height = (
        (math.ceil if side == short else int)(side * share) for side in (shape.width, shape.height)
    )
    style = replace(request.style, shape=replace(shape, width=width, height=height))
    titled = page if request.title is None else replace(page, title=request.title)
    return Preview(page.title, rasterised(titled, style, checkpoint))


class PictureBox(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.remark = ""
        self.setMinimumSize(480, 300)

    @property
    def room(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def show_pixels(self, pixels: NDArray[np.uint8]) -> None:
        self.image, self.remark = as_qimage(pixels, opaque=False).copy(), ""
        self.update()

    def say(self, remark: str) -> None:
        self.image, self.remark = QImage(), remark
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                painter.drawText(self.rect(), CENTRE | WRAPPED, self.remark)
                return
            box = QRectF(self.rect())
            centre = box.center()
            keep = Qt.AspectRatioMode.KeepAspectRatio
            box.setSize(QSizeF(self.image.size()).scaled(box.size(), keep))
            box.moveCenter(centre)
            whole = box.toRect()
            painter.fillRect(whole, _chequers())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, self.image)
            painter.setPen(self.palette().mid().color())
            painter.drawRect(whole.adjusted(0, 0, -1, -1))


def _chequers() -> QBrush:
    """What shows through a transparent picture."""
    tile = QImage(2, 2, QImage.Format.Format_RGB32)
    tile.fill(QColor("#ffffff"))
    for corner in (0, 1):
        tile.setPixelColor(corner, corner, QColor("#e4e6ea"))
    return QBrush(tile.scaled(16, 16))
