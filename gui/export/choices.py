"""What the export dialog remembers between runs. Not the title, a handout or private data."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from engine.refusal import Refusal
from gui.export.request import CODE, PICTURES, PLOT, TABLES, WITH_TABLE, Request, analysis_names
from gui.export.style import SHAPES, THEMES, Shape, Style
from gui.state.preferences import preferences

KEY = "export"
PDF_DECK, PNG_DECK = "deck.pdf", "deck.png"
KINDS = {
    **dict.fromkeys(PICTURES, "picture"),
    ".gif": "animation",
    **dict.fromkeys((".pptx", PDF_DECK, PNG_DECK), "deck"),
    **dict.fromkeys(CODE, "code"),
    **dict.fromkeys(TABLES, "table"),
}
ROUND_LAYOUTS = ("panels", "files")
CUSTOM = "custom"


@dataclass
class Choices:
    format: str = ".png"
    picture: str = PLOT
    """A view, or a layout of the rounds."""
    animation: str = "rounds"
    table: str = "rounds"
    deck_views: list[str] = field(default_factory=list)
    shape: str = "16:9"
    width: int = 1920
    height: int = 1080
    theme: str = "light"
    text_size: int = 100
    legend: bool = True
    with_table: list[str] = field(default_factory=lambda: list(WITH_TABLE))
    """The pictures and animations that show their table."""
    folder: str = ""

    @classmethod
    def remembered(cls) -> "Choices":
        """The defaults, if what was stored cannot be used."""
        usual = cls()
        with suppress(ValueError, TypeError):
            stored = cls(**json.loads(str(preferences().value(KEY, ""))))
            names = (each.name for each in fields(cls))
            typed = all(type(getattr(stored, n)) is type(getattr(usual, n)) for n in names)
            known = typed and stored.format in KINDS and stored.theme in THEMES
            if known and stored.has_valid_style:
                return stored
        return usual

    def remember(self) -> None:
        """A size that is refused is not remembered."""
        if self.has_valid_style:
            preferences().setValue(KEY, json.dumps(asdict(self)))

    @property
    def kind(self) -> str:
        return KINDS[self.format]

    @property
    def suffix(self) -> str:
        return self.format.removeprefix("deck")

    @property
    def shown(self) -> str:
        """What the chosen format shows."""
        return PLOT if self.kind in ("deck", "code") else str(getattr(self, self.kind))

    @property
    def file_name(self) -> str:
        """What to suggest, without its extension. A deck is named after its lecture instead."""
        if self.kind == "code":
            return "svm"
        if self.kind == "table" and self.shown == PLOT:
            return "points"
        return {"files": "round", "panels": "rounds"}.get(self.shown, self.shown)

    @property
    def has_valid_style(self) -> bool:
        try:
            _ = self.style
        except Refusal:
            return False
        return True

    @property
    def style(self) -> Style:
        shape = SHAPES.get(self.shape) or Shape(self.width, self.height)
        return Style(shape, self.theme, self.text_size)

    @property
    def deck_style(self) -> Style:
        return Style(SHAPES["16:9"], self.theme, self.text_size)

    @property
    def export_folder(self) -> Path:
        if self.folder and Path(self.folder).is_dir():
            return Path(self.folder)
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        return Path(pictures) if pictures and Path(pictures).is_dir() else Path.home()

    def request(self) -> Request:
        """Only of the choices that the dialog shows for this format."""
        shown = self.shown
        if self.kind in ("table", "code"):
            return Request(view=shown)
        if self.kind == "deck":
            views = tuple(name for name in analysis_names() if name in self.deck_views)
            return Request(
                layout="deck", style=self.deck_style, legend=self.legend, deck_views=views
            )
        by_round = shown in ROUND_LAYOUTS
        return Request(
            view="rounds" if by_round else shown,
            layout=shown if by_round else "single",
            style=self.style,
            legend=self.legend,
            table=shown in self.with_table,
        )
