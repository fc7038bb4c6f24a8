"""Pictures made of pixels."""

from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin
from PySide6.QtGui import QImage, QPainter

from engine.files.atomic import writing
from engine.files.scene_file import PNG_SCENE_KEY
from engine.refusal import Checkpoint, carry_on
from gui.export.painting import Page, paint_page
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread


def rasterised(page: Page, style: Style, checkpoint: Checkpoint = carry_on) -> NDArray[np.uint8]:
    """(height, width, 4) pixels: red, green, blue and straight alpha."""
    pixels = np.zeros((style.shape.height, style.shape.width, 4), np.uint8)
    on_window_thread(_paint(pixels, page, style), checkpoint)
    return pixels


def write_png(file: BinaryIO, pixels: NDArray[np.uint8], style: Style, scene: str = "") -> None:
    """`scene` is the JSON that opening the picture will restore."""
    image = Image.fromarray(pixels)
    text = PngImagePlugin.PngInfo()
    if scene:
        text.add_text(PNG_SCENE_KEY, scene, zip=True)
    dpi = (style.shape.dpi, style.shape.dpi)
    image = image if style.transparent else image.convert("RGB")
    image.save(file, "PNG", pnginfo=text, dpi=dpi, compress_level=3)


def save_screenshot(path: Path, screenshot: QImage) -> Path:
    plain = screenshot.convertToFormat(QImage.Format.Format_RGBX8888)
    image = Image.frombytes(
        "RGB", (plain.width(), plain.height()), plain.constBits(), "raw", "RGBX"
    )
    with writing(path) as file:
        image.save(file, "PNG")
    return path


def as_qimage(pixels: NDArray[np.uint8], opaque: bool) -> QImage:
    """It shares the array's memory."""
    form = QImage.Format.Format_RGBX8888 if opaque else QImage.Format.Format_RGBA8888
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], form)


def _paint(pixels: NDArray[np.uint8], page: Page, style: Style) -> Steps[None]:
    image = as_qimage(pixels, not style.transparent)
    with QPainter(image) as painter:
        painter.scale(style.scale, style.scale)
        yield from paint_page(painter, page, style)
