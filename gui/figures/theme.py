"""Colours, fonts and pens. Lengths are in logical pixels: a canvas or an export scales them."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPen

Ink: TypeAlias = Literal[
    "text", "muted", "rule", "paper", "accent", "positive", "negative",
    "hinge", "ramp", "clean", "other", "gold",
]  # fmt: skip
"""Each fit keeps the ink of its own name, whichever is chosen."""
Dash: TypeAlias = Literal["solid", "dash", "dash-dot", "dot"]

DASHES: dict[Dash, list[float]] = {"dash": [5, 3], "dash-dot": [5, 2, 1.2, 2], "dot": [1, 2]}
# Latin first: the Chinese families draw ‖ and α full-width.
FONT_FAMILIES = [
    *("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"),
    *("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"),
]


@dataclass(frozen=True)
class Stroke:
    ink: Ink = "text"
    width: float = 2.0
    dash: Dash = "solid"
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Theme:
    dark: bool
    paper: str
    panel: str
    text: str
    muted: str
    rule: str
    accent: str
    highlight: str
    positive: str
    negative: str
    positive_region: str
    negative_region: str
    positive_street: str
    negative_street: str
    street: str
    note: str
    hinge: str
    ramp: str
    other: str
    clean: str
    gold: str

    def color(self, ink: Ink, opacity: float = 1.0) -> QColor:
        """Shared between callers, like the pens: copy it before changing it."""
        return _color(getattr(self, ink), opacity)

    def pen(self, stroke: Stroke) -> QPen:
        """Never cosmetic, so that it scales with an export and survives in SVG."""
        return _pen(getattr(self, stroke.ink), stroke)


@lru_cache(maxsize=256)
def _color(name: str, opacity: float) -> QColor:
    color = QColor(name)
    color.setAlphaF(opacity)
    return color


@lru_cache(maxsize=256)
def _pen(colour: str, stroke: Stroke) -> QPen:
    pen = QPen(_color(colour, stroke.opacity), stroke.width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    if stroke.dash != "solid":
        pen.setDashPattern(DASHES[stroke.dash])
    return pen


LIGHT = Theme(
    dark=False,
    paper="#ffffff",
    panel="#f6f7f9",
    text="#1b2330",
    muted="#5b677d",
    rule="#d5dae2",
    accent="#2563eb",
    highlight="#e0eafd",
    positive="#0072b2",
    negative="#d55e00",
    positive_region="#d5e7f4",
    negative_region="#fae1cd",
    positive_street="#eaf3fa",
    negative_street="#fdf1e6",
    note="#fff7d6",
    street="#e7e9ed",
    hinge="#1b2330",
    ramp="#a2368f",
    other="#a2368f",
    clean="#0b8457",
    gold="#a87400",
)
DARK = Theme(
    dark=True,
    paper="#14181f",
    panel="#1d222b",
    text="#e9edf3",
    muted="#9fabbf",
    rule="#3a4250",
    accent="#7aa7ff",
    highlight="#2a3b5e",
    positive="#56b4e9",
    negative="#f5883a",
    positive_region="#1a3347",
    negative_region="#412b1d",
    positive_street="#172533",
    negative_street="#2b211d",
    note="#3b3520",
    street="#2c323c",
    hinge="#e9edf3",
    ramp="#e585d4",
    other="#e585d4",
    clean="#43c995",
    gold="#f0c850",
)


def class_ink(label: float) -> Ink:
    return "positive" if label > 0 else "negative"


@cache
def font(size: int = 13, bold: bool = False) -> QFont:
    """Shared between callers: copy it before changing it."""
    result = QFont()
    result.setFamilies(FONT_FAMILIES)
    result.setPixelSize(size)
    result.setBold(bold)
    result.setFeature(QFont.Tag("tnum"), 1)
    # Hinted text is wider at some scales than at others, so an export would lay out differently.
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result
