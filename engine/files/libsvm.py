"""Read LIBSVM's sparse text: a label, then index:value pairs. An absent value is 0."""

import re
from dataclasses import replace

import numpy as np

from engine.files.causes import FileCause
from engine.files.cells import Cells
from engine.files.delimited import blocks
from engine.files.sheet import Sheet, check_size, shown
from engine.refusal import Checkpoint, Refusal

_LINE = re.compile(r"([^\s:]+)(?:\s+qid:\d+)?((?:\s+\d{1,9}:[^\s:]+)*+)", re.ASCII)
_START = re.compile(r"^[ \t]*[^\s:,;#]+[ \t]+(qid:\d+ )?\d+:\S+([ \t]+\d+:\S+)+[ \t]*(#|$)", re.M)
_INDEX = re.compile(r"\s(\d{1,9}):", re.ASCII)
_COMMENT = re.compile(r"#.*")


def is_libsvm(text: str) -> bool:
    return _START.search(text[:20_000]) is not None


def read_libsvm(text: str, checkpoint: Checkpoint) -> Sheet:
    """The features come first, so that a column's number is its index."""
    indices = {1}
    for _, block, _ in blocks(text):
        checkpoint()
        indices.update(map(int, set(_INDEX.findall(_COMMENT.sub("", block)))))
        check_size(0, max(indices))
    first = min(indices)  # scikit-learn counts from 0.
    width = max(indices) - first + 1
    check_size(text.count("\n"), width)
    cells = Cells([""] * width + ["label"], checkpoint)
    for first_line, block, _ in blocks(text):
        lines, rows = [], []
        for number, line in enumerate(_COMMENT.sub("", block).split("\n"), first_line):
            if not line.strip():
                continue
            match = _LINE.fullmatch(line.strip())
            pairs = match[2].replace(":", " ").split() if match else []
            if not match or len(set(pairs[::2])) < len(pairs) // 2:
                raise Refusal(FileCause.BAD_LINE, line=number, text=shown(line))
            row = ["0"] * width + [match[1]]
            for index, value in zip(pairs[::2], pairs[1::2], strict=True):
                row[int(index) - first] = value
            lines.append(number)
            rows.append(row)
        if rows:
            cells.add_columns(np.array(lines), list(zip(*rows, strict=True)))
    sheet = cells.sheet()
    return replace(sheet, declared_label=sheet.fields[-1])
