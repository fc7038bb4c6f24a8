"""How an export looks: its size, its colours and the size of its text."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QSizeF

from engine.refusal import Refusal
from gui.export.causes import ExportCause
from gui.figures.theme import DARK, LIGHT, Theme

SIDES = (16, 7680)
MOST_ASPECT = 10
TEXT_SIZES = (50, 160)
SLIDE_AREA = 960 * 540
"""In logical pixels. Figures are laid out in this much room, whatever their size in pixels."""
SMALLEST_PAGE = QSizeF(400, 320)
THEMES = ("light", "dark", "transparent")


@dataclass(frozen=True)
class Shape:
    width: int
    height: int
    dpi: int = 144
    """Gives the size on paper: 1920 pixels are the 13⅓ inches of a slide."""
    zoom: float = 1.0

    def __post_init__(self) -> None:
        (least, most), (short, long) = SIDES, sorted((self.width, self.height))
        if short < least or long > most or long > MOST_ASPECT * short:
            limits = {"least": least, "most": most, "aspect": MOST_ASPECT}
            raise Refusal(ExportCause.BAD_SIZE, width=self.width, height=self.height, **limits)


SHAPES = {
    "16:9": Shape(1920, 1080),
    "4:3": Shape(1440, 1080),
    "square": Shape(1440, 1440),
    "paper": Shape(2100, 2100, dpi=600, zoom=1.55),  # 3½ inches, with labels of 7 points
}


@dataclass(frozen=True)
class Style:
    shape: Shape = SHAPES["16:9"]
    theme_name: str = "light"
    text_size: int = 100
    """In percent. Marks and lines grow with the text."""

    def __post_init__(self) -> None:
        least, most = TEXT_SIZES
        if not least <= self.text_size <= most:
            raise Refusal(ExportCause.BAD_TEXT_SIZE, value=self.text_size, least=least, most=most)

    @property
    def theme(self) -> Theme:
        return DARK if self.theme_name == "dark" else LIGHT

    @property
    def transparent(self) -> bool:
        return self.theme_name == "transparent"

    @property
    def scale(self) -> float:
        """Pixels to the logical pixel."""
        width, height = self.shape.width, self.shape.height
        wanted = math.sqrt(width * height / SLIDE_AREA) * self.shape.zoom * self.text_size / 100
        return min(wanted, width / SMALLEST_PAGE.width(), height / SMALLEST_PAGE.height())

    @property
    def logical_size(self) -> QSizeF:
        return QSizeF(self.shape.width, self.shape.height) / self.scale


DEFAULT_STYLE = Style()
