"""Open any file that holds points. What a file holds decides how it is read, not its name."""

import re
from pathlib import Path

from engine.files.arff import is_arff, read_arff
from engine.files.causes import FileCause
from engine.files.choice import NO_CHOICE, Choice
from engine.files.choosing import Ambiguous, best_guess
from engine.files.delimited import read_delimited
from engine.files.importing import open_sheets
from engine.files.libsvm import is_libsvm, read_libsvm
from engine.files.scene_file import Opened, scene_from_json
from engine.files.sheet import Sheet
from engine.refusal import Checkpoint, Refusal, carry_on

__all__ = ["Ambiguous", "Opened", "best_guess", "open_file", "open_sheets", "open_text"]

MAX_MEGABYTES = 50

_PNG = b"\x89PNG"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = re.compile(r'\s*(\{\s*["}]|\{\s*$|\[\s*[\[{])')


def open_file(path: Path, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Raises `Ambiguous` if the user must choose, and another `Refusal` if it cannot be read."""
    data = _read(path)
    if data.startswith(_PNG):
        from engine.files.png_scene import scene_text

        return Opened(*scene_from_json(scene_text(data)))
    if data.startswith(_WORKBOOKS):
        from engine.files.workbook import read_workbook

        return open_sheets(read_workbook(data, checkpoint), choice)
    text = _decode(data)
    if path.suffix.lower() == ".svmlab":
        return Opened(*scene_from_json(text))
    return open_text(text, choice, checkpoint)


def open_text(text: str, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Open cells pasted from a spreadsheet, or the text of any file."""
    _check_length(len(text))
    text = text.removeprefix("\ufeff")
    if _JSON.match(text):
        return Opened(*scene_from_json(text))
    return open_sheets([_read_table(text, checkpoint)], choice)


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal(
                FileCause.NOT_A_FILE if path.exists() else FileCause.NOT_FOUND, name=path.name
            )
        _check_length(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise Refusal(FileCause.CANNOT_READ, name=path.name, reason=error.strerror) from error


def _check_length(length: int) -> None:
    if length > MAX_MEGABYTES * 10**6:
        raise Refusal(FileCause.TOO_LARGE, limit=MAX_MEGABYTES)
    if not length:
        raise Refusal(FileCause.EMPTY)


def _decode(data: bytes) -> str:
    import chardet

    try:
        return data.decode(chardet.detect(data, max_bytes=len(data))["encoding"] or "utf-8")
    except (UnicodeError, LookupError) as error:
        raise Refusal(FileCause.NOT_TEXT) from error


def _read_table(text: str, checkpoint: Checkpoint) -> Sheet:
    if "\0" in text:
        raise Refusal(FileCause.NOT_TEXT)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    read = read_arff if is_arff(text) else read_libsvm if is_libsvm(text) else read_delimited
    return read(text.rstrip("\n \x1a"), checkpoint)
