"""The folder of unsaved work, which every running lab shares. See docs/saving.md."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from engine.display import Display
from engine.files.atomic import writing
from engine.files.causes import FileCause
from engine.files.opening import open_file
from engine.files.overwriting import digest_of
from engine.files.scene_file import scene_to_json
from engine.lecture import Lecture
from engine.refusal import Cause, Refusal
from engine.scene import Scene

MOST_KEPT = 100
LONGEST_LABEL = 100_000
STALE_LOCK_MS = 1000
"""Qt never breaks a lock whose holder has it open. This frees one that a power cut left blank."""


class RecoveryCause(Cause):
    NO_LOCK = "Cannot write in {folder}."
    TAKEN = "Another window has already recovered this work."


class State(StrEnum):
    LIVE = "live"
    """On screen in its lab; or, if nobody holds that lab's lock, cut off by a crash or a kill."""
    LEFT = "left"
    """Something else was opened after it. It is listed, and also offered if its lab is killed."""
    CLOSED = "closed"
    """Its window was closed, and no launch has offered it yet."""
    LISTED = "listed"


@dataclass(frozen=True)
class Work:
    name: str
    path: Path | None
    """The scene file that it belongs to."""
    scene: Scene
    display: Display
    lecture: Lecture
    digest: str
    """Of that file, as the work last saw it."""
    is_exercise: bool = False
    returns: int = 0
    """How often it has been recovered since it was last edited."""


@dataclass(frozen=True)
class Entry:
    """What the list shows of a copy, read without reading its points."""

    file: Path
    state: State
    time: float
    name: str = "?"
    path: Path | None = None
    is_exercise: bool = False
    size: int = 0
    returns: int = 0
    slides: int = 0
    digest: str = ""


class RecoveryStore:
    """One lab's hold on the folder. A copy is the file `<owner>-<number>.<state>.svmlab`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._owner = os.urandom(6).hex()
        self._lock = self._lock_of(self._owner)

    def put(self, number: int, state: State, work: Work) -> None:
        self._hold_lock()
        file = self._file(number, state)
        for other in set(State) - {state}:  # Renamed first, so that there are never two copies.
            with suppress(OSError):
                self._file(number, other).replace(file)
        label = {
            "name": work.name,
            "path": str(work.path or ""),
            "exercise": work.is_exercise,
            "size": work.scene.size,
            "slides": len(work.lecture.slides),
            "digest": work.digest,
            "returns": work.returns,
        }
        # One more field on the first line: the copy is still a scene file that Open can read.
        text = scene_to_json(work.scene, work.display, work.lecture).removeprefix("{")
        with writing(file) as stream:
            stream.write(f'{{"unsaved": {json.dumps(label)},{text}'.encode())

    def remove(self, number: int) -> None:
        for state in State:
            with suppress(OSError):
                self._file(number, state).unlink()

    def take(self, entry: Entry, number: int) -> Work:
        """Read a copy and make it this lab's. Of two labs that try, the rename lets one win."""
        file = self._find(entry)
        opened = open_file(file)
        try:
            self._hold_lock()
            file.replace(self._file(number, State.LIVE))
        except FileNotFoundError as error:
            raise Refusal(RecoveryCause.TAKEN) from error
        except (OSError, Refusal):
            pass  # A full or read-only folder still gives back what it holds.
        path = _unless_saved_since(entry)
        digest = entry.digest or (digest_of(path) if path else "")
        shown = opened.scene, opened.display, opened.lecture
        return Work(entry.name, path, *shown, digest, returns=entry.returns + 1)

    def entries(self) -> list[Entry]:
        """Newest first, without the work that is on screen in any lab."""
        found = []
        with suppress(OSError):
            for file in self.folder.glob("*-*.*.svmlab"):
                with suppress(OSError, ValueError):
                    state = State(file.suffixes[-2][1:])
                    owner = file.name.split("-")[0]
                    is_running = state in (State.LIVE, State.LEFT) and self._is_running(owner)
                    if state is State.LEFT:
                        state = State.LISTED if is_running else State.CLOSED
                    if state is not State.LIVE or not is_running:
                        found.append(_labelled(Entry(file, state, file.stat().st_mtime)))
        return sorted(found, key=lambda entry: entry.time, reverse=True)

    def mark_offered(self, entry: Entry) -> None:
        with suppress(OSError):
            entry.file.replace(_in_state(entry.file, State.LISTED))

    def tidy(self) -> None:
        """Bound the list, and clear away the locks of killed labs."""
        listed = [entry for entry in self.entries() if entry.state is State.LISTED]
        for exercises in (False, True):
            for entry in [each for each in listed if each.is_exercise == exercises][MOST_KEPT:]:
                with suppress(OSError):
                    entry.file.unlink()
        with suppress(OSError):
            for lock in self.folder.glob("*.lock"):
                self._is_running(lock.stem)

    def release(self) -> None:
        self._lock.unlock()

    def _file(self, number: int, state: State) -> Path:
        return self.folder / f"{self._owner}-{number}.{state}.svmlab"

    def _find(self, entry: Entry) -> Path:
        for file in (entry.file, _in_state(entry.file, State.LISTED)):
            if file.exists():
                return file
        raise Refusal(RecoveryCause.TAKEN)

    def _lock_of(self, owner: str) -> QLockFile:
        lock = QLockFile(str(self.folder / f"{owner}.lock"))
        lock.setStaleLockTime(STALE_LOCK_MS)
        return lock

    def _hold_lock(self) -> None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(
                FileCause.CANNOT_WRITE, name=str(self.folder), reason=error.strerror
            ) from error
        if not (self._lock.isLocked() or self._lock.tryLock(0)):
            raise Refusal(RecoveryCause.NO_LOCK, folder=str(self.folder))

    def _is_running(self, owner: str) -> bool:
        """Trying the lock of a lab that is gone also deletes its file."""
        if owner == self._owner:
            return True
        lock = self._lock_of(owner)
        if lock.tryLock(0):
            lock.unlock()
            return False
        return lock.error() == QLockFile.LockError.LockFailedError


def _in_state(file: Path, state: State) -> Path:
    return file.with_name(f"{file.name.split('.')[0]}.{state}.svmlab")


def _labelled(entry: Entry) -> Entry:
    """A copy with a damaged label is still listed, since its points may be sound."""
    with entry.file.open("rb") as stream:
        line = stream.readline(LONGEST_LABEL)
    with suppress(
        ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError
    ):
        label = json.loads(line.rstrip(b",\r\n") + b"}")["unsaved"]
        counts: dict[str, Any] = {
            key: int(label.get(key, 0)) for key in ("size", "returns", "slides")
        }
        path = Path(label["path"]) if label["path"] else None
        name, is_exercise = str(label["name"]), bool(label["exercise"])
        digest = str(label.get("digest", ""))
        return replace(
            entry, name=name, path=path, is_exercise=is_exercise, digest=digest, **counts
        )
    return entry


def _unless_saved_since(entry: Entry) -> Path | None:
    """Ctrl+S on old work must not overwrite what was saved in its file later."""
    with suppress(OSError, ValueError):
        if entry.path and entry.path.stat().st_mtime <= entry.time:
            return entry.path
    return None
