"""How a scene is shown: all that a file or a slide keeps beside the scene itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from engine.scene import Scene
from engine.vary import Vary

Range: TypeAlias = tuple[float, float, float, float]
"""x_min, x_max, y_min, y_max."""
NamedLine: TypeAlias = tuple[str, float, float, float, float]
"""A name, and x and y of two places on the line."""


@dataclass(frozen=True)
class Before:
    """The left panel of "before and after". The right one is the scene itself."""

    scene: Scene
    round: int | None = None
    layers: frozenset[str] | None = None
    follows: bool = False
    """Both panels had the same points when they were joined, so an edit changes both."""

    def shown(self, after: Scene) -> Scene:
        if not self.follows:
            return self.scene
        # Once points are added or deleted, the rows that its arrows name are other points.
        notes = self.scene.notes if after.size == self.scene.size else ()
        return replace(after, settings=self.scene.settings, notes=notes)


@dataclass(frozen=True)
class Display:
    """None means the default."""

    view_range: Range | None = None
    layers: frozenset[str] | None = None
    round: int | None = None
    """The index of the round that is drawn; by default the last."""
    view: str | None = None
    """The view that is open."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """What the user has set in the views, by option name."""
    vary: Vary | None = None
    before: Before | None = None
    selection: tuple[int, ...] = ()
    """The selected rows, where the view's numbers depend on them."""
    ringed: tuple[int, ...] = ()
    """Rows that a lesson's step points out."""
    guides: tuple[NamedLine, ...] = ()
    hide_fit: bool = False
    """So that the plot does not give an answer away."""


def covering(*ranges: Range) -> Range:
    lefts, rights, bottoms, tops = zip(*ranges, strict=True)
    return min(lefts), max(rights), min(bottoms), max(tops)


def scenes_of(scene: Scene, display: Display) -> list[Scene]:
    return [scene, display.before.scene] if display.before else [scene]


def is_private(scene: Scene, display: Display) -> bool:
    """Whether a picture that carried this would give away imported points."""
    return any(each.imported for each in scenes_of(scene, display))
