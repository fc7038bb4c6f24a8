"""The names of a chart's lines. Lines that coincide share one label."""

from collections.abc import Sequence

from gui.figures.label_placer import LabelPlacer
from gui.figures.labels import Label
from gui.figures.plot_layers import Trace
from gui.figures.theme import Ink

SEPARATOR: tuple[str, Ink] = (" · ", "muted")


def coinciding(traces: Sequence[Trace]) -> list[list[Trace]]:
    """The lines that are in sight, in groups that look like one line."""
    groups: list[list[Trace]] = []
    for trace in filter(lambda each: each.curve, traces):
        group = next((each for each in groups if each[0].curve.coincides(trace.curve)), None)
        if group:
            group.append(trace)
        else:
            groups.append([trace])
    return groups


def line_label(
    group: Sequence[Trace],
    placer: LabelPlacer,
    size: int,
    equation: str = "",
    *,
    optional: bool = False,
    least_width: float = 0.0,
) -> Label | None:
    """The placer must know the curve of the group's first line, and of no other of them."""
    if not (label := name_of(group, size, equation)):
        return None
    width = max(least_width, *(each.stroke.width for each in group))
    return placer.along(label, group[0].curve, width, optional)


def name_of(group: Sequence[Trace], size: int, equation: str = "") -> Label | None:
    """With no place yet."""
    runs = [run for each in group if each.name for run in (SEPARATOR, (each.name, each.stroke.ink))]
    if equation:
        runs += [SEPARATOR, (equation, group[0].stroke.ink)]
    return Label(tuple(runs[1:]), size, stale=group[0].stale) if runs else None
