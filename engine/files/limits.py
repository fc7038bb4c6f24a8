"""How much the lab reads. Input past a limit is refused before it takes time or memory."""

from pathlib import Path

from engine.files.causes import FileCause
from engine.refusal import Refusal

MAX_BYTES = 50 * 10**6
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 10_000_000
MAX_UNPACKED_MEGABYTES = 200


def read_bytes(path: Path, limit: int = MAX_BYTES, refusal: Refusal | None = None) -> bytes:
    """A whole file. `refusal` is for one past the limit, if that is not the usual limit."""
    try:
        if not path.is_file():
            cause = FileCause.NOT_A_FILE if path.exists() else FileCause.NOT_FOUND
            raise Refusal(cause, name=path.name or str(path))  # . and / have no name
        if path.stat().st_size > limit:
            raise refusal or too_large()
        return path.read_bytes()
    except OSError as error:
        raise Refusal(FileCause.CANNOT_READ, name=path.name, reason=error.strerror) from error


def too_large() -> Refusal:
    return Refusal(FileCause.TOO_LARGE, limit=MAX_BYTES // 10**6)


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise too_many_cells()


def too_many_cells() -> Refusal:
    return Refusal(FileCause.TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_MEGABYTES * 10**6:
        raise Refusal(FileCause.UNPACKS_TOO_LARGE, limit=MAX_UNPACKED_MEGABYTES)
