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

__all__ = [
    "Ambiguous",
    "Opened",
    "best_guess",
    "open_file",
    "open_sheets",
    "open_text",
    "read_sheets",
]

MAX_MEGABYTES = 50

_PNG = b"\x89PNG"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "gb18030", "big5", "cp932"),
)
_DIGITS_TO_SPACES = bytes.maketrans(bytes(range(64)), b" " * 64)  # And most punctuation.
_JSON = re.compile(r'\s*(\{\s*["}]|\{\s*$|\[\s*[\[{])')


def open_file(path: Path, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Raises `Ambiguous` if the user must choose, and another `Refusal` if it cannot be read."""
    return _opened(_content(path, checkpoint), choice)


def open_text(text: str, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Open cells pasted from a spreadsheet, or the text of any file."""
    return _opened(_content(text, checkpoint), choice)


def read_sheets(source: Path | str, checkpoint: Checkpoint = carry_on) -> list[Sheet]:
    """The tables in a file or in pasted text, for `open_sheets` to choose from."""
    content = _content(source, checkpoint)
    if isinstance(content, Opened):
        raise Refusal(FileCause.NO_TABLE)
    return content


def _opened(content: Opened | list[Sheet], choice: Choice) -> Opened:
    return content if isinstance(content, Opened) else open_sheets(content, choice)


def _content(source: Path | str, checkpoint: Checkpoint) -> Opened | list[Sheet]:
    if isinstance(source, str):
        _check_length(len(source))
        return _read_text(source, checkpoint)
    data = _read(source)
    if data.startswith(_PNG):
        from engine.files.png_scene import scene_text

        return Opened(*scene_from_json(scene_text(data)))
    if data.startswith(_WORKBOOKS):
        from engine.files.workbook import read_workbook

        return read_workbook(data, checkpoint)
    return _read_text(_decode(data), checkpoint, is_scene=source.suffix.lower() == ".svmlab")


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

    sample = data if b"\0" in data else _words_beyond_ascii(data)  # UTF-16 has no such words.
    try:
        found = chardet.detect(sample, include_encodings=_ENCODINGS, prefer_superset=True)
        return data.decode(found["encoding"] or "utf-8")
    except (UnicodeError, LookupError) as error:
        raise Refusal(FileCause.NOT_TEXT) from error


def _words_beyond_ascii(data: bytes) -> bytes:
    """Each once: chardet is made for prose, and misjudges two labels that repeat among digits."""
    words = dict.fromkeys(data.translate(_DIGITS_TO_SPACES).split())
    return b"".join(word + b" " for word in words if not word.isascii())


def _read_text(text: str, checkpoint: Checkpoint, is_scene: bool = False) -> Opened | list[Sheet]:
    text = text.removeprefix("\ufeff")
    if is_scene or _JSON.match(text):
        return Opened(*scene_from_json(text))
    if "\0" in text:
        raise Refusal(FileCause.NOT_TEXT)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    read = read_arff if is_arff(text) else read_libsvm if is_libsvm(text) else read_delimited
    return [read(text.rstrip("\n \x1a"), checkpoint)]
