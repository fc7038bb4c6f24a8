"""Write a file completely or not at all."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.files.causes import FileCause
from engine.refusal import Cause, Refusal

DRAFTS = f".svmlab-{'[0-9a-f]' * 12}.tmp"
"""Not named after the target, whose name may be as long as a name can be."""
RETRY_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)
"""Seconds. On Windows a virus scanner or a sync client holds a file for a moment."""

_own_drafts: set[Path] = set()


class WriteCause(Cause):
    IN_USE = "{name} is open in another program. Close it there, and try again."


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".svmlab-{os.urandom(6).hex()}.tmp"
    _own_drafts.add(draft)
    try:
        replacing = target.exists()
        if replacing and not target.is_file():
            raise Refusal(FileCause.NOT_A_FILE, name=path.name)
        # A rename would pass over the protection of a read-only file.
        if replacing and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        _clear_leftovers(target.parent)
        with draft.open("x+b") as file:
            with suppress(OSError):  # Memory sticks and network shares may lack locks and modes.
                _lock(file)
            if replacing:
                with suppress(OSError):
                    shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # An open file cannot be renamed there.
            _replace(draft, target, path.name)
    except OSError as error:
        reason = error.strerror or str(error)
        raise Refusal(FileCause.CANNOT_WRITE, name=path.name, reason=reason) from error
    finally:
        with suppress(OSError):
            draft.unlink()
        _own_drafts.discard(draft)


def _replace(draft: Path, target: Path, name: str) -> None:
    for wait in (0, *RETRY_WAITS):
        time.sleep(wait)
        try:
            draft.replace(target)
            return
        except OSError as error:
            # The folder and the file are writable, so "access denied" means "held open".
            if error.errno not in (errno.EACCES, errno.EBUSY):
                raise
    raise Refusal(WriteCause.IN_USE, name=name)


def _clear_leftovers(folder: Path) -> None:
    """Delete the drafts of saves that were killed, and none that a running lab is writing."""
    for draft in set(folder.glob(DRAFTS)) - _own_drafts:
        with suppress(OSError):
            if draft.is_file() and _is_abandoned(draft):
                draft.unlink()


if sys.platform == "win32":

    def _lock(file: BinaryIO) -> None:
        """Windows itself refuses to delete an open file."""

    def _is_abandoned(draft: Path) -> bool:
        """A closed draft may still be waiting for its turn to replace the target."""
        return time.time() - draft.stat().st_mtime > 2 * sum(RETRY_WAITS)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        """The system frees the lock when its process dies."""
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_abandoned(draft: Path) -> bool:
        with draft.open("r+b") as file, suppress(BlockingIOError):
            _lock(file)
            return True
        return False
