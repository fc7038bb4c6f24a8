"""Orange's headers, which state each column's type and role in .tab, CSV and Excel files."""

import re
from collections.abc import Sequence

_CONTINUOUS = ("c", "continuous", "numeric", "n")
_TYPES = (*_CONTINUOUS, "d", "discrete", "categorical", "s", "string", "text", "t", "time")
_CLASS = {"c", "class"}
_NOT_INPUT = {*_CLASS, "m", "meta", "i", "ignore", "w", "weight"}
_FLAGGED = re.compile(r"([cmiw]?[CDST]|[CDST]?[cmiw])#(.+)")


def typed_header(rows: Sequence[list[str]]) -> tuple[list[str], int, list[int], list[int]] | None:
    """The names, the header's rows, and the label and input columns, if types follow the names.

    The third row holds the roles. It is not among `rows` if it is blank.
    """
    if len(rows) < 3:
        return None
    names, types = (_without_empty_end(row) for row in rows[:2])
    if len(names) < max(2, len(types)) or not all(map(str.strip, names)):
        return None
    types = _padded(types, len(names))
    # A discrete column may list its values in place of its type.
    if not all(each in (*_TYPES, "") or " " in each for each in types):
        return None
    roles = [
        {word for word in cell.split() if "=" not in word} for cell in _padded(rows[2], len(names))
    ]
    has_roles = all(role <= _NOT_INPUT for role in roles)
    if not has_roles:
        roles = [set() for _ in names]
    stated = sum(each in _TYPES for each in types)
    if not (stated >= 2 and any(each in _CONTINUOUS for each in types)) and not any(roles):
        return None
    labels = [i for i, role in enumerate(roles) if role & _CLASS]
    inputs = [i for i, role in enumerate(roles) if not role and types[i] in (*_CONTINUOUS, "")]
    return names, 2 + has_roles, labels, inputs


def flagged_names(headings: list[str]) -> tuple[list[str], list[int], list[int]]:
    """The names, and the label and input columns, from headings such as C#length and cD#kind."""
    found = [_FLAGGED.fullmatch(heading.strip()) for heading in headings]
    if not any(found):
        return headings, [], []
    flags = [each[1] if each else "" for each in found]
    return (
        [each[2] if each else heading for each, heading in zip(found, headings, strict=True)],
        [i for i, flag in enumerate(flags) if "c" in flag],
        [i for i, flag in enumerate(flags) if flag in ("", "C")],
    )


def _without_empty_end(cells: list[str]) -> list[str]:
    return cells[: max((i for i, cell in enumerate(cells, 1) if cell.strip()), default=0)]


def _padded(cells: list[str], width: int) -> list[str]:
    return [cell.strip() for cell in (cells + [""] * width)[:width]]
