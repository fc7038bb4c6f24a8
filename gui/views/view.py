"""What a view is. The window, the exporter and the lessons all go through these types."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine import Fit
from engine.analysis.compare import Comparison
from engine.arrays import Indices
from engine.fit import Round
from engine.refusal import Checkpoint, carry_on
from engine.scene import Scene
from engine.shown import shown_index
from engine.solver.causes import SolveCause
from engine.table import Table
from gui.figures.canvas import Drawing
from gui.figures.picture import picture_of
from gui.figures.plot import Picture
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import Bounds
from gui.views.options import Option

USUAL_ASPECT = 1.5


@dataclass(frozen=True, eq=False)
class Question:
    """Everything that a view may depend on."""

    comparison: Comparison
    bounds: Bounds
    layers: frozenset[str] = DEFAULT_LAYERS
    round_index: int | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """What the user has set in the views, by option name. A missing option has its default."""
    selection: Indices = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    aspect: float = USUAL_ASPECT
    """Width over height of the plot's frame, which shows more than `bounds` on one axis."""

    @property
    def fit(self) -> Fit:
        """A view that needs a fit is asked only about scenes that have one."""
        assert self.comparison.fit
        return self.comparison.fit

    @property
    def shown(self) -> Round:
        rounds = self.fit.rounds
        return rounds[shown_index(self.round_index, len(rounds))]

    def picture(self) -> Picture:
        """The plot, before any view has drawn on it."""
        comparison = self.comparison
        return picture_of(comparison, comparison, self.bounds, self.layers, self.round_index)


@dataclass(frozen=True)
class Pick:
    """What choosing a place on a view's chart, or a row of its table, asks for."""

    settings: Mapping[str, float] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    hovered: int | None = None
    round_index: int | None = None


@dataclass(frozen=True)
class Offer:
    """A change of the model that a view suggests, on a button."""

    text: str
    settings: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Report:
    sentence: str
    drawing: Drawing
    """The view's own figure. Its title is the sentence."""
    table: Table
    decorate: Callable[[Picture], Picture] = lambda picture: picture
    """What the view adds to the plot while it is open."""
    progress: float = 1.0
    beside_plot: Drawing | None = None
    """The figure without the plot or a title, where the plot is in sight already."""
    compact: Drawing | None = None
    """The same for a small panel, if it has to be simpler there."""
    pick: Callable[[float], Pick] | None = None
    """Takes a value along the chart's horizontal axis, which is the table's first column."""
    pick_row: Callable[[int], Pick] | None = None
    """Takes a row of the table, where its first column does not tell the rows apart."""
    marked_row: int | None = None
    """The row that the plot shows, if `pick_row` chooses it."""
    as_text: Callable[[str], str] | None = None
    """Takes ".md" or ".tex", and gives what to write there in place of the bare table."""
    readable: Table | None = None
    """The table laid out for people, if `table` is one wide row."""


@dataclass(frozen=True)
class View:
    name: str
    title: Callable[[], str]
    reports: Callable[[Question, Checkpoint], Iterator[Report]]
    """Ever better reports, made off the window's thread. A `Refusal` says why there is none."""
    frames: Callable[[Question, Checkpoint], Iterator[Drawing]] | None = None
    """An animation of at most about 80 frames, with fixed bounds."""
    frame_ms: int = 300
    tip: Callable[[], str] = str
    options: Callable[[], tuple[Option, ...]] = tuple
    glance: Callable[[Question], Report | None] | None = None
    """What costs so little that it can follow a drag, or None if this time it would not."""
    offers: Callable[[Scene], Iterable[Offer]] = lambda scene: ()
    draws_on_plot: bool = False
    uses_place: bool = False
    """Its numbers depend on the bounds and the selection too."""
    needs_fit: bool = True
    """If not, it also answers for a scene whose hard margin cannot be met."""

    def check(self, question: Question) -> None:
        refusal = question.comparison.refusal
        if refusal and (self.needs_fit or refusal.cause is not SolveCause.NOT_SEPARABLE):
            raise refusal

    def final_report(self, question: Question, checkpoint: Checkpoint = carry_on) -> Report:
        self.check(question)
        *_, last = self.reports(question, checkpoint)
        return last
