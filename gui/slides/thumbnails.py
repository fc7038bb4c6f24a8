"""Small pictures of slides, made off the window's thread and only for those that are looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from engine.lecture import Slide
from engine.refusal import Checkpoint
from gui.lab import Lab
from gui.state.worker import Debounce, Worker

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
        self._made: dict[tuple[object, ...], Thumbnail] = {}
        self._wanted: dict[tuple[object, ...], Slide] = {}
        self._stand_ins: dict[int, Thumbnail] = {}
        """By scene: what to show while the title is being typed, or the theme has changed."""
        self._begun: set[tuple[object, ...]] = set()
        """None is begun twice, so that one which fails does not fail for ever."""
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
        if not (key in self._made or key in self._wanted or key in self._begun):
            self._wanted[key] = slide
            self._soon.start()
        return self._made.get(key) or self._stand_ins.get(id(slide.scene))

    def forget_wishes(self) -> None:
        """Other slides have come into sight, and will ask for themselves."""
        self._wanted.clear()

    def pause(self, paused: bool) -> None:
        """While the strip is out of sight, both cores belong to what is on screen."""
        self._paused = paused
        self._worker.cancel()
        self._begun.clear()
        self._soon.start()

    def _key(self, slide: Slide) -> tuple[object, ...]:
        looks = slide.figure, slide.title, slide.text, slide.kind
        return id(slide.scene), id(slide.display), *looks, self._lab.view.theme.value.dark

    def _make_next(self) -> None:
        self._soon.stop()
        if self._wanted and not (self._worker.busy or self._paused):
            # A view may take long, and should not hold up the plain plots.
            key = min(self._wanted, key=lambda key: self._wanted[key].figure == "view")
            self._begun.add(key)
            theme = "dark" if self._lab.view.theme.value.dark else "light"
            self._worker.submit(partial(_made, key, self._wanted.pop(key), theme))

    def _keep(self, made: tuple[tuple[object, ...], Thumbnail]) -> None:
        key, thumbnail = made
        self._made[key] = self._stand_ins[id(thumbnail.slide.scene)] = thumbnail
        self.arrived.emit()

    def _forget_unused(self) -> None:
        lecture = self._lab.document.lecture
        keys = {self._key(slide) for slide in (*lecture.slides, *lecture.aside)}
        scenes = {key[0] for key in keys}
        self._made = {key: each for key, each in self._made.items() if key in keys}
        self._stand_ins = {key: each for key, each in self._stand_ins.items() if key in scenes}
        self._begun &= keys
        if not self._begun - self._made.keys():
            self._worker.cancel()  # its slide is gone, or has changed
        self.forget_wishes()


def _made(
    key: tuple[object, ...], slide: Slide, theme: str, checkpoint: Checkpoint
) -> Iterator[tuple[tuple[object, ...], Thumbnail]]:
    from gui.export.slide_pages import thumbnail

    checkpoint()
    yield key, Thumbnail(slide, *thumbnail(slide, WIDTH, theme, checkpoint))
