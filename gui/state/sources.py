"""Where imported points came from, so that their table can be read again for other columns."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from engine.edits import with_settings
from engine.files.choice import NO_CHOICE, Choice
from engine.files.importing import Reading
from engine.files.opening import Opened, open_file, open_text, read_sheets
from engine.files.sheet import Sheet
from engine.refusal import Checkpoint

SCENE_SUFFIX = ".svmlab"


@dataclass(frozen=True)
class Source:
    name: str
    content: Path | str
    """A file, or pasted text."""
    choice: Choice = NO_CHOICE
    model: dict[str, Any] = field(default_factory=dict)
    """Settings that override those of the content."""
    reading: Reading | None = None
    """What was taken from the table, once it is open."""

    @classmethod
    def of(cls, path: Path) -> "Source":
        return cls(path.name, path.absolute())

    @property
    def file(self) -> Path | None:
        return self.content if isinstance(self.content, Path) else None

    @property
    def scene_file(self) -> Path | None:
        """The only kind of file that Save may write over."""
        return self.file if self.file and self.file.suffix.lower() == SCENE_SUFFIX else None

    def open(self, checkpoint: Checkpoint) -> Opened:
        if isinstance(self.content, Path):
            return open_file(self.content, self.choice, checkpoint)
        return open_text(self.content, self.choice, checkpoint)

    def with_model(self, opened: Opened) -> Opened:
        return replace(opened, scene=with_settings(opened.scene, **self.model))

    def sheets(self, checkpoint: Checkpoint) -> list[Sheet]:
        return read_sheets(self.content, self.choice, checkpoint)
