"""The scene being edited, the slides, where they came from, and their undo history."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engine.display import Display
from engine.lecture import Lecture, Slide
from engine.scene import Scene
from gui.i18n import tr
from gui.state.origin import Origin


@dataclass(frozen=True)
class _Step:
    name: str
    scene: Scene
    origin: Origin
    owner: Origin
    lecture: Lecture
    reframes: bool = False


class Document(QObject):
    changed = Signal()
    """The scene is another, if only for one moment of a gesture."""
    restructured = Signal()
    """Comes before `changed`, except in a gesture that only moves points or notes."""
    stepped = Signal()
    """A gesture has ended, the history has moved, or the scene was saved."""
    leaving = Signal()
    """The origin is about to change; the scene is still the old one."""
    replaced = Signal()
    """The origin has changed. Emitted before `changed`."""
    reframed = Signal()
    """The points are in other units or another place, so the view should find them again."""
    left_unsaved = Signal(str)
    """Something was opened in place of a lecture with unsaved slides, which has this name."""
    lecture_changed = Signal()
    """The slides are others, or another of them is the current one."""

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.scene = origin.opened
        self.origin = origin
        self.owner = origin
        """The origin that gives the work its name and its file. Slides outlast their scenes."""
        self.lecture = origin.lecture
        self.display: Callable[[], Display] = lambda: self.origin.display
        """How the scene is shown just now."""
        self._steps = [_Step("", self.scene, origin, origin, self.lecture)]
        self._position = 0
        self._gesture: str | None = None
        self._open_edit: object = None

    @property
    def name(self) -> str:
        return self.owner.name

    @property
    def slide(self) -> Slide | None:
        """The current slide as it was kept. The scene on screen may have changed since."""
        index = self.lecture.current
        return None if index is None else self.lecture.slides[index]

    @property
    def modified(self) -> bool:
        return not self.owner.has_saved(self.scene, self.whole_lecture())

    @property
    def home(self) -> Origin:
        """The owner of the user's own work, also while a lesson is on screen."""
        return self._home_step().owner

    @property
    def in_gesture(self) -> bool:
        return self._gesture is not None

    @property
    def undo_name(self) -> str | None:
        return self._steps[self._position].name if self._position else None

    @property
    def redo_name(self) -> str | None:
        later = self._steps[self._position + 1 : self._position + 2]
        return later[0].name if later else None

    def whole_lecture(self) -> Lecture:
        """The lecture with the scene on screen set aside, if that is work which no slide has."""
        if not self.lecture or self.origin.can_give_again(self.scene):
            return self.lecture
        index = self.lecture.current
        source = self.origin.name if index is None else tr("From slide {k}").format(k=index + 1)
        return self.lecture.with_aside(self.scene, self.display(), source)

    def preview(self, name: str, scene: Scene) -> None:
        """Show one moment of a gesture. `commit` makes the last of them an undo step."""
        self._gesture = name
        self._show(self._step(name, scene=scene))

    def commit(self) -> None:
        if self._gesture is not None:
            name, self._gesture = self._gesture, None
            self._record(self._step(name))

    def cancel(self) -> None:
        if self._gesture is not None:
            self._gesture = None
            self._go_to(self._position)

    def apply(self, name: str, scene: Scene, *, reframes: bool = False) -> None:
        self.commit()
        self._record(replace(self._step(name, scene=scene), reframes=reframes))

    def open(self, origin: Origin, scene: Scene | None = None, *, alone: bool = False) -> None:
        """Opening is an undo step too, so that it never costs the work that it replaces.

        The slides stay, unless the origin is a whole work of its own or is opened `alone`.
        """
        self.commit()
        name = tr("Open {name}").format(name=origin.name)
        scene = origin.opened if scene is None else scene
        if self.lecture and not (alone or origin.is_whole_work):
            lecture = self.whole_lecture()
            lecture = replace(lecture, current=None) if origin.is_exercise else lecture
            self._record(_Step(name, scene, origin, self.owner, lecture))
        else:
            left = self.name if self.lecture.slides and self.modified else None
            self._record(_Step(name, scene, origin, origin, origin.lecture))
            if left:
                self.left_unsaved.emit(left)

    def reset(self) -> None:
        self.apply(tr("Reset"), self.origin.opened, reframes=True)

    def edit_lecture(self, name: str, lecture: Lecture, *, typing: object = None) -> None:
        """Edits in a row with the same `typing`, such as the keys of a title, are one step."""
        self.commit()
        step = self._step(name, lecture=lecture)
        if self.owner.is_exercise:
            # Slides made in a lesson belong to the user's own work.
            home = self._home_step()
            if not home.origin.can_give_again(home.scene):
                lecture = lecture.with_aside(home.scene, home.origin.display)
            step = replace(step, owner=home.owner, lecture=lecture)
        if typing is not None and typing == self._open_edit:
            self._steps[self._position] = step
            self._go_to(self._position)
        else:
            self._record(step)
        self._open_edit = typing if self._steps[self._position] is step else None

    def add_slides(self, slides: Sequence[Slide], name: str | None = None) -> None:
        """At the end. Raises a `Refusal` past the limit."""
        lecture = self.lecture.inserted(len(self.lecture.slides), slides)
        self.edit_lecture(name or tr("Add slides"), lecture)

    def go_to_slide(self, index: int) -> None:
        """Put a slide on screen as it was kept. What was there is set aside, if it is work."""
        if 0 <= index < len(self.lecture.slides):
            self.commit()
            name = tr("Go to slide {k}").format(k=index + 1)
            lecture = replace(self.whole_lecture(), current=index)
            self.recall(name, lecture.slides[index], lecture)

    def recall(self, name: str, slide: Slide, lecture: Lecture) -> None:
        """One step that changes the lecture and puts a slide, or work set aside, on screen."""
        self.commit()
        kept = slide.scene if any(slide is each for each in lecture.slides) else None
        origin = Origin(self.name, slide.scene, kept, display=slide.display)
        lecture = lecture.without_aside(slide.scene)
        self._record(_Step(name, slide.scene, origin, self.owner, lecture))

    def mark_saved(self, owner: Origin, path: Path, scene: Scene, whole_lecture: Lecture) -> None:
        owner.path, owner.name = path, path.name
        owner.saved, owner.saved_lecture = scene, whole_lecture
        self.stepped.emit()

    def mark_unsaved(self, owner: Origin) -> None:
        """Its file no longer holds it."""
        owner.saved = None
        self.stepped.emit()

    def undo(self) -> None:
        self.commit()
        if self._position:
            self._go_to(self._position - 1, self._steps[self._position].reframes)

    def redo(self) -> None:
        self.commit()
        if self._position + 1 < len(self._steps):
            self._go_to(self._position + 1, self._steps[self._position + 1].reframes)

    def return_to(self, origin: Origin) -> None:
        """Undo, in one move, all that was done since `origin` was last open, but for slides."""
        self.commit()
        position = max(k for k in range(self._position + 1) if self._steps[k].origin is origin)
        then = self._steps[position]
        lecture = self.whole_lecture().without_aside(then.scene)
        if lecture.has_same_work(then.lecture):
            self._go_to(position)
        else:
            name = tr("Open {name}").format(name=origin.name)
            self._record(
                _Step(name, then.scene, origin, self.owner, replace(lecture, current=None))
            )

    def _home_step(self) -> _Step:
        steps = self._steps[self._position :: -1]
        return next((step for step in steps if not step.owner.is_exercise), steps[0])

    def _step(
        self, name: str, *, scene: Scene | None = None, lecture: Lecture | None = None
    ) -> _Step:
        lecture = self.lecture if lecture is None else lecture
        return _Step(name, self.scene if scene is None else scene, self.origin, self.owner, lecture)

    def _record(self, step: _Step) -> None:
        current = self._steps[self._position]
        same_scene = step.origin is current.origin and step.scene == current.scene
        if same_scene and step.lecture == current.lecture:
            self._steps[self._position] = replace(current, scene=self.scene)
            self._go_to(self._position, step.reframes)
        else:
            if _newest_aside(step.lecture) is not _newest_aside(current.lecture):
                step = replace(step, lecture=step.lecture.trimmed())
            self._steps[self._position + 1 :] = [step]
            self._go_to(self._position + 1, step.reframes)

    def _go_to(self, position: int, reframes: bool = False) -> None:
        step = self._steps[position]
        if step.origin is not self.origin:
            self.leaving.emit()
        self._position, self._open_edit = position, None
        self._show(step)
        if reframes:
            self.reframed.emit()
        self.stepped.emit()

    def _show(self, step: _Step) -> None:
        scene, origin, lecture = self.scene, self.origin, self.lecture
        self.scene, self.origin = step.scene, step.origin
        self.owner, self.lecture = step.owner, step.lecture
        if origin is not self.origin:
            self.replaced.emit()
        if origin is not self.origin or scene is not self.scene:
            same_shape = scene.settings is self.scene.settings and scene.labels is self.scene.labels
            if not (same_shape and self.in_gesture):
                self.restructured.emit()
            self.changed.emit()
        if lecture is not self.lecture:
            self.lecture_changed.emit()


def _newest_aside(lecture: Lecture) -> Slide | None:
    return lecture.aside[-1] if lecture.aside else None
