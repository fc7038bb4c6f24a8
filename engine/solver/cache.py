"""Where the compiled solver is kept between launches."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path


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


def can_be_filled() -> bool:
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        (folder() / "started").touch()
        return True
    return False
