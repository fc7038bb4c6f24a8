"""Write a file completely or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.files.causes import FileCause
from engine.refusal import Refusal


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    # Not named after the target, whose name may be as long as a name can be.
    draft = target.parent / f".svmlab-{os.urandom(6).hex()}.tmp"
    try:
        replacing = target.exists()
        if replacing and not target.is_file():
            raise Refusal(FileCause.NOT_A_FILE, name=path.name)
        # A rename would pass over the protection of a read-only file.
        if replacing and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("x+b") as file:
            if replacing:
                with suppress(OSError):  # Memory sticks and network shares may have no modes.
                    shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        reason = error.strerror or str(error)
        raise Refusal(FileCause.CANNOT_WRITE, name=path.name, reason=reason) from error
    finally:
        with suppress(OSError):
            draft.unlink()
