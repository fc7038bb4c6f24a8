"""Animated GIFs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import islice
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.refusal import Checkpoint
from gui.export.png import rasterised
from gui.export.style import Style
from gui.figures.panels import Panels

EXACT_COLOURS = 96
PIXELS_AT_ONCE = 100_000_000
HEADER_BYTES = 13 + 3 * 256
"""The signature, the screen's description and a full palette."""
TRAILER = b";"


@dataclass(frozen=True, eq=False)
class Frame:
    page: Panels
    milliseconds: int


def write_gif(
    file: BinaryIO, frames: Iterable[Frame], style: Style, checkpoint: Checkpoint
) -> None:
    if style.transparent:  # GIF has no soft edges
        style = replace(style, theme_name="light")
    images = (_image(frame, style, checkpoint) for frame in frames)
    count = max(PIXELS_AT_ONCE // (style.shape.width * style.shape.height), 1)
    # Pillow holds every frame until the end, so a long GIF is written in parts and joined.
    for number, first in enumerate(images):
        rest, part = islice(images, count - 1), BytesIO()
        options: dict[str, Any] = {"include_color_table": True} if number else {"loop": 0}
        first.save(part, "GIF", save_all=True, append_images=rest, optimize=False, **options)
        file.write(part.getvalue()[HEADER_BYTES if number else 0 : -len(TRAILER)])
    file.write(TRAILER)


def _image(frame: Frame, style: Style, checkpoint: Checkpoint) -> Image.Image:
    image = _indexed(rasterised(frame.page, style, checkpoint).view("<u4")[:, :, 0])
    image.info["duration"] = frame.milliseconds
    return image


def _indexed(pixels: NDArray[np.uint32]) -> Image.Image:
    """The commonest colours stay exact, so that fills neither flicker nor speckle.

    Pillow's own mapping rounds colours first, which merges the pale regions with the paper.
    """
    packed = pixels & 0xFFFFFF
    colours, counts = np.unique(packed, return_counts=True)
    colours = colours[np.argsort(-counts, kind="stable")]
    rgb = colours.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]
    palette, indices = rgb[:256], np.arange(len(rgb))
    if len(rgb) > 256:
        blends = Image.fromarray(rgb[None, EXACT_COLOURS:]).quantize(256 - EXACT_COLOURS)
        blended = np.array(blends.getpalette(), np.uint8).reshape(-1, 3)
        palette = np.concatenate([rgb[:EXACT_COLOURS], blended])[:256]
        indices[EXACT_COLOURS:] = EXACT_COLOURS + np.asarray(blends)[0].astype(int)
    index_of = np.zeros(2**24, np.uint8)
    index_of[colours] = indices
    image = Image.fromarray(index_of[packed])
    image.putpalette(palette.tobytes().ljust(3 * 256, b"\0"))
    return image
