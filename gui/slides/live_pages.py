"""Slides whose page in the deck is a plot for each loss. Presented, both plots follow a drag."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from engine.lecture import Slide
from engine.refusal import carry_on
from gui.figures.panels import Panel, Panels
from gui.figures.plot import Picture
from gui.figures.tilt_map import TiltMap
from gui.lab import Lab
from gui.views.registry import VIEWS
from gui.views.view import Question


def live_page_of(slide: Slide | None) -> Callable[[Lab, Picture], Picture | Panels] | None:
    """None where the live plot stands alone, or beside its table or chart."""
    if slide is None or slide.display.hide_fit:
        return None
    return {"compare": _compare, "influence": _influence}.get(slide.view_name)


def _compare(lab: Lab, picture: Picture) -> Picture | Panels:
    """The points of `picture`, which may be a move ahead, under each loss's fit."""
    comparison = lab.live.comparison
    if not (comparison and comparison.fit):
        return picture
    question = Question(comparison, picture.bounds, lab.view.layers.value)
    page = cast(Panels, VIEWS["compare"].final_report(question, carry_on).drawing)

    def live(panel: Panel) -> Panel:
        plot = replace(_plot(panel), scene=picture.scene, solved=comparison.scene)
        return replace(
            panel, drawing=replace(plot, stale=picture.stale or lab.live.comparison_lags)
        )

    # The legend makes way for the line where the pointer reads f.
    return replace(page, panels=tuple(map(live, page.panels)), legend=False)


def _influence(lab: Lab, picture: Picture) -> Picture | Panels:
    """The newest maps under the newest fits. They fade when the map on `picture` does."""
    fits, report = _compare(lab, picture), lab.views.report
    if not (isinstance(fits, Panels) and report and lab.views.in_sight == "influence"):
        return picture
    stale = any(isinstance(each, TiltMap) and each.stale for each in picture.overlays)

    plots = {panel.ink: _plot(panel) for panel in fits.panels}

    def live(mapped: Panel) -> Panel:
        tilts, *others = _plot(mapped).overlays
        overlays = (replace(cast(TiltMap, tilts), stale=stale), *others)
        plot = replace(plots[mapped.ink], layers=_plot(mapped).layers, overlays=overlays)
        return replace(mapped, drawing=plot)

    page = cast(Panels, report.drawing)
    return replace(page, panels=tuple(live(each) for each in page.panels if each.ink in plots))


def _plot(panel: Panel) -> Picture:
    return cast(Picture, panel.drawing)
