"""Numbered names, for a series and for files that are saved with no dialog."""

import re
from pathlib import Path

from engine.files.causes import FileCause
from engine.refusal import Refusal

STEM = "svm-lab"


def series_paths(path: Path, count: int) -> list[Path]:
    """Numbered with as many digits as the last needs, so that they sort."""
    digits = len(str(count))
    return [path.with_stem(f"{path.stem}-{k:0{digits}}") for k in range(1, count + 1)]


def numbers_taken(path: Path) -> list[int]:
    """The numbers of the files that a series named after `path` already has."""
    pattern = re.compile(rf"{re.escape(path.stem)}-(\d+){re.escape(path.suffix)}", re.IGNORECASE)
    try:
        found = [pattern.fullmatch(each.name) for each in path.parent.iterdir()]
    except OSError as error:
        raise Refusal(FileCause.CANNOT_WRITE, name=path.name, reason=error.strerror) from error
    return [int(match[1]) for match in found if match]


def next_numbered(folder: Path, suffix: str) -> Path:
    """After the highest, so that files sort in the order of the lecture."""
    number = max(numbers_taken(folder / f"{STEM}{suffix}"), default=0) + 1
    return folder / f"{STEM}-{number:03}{suffix}"
