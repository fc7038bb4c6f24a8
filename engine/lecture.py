"""A lecture: slides in order. Like a scene it never changes; an edit makes a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, starmap
from typing import Literal, Self, TypeAlias, get_args

import numpy as np

from engine.display import Before, Display, covering, scenes_of
from engine.refusal import Cause, Refusal
from engine.scene import PER_POINT, Scene

Figure: TypeAlias = Literal["plot", "view", "rounds", "compare"]
Kind: TypeAlias = Literal["figure", "title", "question", "answer"]

FIGURES: tuple[Figure, ...] = get_args(Figure)
KINDS: tuple[Kind, ...] = get_args(Kind)
MAX_SLIDES = 500
MAX_DIFFERENT_POINTS = 500_000
MAX_TOTAL_POINTS = 5_000_000
"""Bounds the memory that a file can ask for. Slides with the very same points count once."""
MAX_TEXT_LENGTH = 10_000
MAX_ASIDE = 100


class LectureCause(Cause):
    TOO_MANY_SLIDES = "A lecture holds at most {limit} slides."
    TOO_MANY_POINTS = (
        "A lecture holds at most {different:,} different points, and {total:,} over all its slides."
    )
    LONG_TEXT = "A slide's title, words and speaker notes hold at most {limit:,} characters each."
    NO_SLIDES = "There is no slide {number}: this has no slides."
    NO_SUCH_SLIDE = "There is no slide {number}: the slides are numbered 1 to {count}."
    CANNOT_JOIN = "A slide that already has several panels cannot be joined to another."


@dataclass(frozen=True)
class Slide:
    scene: Scene
    display: Display = field(default_factory=Display)
    figure: Figure = "plot"
    """The plot alone, the open view's figure, or the plot with a table."""
    title: str = ""
    """Empty for the live sentence."""
    speaker_notes: str = ""
    text: str = ""
    """Words on the slide, beside the figure."""
    kind: Kind = "figure"
    """A handout leaves out the answers."""

    def __post_init__(self) -> None:
        if max(map(len, (self.title, self.speaker_notes, self.text))) > MAX_TEXT_LENGTH:
            raise Refusal(LectureCause.LONG_TEXT, limit=MAX_TEXT_LENGTH)

    @property
    def view_name(self) -> str:
        """What the slide shows, by the name that `export --view` takes."""
        if self.has_panels:
            return "plot"  # they leave no room for a view or a table
        return (self.display.view or "plot") if self.figure == "view" else self.figure

    @property
    def has_panels(self) -> bool:
        return bool(self.display.vary or self.display.before)


@dataclass(frozen=True)
class Lecture:
    slides: tuple[Slide, ...] = ()
    current: int | None = None
    """The index of the slide that the scene on screen came from."""
    aside: tuple[Slide, ...] = ()
    """Work that was on no slide when the user moved on, oldest first. No deck shows it."""

    def __bool__(self) -> bool:
        return bool(self.slides or self.aside)

    def slide(self, number: int) -> Slide:
        """Counted from 1."""
        count = len(self.slides)
        if not 1 <= number <= count:
            cause = LectureCause.NO_SUCH_SLIDE if count else LectureCause.NO_SLIDES
            raise Refusal(cause, number=number, count=count)
        return self.slides[number - 1]

    def has_same_work(self, other: "Lecture") -> bool:
        mine, theirs = ([each.scene for each in lecture.aside] for lecture in (self, other))
        return self.slides == other.slides and mine == theirs

    def inserted(self, index: int, slides: Sequence[Slide]) -> Self:
        added = (*self.slides[:index], *slides, *self.slides[index:])
        current = self.current
        if current is not None and current >= index:
            current += len(slides)
        return replace(self, slides=added, current=current).checked()

    def replaced(self, index: int, slide: Slide) -> Self:
        changed = replace(self, slides=(*self.slides[:index], slide, *self.slides[index + 1 :]))
        return changed if slide.scene is self.slides[index].scene else changed.checked()

    def reordered(self, order: Sequence[int]) -> Self:
        """Only the slides with these indices, in this order."""
        current = order.index(self.current) if self.current in order else None
        return replace(self, slides=tuple(self.slides[k] for k in order), current=current)

    def moved(self, index: int, to: int) -> Self:
        order = list(range(len(self.slides)))
        order.insert(to, order.pop(index))
        return self.reordered(order)

    def without(self, index: int) -> Self:
        return self.reordered([k for k in range(len(self.slides)) if k != index])

    def joined(self, index: int) -> Self:
        """This slide and the next become one: before and after."""
        first, second = self.slides[index : index + 2]
        if first.has_panels or second.has_panels:
            raise Refusal(LectureCause.CANNOT_JOIN)
        follows = first.scene.has_points_of(second.scene)
        before = Before(first.scene, first.display.round, first.display.layers, follows)
        old, new = first.display.view_range, second.display.view_range
        view_range = covering(old, new) if old and new else None
        both = replace(
            second,
            display=replace(second.display, before=before, view_range=view_range),
            figure="plot",
            title=second.title or first.title,
            text="\n".join(filter(None, (first.text, second.text))),
            speaker_notes="\n".join(filter(None, (first.speaker_notes, second.speaker_notes))),
        )
        return self.replaced(index + 1, both).without(index)

    def split(self, index: int) -> Self:
        """Before and after become a slide each. The words stay with the second."""
        both = self.slides[index]
        if (before := both.display.before) is None:
            return self
        after = replace(both, display=replace(both.display, before=None))
        display = Display(both.display.view_range, before.layers, before.round)
        return self.replaced(index, after).inserted(
            index, [Slide(before.shown(both.scene), display)]
        )

    def with_aside(self, scene: Scene, display: Display, source: str = "") -> Self:
        """Keep a scene that is about to leave the screen, unless a slide has it."""
        if scene == Scene.of() or any(scene == each.scene for each in self.slides):
            return self
        aside = (*self.without_aside(scene).aside, Slide(scene, display, title=source))
        return replace(self, aside=aside[-MAX_ASIDE:])

    def trimmed(self) -> Self:
        """Near the limits on points, the oldest work set aside makes room for the newest."""
        aside = self.aside
        while len(aside) > 1 and not _fits((*self.slides, *aside)):
            aside = aside[1:]
        return replace(self, aside=aside)

    def without_aside(self, scene: Scene) -> Self:
        return replace(self, aside=tuple(each for each in self.aside if each.scene != scene))

    def checked(self) -> Self:
        if len(self.slides) > MAX_SLIDES:
            raise Refusal(LectureCause.TOO_MANY_SLIDES, limit=MAX_SLIDES)
        if not _fits(self.slides):
            raise too_many_points()
        return self


def too_many_points() -> Refusal:
    limits = {"different": MAX_DIFFERENT_POINTS, "total": MAX_TOTAL_POINTS}
    return Refusal(LectureCause.TOO_MANY_POINTS, **limits)


def _fits(slides: Iterable[Slide]) -> bool:
    scenes = [scene for slide in slides for scene in scenes_of(slide.scene, slide.display)]
    distinct = {(id(s.points), id(s.labels), id(s.outlier), id(s.test)): s for s in scenes}.values()
    if sum(scene.size for scene in distinct) > MAX_TOTAL_POINTS:
        return False
    # Most slides differ little from the one before, which spares counting every point.
    if sum(starmap(_most_new_points, pairwise([Scene.of(), *distinct]))) <= MAX_DIFFERENT_POINTS:
        return True
    keys = np.sort(np.concatenate([scene.row_hashes for scene in distinct]))
    return bool(np.count_nonzero(np.diff(keys)) < MAX_DIFFERENT_POINTS)


def _most_new_points(earlier: Scene, scene: Scene) -> int:
    """An upper bound on the points of `scene` that `earlier` lacks."""
    shared = min(earlier.size, scene.size)
    pairs = ((getattr(earlier, name)[:shared], getattr(scene, name)[:shared]) for name in PER_POINT)
    changed = sum(int(np.count_nonzero(a != b)) for a, b in pairs)
    return min(changed, shared) + scene.size - shared
