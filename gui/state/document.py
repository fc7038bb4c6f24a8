"""The scene being edited, where it came from, and its undo history."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engine.files.scene_file import Display
from engine.scene import Scene
from gui.i18n import tr
from gui.state.sources import Source


@dataclass(eq=False)
class Origin:
    """One opening of a file, an example or a lesson. Undo can step back to an earlier one."""

    name: str
    opened: Scene
    """What Reset returns to."""
    saved: Scene | None
    """The scene as it can be had again from outside the lab. None if it cannot."""
    path: Path | None = None
    """The scene file that Save writes to."""
    display: Display = field(default_factory=Display)
    table: Source | None = None
    """The table that the points were imported from."""

    @property
    def is_exercise(self) -> bool:
        """A lesson's step, whose edits should not crowd out the user's own work."""
        return False

    @classmethod
    def of(cls, name: str, scene: Scene) -> "Origin":
        return cls(name, scene, scene)


@dataclass(frozen=True)
class _Step:
    name: str
    scene: Scene
    origin: Origin
    reframes: bool = False


class Document(QObject):
    changed = Signal()
    """The scene is another, if only for one moment of a gesture."""
    stepped = Signal()
    """A gesture has ended, the history has moved, or the scene was saved."""
    leaving = Signal()
    """The origin is about to change; the scene is still the old one."""
    replaced = Signal()
    """The origin has changed. Emitted before `changed`."""
    reframed = Signal()
    """The points are in other units or another place, so the view should find them again."""

    def __init__(self, origin: Origin) -> None:
        super().__init__()
        self.scene = origin.opened
        self.origin = origin
        self._steps = [_Step("", self.scene, origin)]
        self._position = 0
        self._gesture: str | None = None

    @property
    def modified(self) -> bool:
        return self.scene != self.origin.saved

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

    def preview(self, name: str, scene: Scene) -> None:
        """Show one moment of a gesture. `commit` makes the last of them an undo step."""
        self._gesture = name
        self._show(scene, self.origin)

    def commit(self) -> None:
        if self._gesture is not None:
            name, self._gesture = self._gesture, None
            self._record(_Step(name, self.scene, self.origin))

    def cancel(self) -> None:
        if self._gesture is not None:
            self._gesture = None
            self._go_to(self._position)

    def apply(self, name: str, scene: Scene, *, reframes: bool = False) -> None:
        self.commit()
        self._record(_Step(name, scene, self.origin, reframes))

    def open(self, origin: Origin, scene: Scene | None = None) -> None:
        """Opening is an undo step too, so that it never costs the work that it replaces."""
        self.commit()
        name = tr("Open {name}").format(name=origin.name)
        self._record(_Step(name, origin.opened if scene is None else scene, origin))

    def reset(self) -> None:
        self.apply(tr("Reset"), self.origin.opened, reframes=True)

    def mark_saved(self, scene: Scene, path: Path, origin: Origin | None = None) -> None:
        origin = origin or self.origin
        origin.saved, origin.path, origin.name = scene, path, path.name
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
        """Undo, in one move, all that was done since `origin` was last open."""
        self.commit()
        self._go_to(max(k for k in range(self._position + 1) if self._steps[k].origin is origin))

    def _record(self, step: _Step) -> None:
        current = self._steps[self._position]
        if step.origin is current.origin and step.scene == current.scene:
            self._steps[self._position] = replace(current, scene=self.scene)
            self._go_to(self._position, step.reframes)
        else:
            self._steps[self._position + 1 :] = [step]
            self._go_to(self._position + 1, step.reframes)

    def _go_to(self, position: int, reframes: bool = False) -> None:
        self._position = position
        self._show(self._steps[position].scene, self._steps[position].origin)
        if reframes:
            self.reframed.emit()
        self.stepped.emit()

    def _show(self, scene: Scene, origin: Origin) -> None:
        if origin is not self.origin:
            self.leaving.emit()
            self.scene, self.origin = scene, origin
            self.replaced.emit()
            self.changed.emit()
        elif scene is not self.scene:
            self.scene = scene
            self.changed.emit()
