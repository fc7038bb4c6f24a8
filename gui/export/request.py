"""What the user asks of an export, in the dialog or on the command line."""

from dataclasses import dataclass
from pathlib import Path

from engine.refusal import Refusal
from gui.export.causes import ExportCause
from gui.export.style import DEFAULT_STYLE, Style
from gui.views.registry import VIEWS

PICTURES = (".png", ".svg", ".pdf")
TABLES = (".csv", ".md", ".tex")
CODE = (".py", ".ipynb")
TEXTS = (*TABLES, *CODE)
FORMATS = (*PICTURES, ".gif", ".pptx", *TEXTS, ".svmlab")
LAYOUT_FORMATS = {
    "single": FORMATS,
    "panels": PICTURES,
    "files": PICTURES,
    "deck": (".pptx", ".pdf", ".png", ".svg", ".svmlab"),
}
PLOT = "plot"
DRAG = "drag"
"""Not a view, but like one it can be what a GIF shows."""
SIDE_BY_SIDE = "vary"
"""Not a view either, but it has a table."""
WITH_TABLE = ("rounds", "compare")


def view_names() -> list[str]:
    return list(dict.fromkeys([PLOT, *WITH_TABLE, *VIEWS]))


def analysis_names() -> list[str]:
    """The views that a deck holds only if asked."""
    return [name for name in VIEWS if name not in WITH_TABLE]


def animated_names() -> list[str]:
    return ["rounds", *(name for name in analysis_names() if VIEWS[name].frames)]


@dataclass(frozen=True)
class Request:
    view: str = PLOT
    layout: str = "single"
    """`panels` and `files` have one for each round. `slide` is one slide, as a picture."""
    style: Style = DEFAULT_STYLE
    title: str | None = None
    """None is the live sentence."""
    legend: bool = True
    table: bool | None = None
    """None leaves it to the view."""
    deck_views: tuple[str, ...] = ()
    share_imported: bool = False
    """Let a PNG carry its scene even though the points were imported."""
    handout: bool = False
    """A deck without speaker notes or answers."""

    @property
    def shows_table(self) -> bool:
        usual = self.view in WITH_TABLE and self.layout != "panels"
        return usual if self.table is None else self.table

    def is_series(self, path: Path) -> bool:
        """It is written as numbered files."""
        pictures = self.layout == "deck" and path.suffix.lower() in (".png", ".svg")
        return pictures or self.layout == "files"

    def check(self, path: Path) -> None:
        """Refuse at once what can be refused before any solving."""
        suffix = path.suffix.lower()
        if suffix not in FORMATS:
            raise Refusal(ExportCause.UNKNOWN_FORMAT, name=path.name, choices=", ".join(FORMATS))
        for name in (self.view, *self.deck_views):
            if name not in view_names():
                raise Refusal(ExportCause.UNKNOWN_VIEW, name=name, choices=", ".join(view_names()))
        if suffix not in (allowed := LAYOUT_FORMATS[self.layout]):
            raise Refusal(ExportCause.LAYOUT_FORMAT, layout=self.layout, choices=", ".join(allowed))
        if self.layout in ("panels", "files") and self.view not in (PLOT, "rounds"):
            raise Refusal(ExportCause.LAYOUT_VIEW, layout=self.layout, name=self.view)
        if self.handout and suffix != ".pptx" and (self.layout != "deck" or suffix == ".svmlab"):
            raise Refusal(ExportCause.HANDOUT_FORMAT)
        if suffix == ".gif" and self.view not in (PLOT, *animated_names()):
            choices = ", ".join(animated_names())
            raise Refusal(ExportCause.NOT_ANIMATED, name=self.view, choices=choices)
