"""How a data file is read, and which part of it becomes the scene."""

from dataclasses import dataclass
from pathlib import Path

NO_COLUMN = ""
"""As `y`: one feature alone, along a line. Users type "none"."""
REST = ""
"""As one of `classes`: all the classes but the other one. Users type "rest"."""


@dataclass(frozen=True)
class Choice:
    """Whatever is None is worked out from the file. A column is a name, or a number from 1."""

    x: str | None = None
    y: str | None = None
    label: str | None = None
    sheet: str | None = None
    classes: tuple[str, str] | None = None
    """The labels that become −1 and +1."""
    labels_file: Path | None = None
    """A second file, with one label for each row."""
    encoding: str | None = None
    standardise: bool = False


NO_CHOICE = Choice()
