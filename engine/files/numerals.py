"""Read numbers as people write them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, TypeAlias

Mark: TypeAlias = Literal[".", ","]
"""The decimal mark. The other of the two separates thousands."""

_MISSING = re.compile(
    r"[-–—−=:?.*~]*|[+-]?(nan|inf|infinity|∞)|n\.?/?a\.?|<na>|<null>|null|none|missing|\\n"
    r"|#(n/a|nv|div/0!|value!|num!|ref!|name\?|null!)",
    re.IGNORECASE,
)
_UNIT = re.compile(r"^([+-]?)[$€£¥] ?|(?<=\d) ?[$€£¥%°]$")
_ACCOUNTANTS_MINUS = re.compile(r"\((.+)\)|(.*\d)-")
_SIGNS = str.maketrans("−–‐‑’。", "----'.")
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=\{mark}?\d)"
        rf"(\d*|[1-9]\d{{0,2}}([ '{other}]\d{{3}})+|[1-9]\d?(,\d\d)+,\d{{3}})"
        rf"(\{mark}\d*)?([eE][+-]?\d+)?(?<!,)",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""1,234 and 1.234 are numbers under both marks, and not the same number."""


def is_missing(cell: str) -> bool:
    return _MISSING.fullmatch(cell) is not None


def is_number(cell: str) -> bool:
    return not math.isnan(to_number(cell, "."))


def to_number(cell: str, mark: Mark) -> float:
    """NaN if it is no number. `mark` only settles a cell that could be read either way."""
    text = bare(cell)
    for decimal, thousands in (".,", ",.") if mark == "." else (",.", ".,"):
        if _NUMBER[decimal].fullmatch(text):
            digits = text.replace(thousands, "").replace(" ", "").replace("'", "")
            return float(digits.replace(",", ".")) if digits.count(",") < 2 else math.nan
    return math.nan


def bare(cell: str) -> str:
    """Without a unit, and with ASCII for its digits and signs."""
    if not cell.isascii():
        if any(character in cell for character in "¹²³⁰⁴⁵⁶⁷⁸⁹"):
            return cell  # Normalising would turn 10³ into 103.
        cell = unicodedata.normalize("NFKC", cell).translate(_SIGNS)
    cell = cell.strip().removeprefix("'")
    if minus := _ACCOUNTANTS_MINUS.fullmatch(cell):
        cell = f"-{minus[1] or minus[2]}"
    return _UNIT.sub(r"\1", cell)


def marks_shown(cells: Iterable[str]) -> set[Mark]:
    """The decimal marks that these cells of one column prove."""
    marks: set[Mark] = set()
    padded: set[Mark] = set()
    has_whole_number = False
    for cell in cells:
        text = bare(cell)
        point, comma = (_NUMBER[mark].fullmatch(text) is not None for mark in ".,")
        if point != comma:
            marks.add("." if point else ",")
        elif EITHER_WAY.fullmatch(text):
            if "$" in cell or "£" in cell:
                marks.add(".")
            elif text.endswith("0"):
                padded.add("." if "," in text else ",")
        elif point and len(text.lstrip("+-")) == 3:
            has_whole_number = True
    # Whatever pads 1,200 with zeros would pad 950 too, if those were decimals.
    return marks or (padded if has_whole_number else set())
