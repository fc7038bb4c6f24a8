"""One legend for the plots of a page. Unlike the window's, it may explain the lines too."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gui.figures.legend import GAP, Key, KeyRows
from gui.figures.plot import Picture
from gui.figures.plot_layers import CLEAN_ONLY, EDGE
from gui.i18n import tr

OVERFLOW = 1.15
"""The legend shrinks to fit, which up to here is better than another row."""


def shared_keys(pictures: Sequence[Picture], roomy: bool) -> KeyRows:
    """Groups of keys: the points, their roles, the lines, and any maps."""
    alone = len(pictures) == 1
    of_each = [
        (*each.keys[:2], _line_keys(each, alone, roomy), *each.keys[2:]) for each in pictures
    ]
    groups = [sum(keys, ()) for keys in zip_longest(*of_each, fillvalue=())]
    if not alone:
        groups = [_merged(group, by_mark=number == 1) for number, group in enumerate(groups)]
    return tuple(filter(None, groups))


def _merged(keys: Iterable[Key], by_mark: bool) -> tuple[Key, ...]:
    """Several plots have no counts in common, unless that is 0.

    Where their models word one role differently, the longest wording is the most general.
    """
    alike: dict[object, list[Key]] = {}
    for key in keys:
        alike.setdefault(key.sample if by_mark else (key.sample, key.name), []).append(key)
    return tuple(
        Key(
            same[0].sample,
            max((key.name for key in same), key=len),
            0 if all(key.count == 0 for key in same) else None,
        )
        for same in alike.values()
    )


def flowed(groups: KeyRows, width: float, apart: bool = False) -> KeyRows:
    """Rows of about this width. `apart` starts each group on a row of its own."""
    rows: list[tuple[Key, ...]] = []
    for group in groups if apart else (sum(groups, ()),):
        rows.append(())
        for key in group:
            if rows[-1] and (key.is_scale or _width((*rows[-1], key)) > OVERFLOW * width):
                rows.append(())
            rows[-1] += (key,)
    return tuple(row for row in rows if row)


def _width(keys: Iterable[Key]) -> float:
    return sum(key.width() for key in keys) - GAP


def _line_keys(picture: Picture, alone: bool, roomy: bool) -> tuple[Key, ...]:
    """Lines are labelled where they run, so only those that need explaining are here."""
    keys = []
    if alone and roomy and picture.round is not None and picture.round.norm_w > 0:
        keys.append(Key(picture.stroke, tr("boundary, f = 0")))
        if "street" in picture.layers:
            keys.append(Key(EDGE, tr("street's edges (the margin)")))
    if (roomy or not alone) and any(line.stroke == CLEAN_ONLY for line in picture.lines):
        keys.append(Key(CLEAN_ONLY, tr("fit without the outliers")))
    return tuple(keys)
