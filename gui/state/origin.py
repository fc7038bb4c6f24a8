"""Where a scene came from, and what of it is safe outside the lab."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.display import Display
from engine.files.scene_file import NO_LECTURE
from engine.lecture import Lecture
from engine.scene import Scene
from gui.state.sources import Source


@dataclass(eq=False)
class Origin:
    """One opening of a file, an example, a lesson's step or a slide. Undo can step back to it."""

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
    lecture: Lecture = NO_LECTURE
    """The slides that it came with."""
    digest: str = ""
    """Of the scene file, when this window last read or wrote it."""
    saved_lecture: Lecture = field(init=False)

    def __post_init__(self) -> None:
        self.saved_lecture = self.lecture and self.lecture.with_aside(self.opened, self.display)

    @classmethod
    def of(cls, name: str, scene: Scene) -> "Origin":
        return cls(name, scene, scene)

    @property
    def is_exercise(self) -> bool:
        """A lesson's step, whose edits should not crowd out the user's own work."""
        return False

    @property
    def is_whole_work(self) -> bool:
        """It takes the place of the open lecture. Anything else is a scene for that lecture."""
        return self.path is not None or bool(self.lecture)

    def can_give_again(self, scene: Scene) -> bool:
        """An example, a table or a slide as it was opened is no work of the user's."""
        return self.path is None and scene == self.saved

    def has_saved(self, scene: Scene, lecture: Lecture) -> bool:
        """`lecture` has the scene set aside, so that flipping through slides is no change."""
        if self.saved is not None and (lecture or self.saved_lecture):
            return lecture.has_same_work(self.saved_lecture)
        return scene == self.saved
