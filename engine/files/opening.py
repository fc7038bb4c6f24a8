"""Open any file that holds points. What a file holds decides how it is read, not its name."""

import re
from dataclasses import replace
from pathlib import Path

from engine.files.causes import FileCause
from engine.files.choice import NO_CHOICE, Choice
from engine.files.choosing.selection import Ambiguous, best_guess
from engine.files.importing import open_sheets
from engine.files.labels_file import with_labels
from engine.files.limits import MAX_BYTES, read_bytes, too_large
from engine.files.readers.arff import is_arff, read_arff
from engine.files.readers.decoding import decode
from engine.files.readers.delimited import read_delimited
from engine.files.readers.formats import format_of, refusal_of
from engine.files.readers.libsvm import is_libsvm, read_libsvm
from engine.files.scene_file import Opened, open_json
from engine.files.sheet import Sheet, shown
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


_JSON = re.compile(r'\s*(\{\s*["}]|\{\s*$|\[\s*[\[{])')


def open_file(path: Path, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Raises `Ambiguous` if the user must choose, and another `Refusal` if it cannot be read."""
    return _open(path, choice, checkpoint)


def open_text(text: str, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on) -> Opened:
    """Open cells pasted from a spreadsheet, or the text of any file."""
    return _open(text, choice, checkpoint)


def read_sheets(
    source: Path | str, choice: Choice = NO_CHOICE, checkpoint: Checkpoint = carry_on
) -> list[Sheet]:
    """The tables in a file or in pasted text, for `open_sheets` to choose from.

    Of `choice`, only the encoding and the file of labels count.
    """
    return _labelled(_content(source, choice.encoding, checkpoint), choice, checkpoint)


def _open(source: Path | str, choice: Choice, checkpoint: Checkpoint) -> Opened:
    content = _content(source, choice.encoding, checkpoint)
    if isinstance(content, Opened) and choice.labels_file is None:
        return content
    return open_sheets(_labelled(content, choice, checkpoint), choice)


def _labelled(content: Opened | list[Sheet], choice: Choice, checkpoint: Checkpoint) -> list[Sheet]:
    if isinstance(content, Opened):
        raise Refusal(FileCause.NOT_A_TABLE)
    if choice.labels_file is None:
        return content
    name = choice.labels_file.name
    try:
        labels = read_sheets(choice.labels_file, Choice(encoding=choice.encoding), checkpoint)
    except Refusal as refusal:
        raise Refusal(FileCause.IN_LABELS_FILE, name=shown(name), reason=refusal) from refusal
    return with_labels(content, labels, name)


def _content(
    source: Path | str, encoding: str | None, checkpoint: Checkpoint
) -> Opened | list[Sheet]:
    """Each reader of a binary format is imported only when it is needed."""
    if isinstance(source, str):
        if len(source) > MAX_BYTES:
            raise too_large()
        return _read_text(source, checkpoint)
    data, suffix = read_bytes(source), source.suffix.lower()
    if not data:
        raise Refusal(FileCause.EMPTY)
    match format_of(data, suffix):
        case "png":
            from engine.files.scene_file.png import scene_text

            return open_json(scene_text(data))
        case "workbook":
            from engine.files.readers.workbook import read_workbook

            return read_workbook(data, checkpoint)
        case "matlab":
            from engine.files.readers.array_files import read_matlab

            return read_matlab(data, checkpoint)
        case "numpy":
            from engine.files.readers.array_files import read_numpy

            return read_numpy(data, checkpoint)
    text, used_encoding = decode(data, encoding)
    content = _read_text(text, checkpoint, is_scene=suffix == ".svmlab")
    if isinstance(content, Opened):
        return content
    return [replace(sheet, encoding=used_encoding) for sheet in content]


def _read_text(text: str, checkpoint: Checkpoint, is_scene: bool = False) -> Opened | list[Sheet]:
    text = text.removeprefix("\ufeff")
    if not text:
        raise Refusal(FileCause.EMPTY)
    if is_scene or _JSON.match(text):
        if not is_scene and '"svm-lab' not in text:
            raise refusal_of("JSON")
        return open_json(text)
    if "\0" in text:
        raise Refusal(FileCause.NOT_TEXT)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    read = read_arff if is_arff(text) else read_libsvm if is_libsvm(text) else read_delimited
    return [read(text.rstrip("\n \x1a"), checkpoint)]
