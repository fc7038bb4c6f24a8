"""One legend for the plots of a page. Unlike the window's, it may explain the lines too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from gui.figures.legend import GAP, Key, KeyRows
from gui.figures.plot import Picture
from gui.figures.plot_layers import CLEAN_ONLY, EDGE
from gui.i18n import tr

OVERFLOW = 1.15
"""The legend shrinks to fit, which up to here is better than another row."""


def shared_keys(pictures: Sequence[Picture], roomy: bool) -> KeyRows:
    """Groups of keys. Several plots have no counts in common, unless that is 0."""
    alone = len(pictures) == 1
    groups = []
    of_each = [(_line_keys(each, alone, roomy), *each.keys) for each in pictures]
    for keys in zip_longest(*of_each, fillvalue=()):
        merged: dict[tuple[object, str], Key] = {}
        for key in (key for each in keys for key in each):
            if key.count != 0 or (key.sample, key.name) not in merged:
                plain = alone or key.count == 0
                merged[key.sample, key.name] = key if plain else replace(key, count=None)
        groups.append(tuple(merged.values()))
    return tuple(group for group in (*groups[1:3], *groups[:1], *groups[3:]) if group)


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
