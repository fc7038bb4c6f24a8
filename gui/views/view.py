"""What a view is. The window, the exporter and the lessons all go through these types."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine.analysis.compare import Comparison
from engine.arrays import Indices
from engine.refusal import Checkpoint, Refusal, carry_on
from engine.table import Table
from gui.figures.canvas import Drawing
from gui.figures.picture import picture_of
from gui.figures.plot import Picture
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.viewport import Bounds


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

    def picture(self) -> Picture:
        """The plot, before any view has drawn on it."""
        comparison = self.comparison
        return picture_of(comparison, comparison, self.bounds, self.layers, self.round_index)


@dataclass(frozen=True, eq=False)
class Report:
    sentence: str
    drawing: Drawing
    """The view's own figure. Its title is the sentence."""
    table: Table
    decorate: Callable[[Picture], Picture] = lambda picture: picture
    """What the view adds to the plot while it is open."""
    progress: float = 1.0


@dataclass(frozen=True)
class View:
    name: str
    title: Callable[[], str]
    reports: Callable[[Question, Checkpoint], Iterator[Report]]
    """Ever better reports, made off the window's thread. A `Refusal` says why there is none."""

    def final_report(self, question: Question, checkpoint: Checkpoint = carry_on) -> Report:
        if isinstance(refusal := question.comparison.refusal, Refusal):
            raise refusal
        *_, last = self.reports(question, checkpoint)
        return last
