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
from gui.export.painting import new_figure, paint_figure
from gui.export.style import Style
from gui.export.window_thread import Steps, on_window_thread
from gui.figures.panels import Panels

STRIP_PIXELS = 1920 * 1080
"""A larger picture is painted in strips, so that no layer holds the window's thread for long."""


def rasterised(page: Panels, style: Style, checkpoint: Checkpoint = carry_on) -> NDArray[np.uint8]:
    """(height, width, 4) pixels: red, green, blue and straight alpha."""
    pixels = np.zeros((style.shape.height, style.shape.width, 4), np.uint8)
    on_window_thread(_paint_strips(pixels, page, style), checkpoint)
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


def _paint_strips(pixels: NDArray[np.uint8], page: Panels, style: Style) -> Steps:
    height, width, _ = pixels.shape
    rows = STRIP_PIXELS // width
    with new_figure(style) as figure:
        yield from figure.draw_by_panel(page, style.logical_size)
        for top in range(0, height, rows):
            strip = as_qimage(pixels[top : top + rows], not style.transparent)
            with QPainter(strip) as painter:
                painter.translate(0, -top)
                painter.scale(style.scale, style.scale)
                yield from paint_figure(painter, figure, style)
