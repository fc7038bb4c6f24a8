"""The names that exports write to: numbered ones, and those that they must leave alone."""

import os
import re
from collections.abc import Collection, Iterable
from itertools import count, takewhile
from pathlib import Path

from engine.files.causes import FileCause
from engine.refusal import Refusal
from gui.export.causes import ExportCause
from gui.i18n import listed, tr

STEM = "svm-lab"
MOST_NAMED = 12


def deck_name(name: str, handout: bool) -> str:
    """A handout is not offered the name of the deck that has the answers."""
    return f"{name}-handout" if handout else name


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


def refuse_sources(outputs: Iterable[Path], sources: Collection[Path]) -> None:
    """By any path that leads to a source: a link, another case, or `..` out of a missing folder."""
    for output in outputs:
        if any(_same_file(output, source) for source in sources):
            raise Refusal(ExportCause.OVERWRITES_SOURCE, name=output.name)


def _same_file(output: Path, source: Path) -> bool:
    try:
        return source.samefile(os.path.realpath(output))
    except OSError:
        return False


def _numbers_taken(path: Path) -> list[int]:
    """The numbers of the files that a series named after `path` already has."""
    pattern = re.compile(rf"{re.escape(path.stem)}-(\d+){re.escape(path.suffix)}", re.IGNORECASE)
    try:
        found = [pattern.fullmatch(each.name) for each in path.parent.iterdir()]
    except OSError as error:
        raise Refusal(FileCause.CANNOT_WRITE, name=path.name, reason=error.strerror) from error
    return [int(match[1]) for match in found if match]


def next_numbered(folder: Path, suffix: str) -> Path:
    """After the highest, so that files sort in the order of the lecture."""
    number = max(_numbers_taken(folder / f"{STEM}{suffix}"), default=0) + 1
    return _numbered(folder / f"{STEM}{suffix}", number, 3)


def leftovers_text(paths: list[Path]) -> str:
    names = names_text([path.name for path in paths])
    return tr("Also in that folder, and not from this export: {names}").format(names=names)


def names_text(names: list[str]) -> str:
    if len(names) <= MOST_NAMED:
        return listed(names)
    text = tr("{n} files, from {first} to {last}")
    return text.format(n=len(names), first=names[0], last=names[-1])


def _numbered(path: Path, number: int, digits: int) -> Path:
    return path.with_stem(f"{path.stem}-{number:0{digits}}")
