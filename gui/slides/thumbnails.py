"""Small pictures of slides, made off the window's thread and only for those that are looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from engine.lecture import Slide
from engine.refusal import Checkpoint
from gui.lab import Lab
from gui.state.worker import Debounce, Worker

Key: TypeAlias = tuple[object, ...]
"""All that a thumbnail depends on. It starts with the id of the scene."""

WIDTH = 320
"""In pixels: enough for the strip on a screen at scale 2."""
SETTLE_MS = 120
"""While the user flips through slides or types, the window's own work comes first."""


@dataclass(frozen=True)
class Thumbnail:
    slide: Slide
    """Holding it keeps the identities in its key from being used again."""
    image: QImage
    title: str


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, lab: Lab, parent: QObject) -> None:
        super().__init__(parent)
        self._lab = lab
        self._made: dict[Key, Thumbnail] = {}
        self._queue: dict[Key, Slide] = {}
        self._placeholders: dict[int, Thumbnail] = {}
        """By scene: what to show while the title is being typed, or the theme has changed."""
        self._started: set[Key] = set()
        """None is started twice, so that one which fails does not fail for ever."""
        self._paused = False
        document, live = lab.document, lab.live
        self._worker = Worker(
            "thumbnails", self, must_wait=lambda: live.busy or document.in_gesture
        )
        self._worker.produced.connect(self._keep)
        self._worker.finished.connect(self._make_next)
        self._soon = Debounce(self, self._make_next, SETTLE_MS)
        document.lecture_changed.connect(self._forget_unused)

    def of(self, slide: Slide) -> Thumbnail | None:
        """What there is just now. If that is not the right one yet, `arrived` will follow."""
        key = self._key(slide)
        if not (key in self._made or key in self._queue or key in self._started):
            self._queue[key] = slide
            self._soon.start()
        return self._made.get(key) or self._placeholders.get(id(slide.scene))

    def clear_queue(self) -> None:
        """Other slides have come into sight, and will ask for themselves."""
        self._queue.clear()

    def pause(self, paused: bool) -> None:
        """While the strip is out of sight, both cores belong to what is on screen."""
        self._paused = paused
        self._worker.cancel()
        self._started.clear()
        self._soon.start()

    def _key(self, slide: Slide) -> Key:
        looks = slide.figure, slide.title, slide.text, slide.kind
        return id(slide.scene), id(slide.display), *looks, self._lab.view.theme.value.dark

    def _make_next(self) -> None:
        self._soon.stop()
        if self._queue and not (self._worker.busy or self._paused):
            # A view may take long, and should not hold up the plain plots.
            key = min(self._queue, key=lambda key: self._queue[key].figure == "view")
            self._started.add(key)
            theme = "dark" if self._lab.view.theme.value.dark else "light"
            self._worker.submit(partial(_draw, key, self._queue.pop(key), theme))

    def _keep(self, made: tuple[Key, Thumbnail]) -> None:
        key, thumbnail = made
        self._made[key] = self._placeholders[id(thumbnail.slide.scene)] = thumbnail
        self.arrived.emit()

    def _forget_unused(self) -> None:
        lecture = self._lab.document.lecture
        keys = {self._key(slide) for slide in (*lecture.slides, *lecture.aside)}
        scenes = {key[0] for key in keys}
        self._made = {key: each for key, each in self._made.items() if key in keys}
        self._placeholders = {
            key: each for key, each in self._placeholders.items() if key in scenes
        }
        self._started &= keys
        if not self._started - self._made.keys():
            self._worker.cancel()  # its slide is gone, or has changed
        self.clear_queue()


def _draw(
    key: Key, slide: Slide, theme: str, checkpoint: Checkpoint
) -> Iterator[tuple[Key, Thumbnail]]:
    from gui.export.slide_pages import thumbnail

    checkpoint()
    yield key, Thumbnail(slide, *thumbnail(slide, WIDTH, theme, checkpoint))
