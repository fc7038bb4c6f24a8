"""One legend for the plots of a page. Unlike the window's, it names the lines too."""

from collections.abc import Iterable, Sequence

from gui.figures.legend import GAP, Key, KeyRows
from gui.figures.plot import Picture, legend_keys
from gui.figures.plot_layers import BOUNDARY, CLEAN_ONLY, EDGE
from gui.i18n import tr

OVERFLOW = 1.15
"""The legend shrinks to fit, which up to here is better than another row."""


def shared_keys(pictures: Sequence[Picture], roomy: bool) -> KeyRows:
    """Groups of keys. Several plots have no counts in common."""
    if not pictures:
        return ()
    alone = len(pictures) == 1
    groups = []
    of_each = [(*legend_keys(each), _line_keys(each, alone, roomy)) for each in pictures]
    for keys in zip(*of_each, strict=True):
        merged = (key if alone else Key(key.sample, key.name) for each in keys for key in each)
        groups.append(tuple(dict.fromkeys(merged)))
    return tuple(group for group in groups if group)


def flowed(groups: KeyRows, width: float, apart: bool = False) -> KeyRows:
    """Rows of about this width. `apart` starts each group on a row of its own."""
    rows: list[tuple[Key, ...]] = []
    for group in groups if apart else (sum(groups, ()),):
        rows.append(())
        for key in group:
            if rows[-1] and _width((*rows[-1], key)) > OVERFLOW * width:
                rows.append(())
            rows[-1] += (key,)
    return tuple(row for row in rows if row)


def _width(keys: Iterable[Key]) -> float:
    return sum(key.width(13) for key in keys) - GAP


def _line_keys(picture: Picture, alone: bool, roomy: bool) -> tuple[Key, ...]:
    if alone and not roomy:
        return ()  # they are labelled where they run
    keys = []
    if alone and picture.round is not None:
        keys.append(Key(BOUNDARY, tr("boundary")))
        if "street" in picture.layers:
            keys.append(Key(EDGE, tr("edge of the street")))
    for line in picture.lines:
        explained = line.stroke == CLEAN_ONLY and not alone
        name = tr("clean only: without the outliers") if explained else line.name
        if name:
            keys.append(Key(line.stroke, name))
    return tuple(keys)
