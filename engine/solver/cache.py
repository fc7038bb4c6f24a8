"""Where the compiled solver is kept between launches."""

import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

LONGEST_COMPILATION = 90
"""Seconds."""
KEPT_FOLDERS = 4
"""Other installed versions may still be using theirs."""


@cache
def folder() -> Path:
    """Named after all the solver's source: numba itself only watches an entry's own file."""
    from hashlib import sha256
    from importlib.metadata import version

    from platformdirs import user_cache_path

    digest = sha256(f"{sys.version} {version('numba')}".encode())
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    return user_cache_path("svm-lab", appauthor=False) / "solver" / digest.hexdigest()[:16]


def is_filled() -> bool:
    with suppress(OSError):
        return (folder() / "filled").exists()
    return False


def mark_filled() -> None:
    with suppress(OSError):
        (folder() / "filled").touch()


def is_being_filled() -> bool:
    """Whether another launch began to compile a moment ago, and has not finished."""
    with suppress(OSError):
        age = time.time() - (folder() / "started").stat().st_mtime
        return 0 <= age < LONGEST_COMPILATION and not is_filled()
    return False


def begin_filling() -> bool:
    """False if the folder cannot be written."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        (folder() / "started").touch()
        _remove_old_folders()
        return True
    return False


def _remove_old_folders() -> None:
    with suppress(OSError):
        folders = sorted(folder().parent.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in folders[:-KEPT_FOLDERS]:
            shutil.rmtree(old, ignore_errors=True)
