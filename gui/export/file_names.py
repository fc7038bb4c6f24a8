"""Numbered names, for a series and for files that are saved with no dialog."""

import os
import re
from itertools import count, takewhile
from pathlib import Path

from engine.files.causes import FileCause
from engine.refusal import Refusal
from gui.i18n import listed, tr

STEM = "svm-lab"


def series_paths(path: Path, length: int) -> list[Path]:
    """Numbered with as many digits as the last needs, so that they sort."""
    return [_numbered(path, k, len(str(length))) for k in range(1, length + 1)]


def existing_series(path: Path) -> list[Path]:
    """The files that `series_paths` could have named: not week-2024.png, nor svm-lab-001.png."""
    found = []
    for digits in (1, 2, 3):
        run = list(takewhile(os.path.isfile, (_numbered(path, k, digits) for k in count(1))))
        if run == series_paths(path, len(run)):
            found += run
    return found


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
    return _numbered(folder / f"{STEM}{suffix}", number, 3)


def leftovers_text(paths: list[Path]) -> str:
    names = listed(path.name for path in paths)
    return tr("Left over from an earlier export: {names}").format(names=names)


def _numbered(path: Path, number: int, digits: int) -> Path:
    return path.with_stem(f"{path.stem}-{number:0{digits}}")
