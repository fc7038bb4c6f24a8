"""One legend for the plots of a page. Unlike the window's, it names the lines too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gui.figures.legend import GAP, Key, KeyRows
from gui.figures.plot import Picture, legend_keys
from gui.figures.plot_layers import BOUNDARY, CLEAN_ONLY, EDGE
from gui.i18n import tr


def shared_keys(pictures: Sequence[Picture]) -> KeyRows:
    """Groups of keys. Several plots have no counts in common, and less room."""
    if not pictures:
        return ()
    alone = len(pictures) == 1
    groups = []
    for keys in zip(*((*legend_keys(p), _line_keys(p, alone)) for p in pictures), strict=True):
        merged = (key if alone else replace(key, count=None) for each in keys for key in each)
        groups.append(tuple(dict.fromkeys(merged)))
    return tuple(group for group in groups if group)


def flowed(groups: KeyRows, width: float, apart: bool = False) -> KeyRows:
    """Rows of about this width. `apart` starts each group on a row of its own."""
    everything = sum(groups, ())
    if not apart and _width(everything) <= 1.1 * width:  # the legend shrinks by that much unseen
        return (everything,) if everything else ()
    rows: list[tuple[Key, ...]] = []
    for group in groups:
        if not rows or apart or _width(rows[-1] + group) > width:
            rows.append(())
        for key in group:
            if rows[-1] and _width((*rows[-1], key)) > width:
                rows.append(())
            rows[-1] += (key,)
    return tuple(rows)


def _width(keys: Iterable[Key]) -> float:
    return sum(key.width(13) for key in keys) - GAP


def _line_keys(picture: Picture, alone: bool) -> tuple[Key, ...]:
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
