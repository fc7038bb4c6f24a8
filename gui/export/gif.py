"""Animated GIFs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.refusal import Checkpoint, Refusal
from gui.export.causes import ExportCause
from gui.export.png import rasterised
from gui.export.style import Style
from gui.figures.panels import Panels

EXACT_COLOURS = 96
MOST_MEGAPIXELS = 1000
"""Over all frames. Pillow holds them until the end, at a byte to the pixel."""


@dataclass(frozen=True, eq=False)
class Frame:
    page: Panels
    milliseconds: int


def write_gif(
    file: BinaryIO, frames: Iterable[Frame], style: Style, checkpoint: Checkpoint
) -> None:
    if style.transparent:  # GIF has no soft edges
        style = replace(style, theme_name="light")
    images, durations = [], []
    for count, frame in enumerate(frames, 1):
        if count * style.shape.width * style.shape.height > MOST_MEGAPIXELS * 10**6:
            raise Refusal(ExportCause.GIF_TOO_LARGE, limit=MOST_MEGAPIXELS)
        images.append(_indexed(rasterised(frame.page, style, checkpoint).view("<u4")[:, :, 0]))
        durations.append(frame.milliseconds)
    first, *rest = images
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )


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
