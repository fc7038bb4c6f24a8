"""What a save asks before it replaces a scene file."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.files.limits import read_bytes
from engine.files.opening import open_file
from engine.files.scene_file import text_digest
from engine.refusal import Refusal


def digest_of(path: Path, expected: str = "") -> str:
    """The digest that opening the file would give now, or "" if it holds no scene.

    Times would not do: sync clients change them, and copies keep them.
    """
    with suppress(OSError, ValueError, Refusal):
        # Usually nothing has changed, and the bytes show that without being parsed.
        if text_digest(read_bytes(path).decode(errors="replace")) == expected:
            return expected
        return open_file(path).digest
    return ""


def unused_name(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem} {number}") for number in count(2))
    return next(each for each in numbered if not each.exists())
