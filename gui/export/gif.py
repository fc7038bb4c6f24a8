"""Animated GIFs, written frame by frame so that memory stays flat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from engine.refusal import Checkpoint
from gui.export.png import rasterised
from gui.export.style import Style
from gui.figures.panels import Panels

EXACT_COLOURS = 96
KEEP_FRAME = 1
"""GIF's disposal method that leaves a frame in place under the next one."""


@dataclass(frozen=True, eq=False)
class Frame:
    page: Panels
    milliseconds: int


def write_gif(
    file: BinaryIO, frames: Iterable[Frame], style: Style, checkpoint: Checkpoint
) -> None:
    if style.transparent:  # GIF has no soft edges
        style = replace(style, theme_name="light")
    earlier = None
    for frame in frames:
        pixels = rasterised(frame.page, style, checkpoint).view("<u4")[:, :, 0]
        rows, columns = _changed(earlier, pixels)
        image = _indexed(pixels[rows, columns])
        if earlier is None:
            header, _ = GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})
            file.writelines(header)
        options = {"duration": frame.milliseconds, "disposal": KEEP_FRAME}
        corner = (columns.start, rows.start)
        file.writelines(GifImagePlugin.getdata(image, corner, include_color_table=True, **options))
        earlier = pixels
    file.write(b";")


def _changed(earlier: NDArray[np.uint32] | None, now: NDArray[np.uint32]) -> tuple[slice, slice]:
    """The box that differs, which is one pixel at least."""
    if earlier is None:
        return slice(0, None), slice(0, None)
    differs = earlier != now
    rows, columns = (np.flatnonzero(differs.any(axis=axis)).tolist() or [0] for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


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
