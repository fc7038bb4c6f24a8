"""Where the compiled solver is kept between launches, and how it gets there."""

import os
import shutil
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

HEARTBEAT = 5
"""Seconds. A compilation that has not reported for this long was killed."""
KEPT_FOLDERS = 4
"""Other installed versions may still be using theirs."""
TARGETS = {"x86-64-v3": "+avx2,+fma", "generic": ","}
"""The processors that a bundle is compiled for, with their features. Windows drops an empty one."""

_shipped: Path | None = None


def use(shipped: Path, target: str | None = None) -> None:
    """Keep the machine code in `shipped`/target, by default the best one for this processor.

    A bundle calls this before anything imports numba.
    """
    global _shipped
    if target is None:
        from llvmlite.binding import get_host_cpu_features

        has = get_host_cpu_features()
        needed = "avx2", "fma", "bmi", "bmi2", "f16c", "lzcnt", "movbe"
        target = "x86-64-v3" if all(map(has.get, needed)) else "generic"
    os.environ.update(NUMBA_CPU_NAME=target, NUMBA_CPU_FEATURES=TARGETS[target])
    _shipped = shipped / target


def folder() -> Path:
    return _shipped or _user_folder()


@cache
def _user_folder() -> Path:
    """Named after all the solver's source: numba itself only watches a function's own file."""
    from hashlib import sha256
    from importlib.metadata import PackageNotFoundError, version

    from platformdirs import user_cache_path

    digest = sha256(sys.version.encode())
    with suppress(PackageNotFoundError):
        digest.update(version("numba").encode())
    for source in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(source.read_bytes())
    return user_cache_path("svm-lab", appauthor=False) / "solver" / digest.hexdigest()[:16]


def is_filled() -> bool:
    return os.path.exists(folder() / "filled")  # noqa: PTH110  (it never raises)


def mark_filled() -> None:
    with suppress(OSError):
        (folder() / "filled").touch(exist_ok=False)


def discard() -> None:
    if not _shipped:
        shutil.rmtree(folder(), ignore_errors=True)


def progress() -> float | None:
    """How far a running compilation has got, from 0 to 1. None if there is none."""
    with suppress(OSError):
        report = (folder() / "progress").stat()
        if abs(time.time() - report.st_mtime) < HEARTBEAT:
            return report.st_size / 100
    return None


def report_progress(share: float) -> None:
    """The file's length is the percentage, so that no reader meets a half-written number."""
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        (folder() / "progress").touch()
        os.truncate(folder() / "progress", int(100 * share))


def end_progress() -> None:
    with suppress(OSError):
        (folder() / "progress").unlink()


def fill_in_child() -> None:
    """Compiling here would hold the GIL for seconds. The child also finishes if we quit first."""
    import subprocess

    while progress() is not None and not is_filled():  # Another launch is compiling.
        time.sleep(0.1)
    if is_filled() or _shipped:
        return
    with suppress(OSError):
        folder().mkdir(parents=True, exist_ok=True)
        folders = sorted(folder().parent.iterdir(), key=lambda path: path.stat().st_mtime)
        for old in folders[:-KEPT_FOLDERS]:
            shutil.rmtree(old, ignore_errors=True)
        subprocess.run(
            [sys.executable, "-m", "engine.solver.jit"],
            cwd=Path(__file__).parents[3],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
