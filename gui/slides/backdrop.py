"""A presented slide's title and words, laid out as in the deck, around the live plot."""

from dataclasses import replace
from typing import cast

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtWidgets import QLayout, QWidget

from engine.lecture import Slide
from engine.refusal import carry_on
from gui.export.slide_layout import SlidePage, layout_of
from gui.figures.panels import Panel, Panels
from gui.figures.plot import Picture
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.themed_canvas import ThemedCanvas
from gui.views.registry import VIEWS
from gui.views.view import Question

_BLANK = Panel(Panels(panels=(), legend=False))


class Backdrop(ThemedCanvas):
    def __init__(self, lab: Lab, parent: QWidget, plot: PlotCanvas, panels: QLayout) -> None:
        """`panels` holds the plot and what is beside it. Its margins make room for the words."""
        super().__init__(lab.view.theme)
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()
        self._lab, self._plot, self._panels = lab, plot, panels
        self._slide: Slide | None = None
        self._shown: object = None
        lab.views.report_changed.connect(self._refresh)
        plot.drawn.connect(self._refresh)

    def show_slide(self, slide: Slide | None, area: QRect, magnification: float) -> None:
        """With no slide, the plot has its own title and all the room again."""
        self._slide, self._shown = slide, None
        self._plot.titled = slide is None
        compares = slide is not None and slide.view_name == "compare" and not slide.has_panels
        self._plot.page_of = self._compare_page if compares else self._lab.page
        self.setVisible(slide is not None)
        if slide:
            self.setGeometry(area)
            self.set_magnification(magnification)
            # Words alone need no empty axes.
            (self.raise_ if _is_only_words(slide) else self.lower)()
        else:
            self._panels.setContentsMargins(QMargins())
        self._plot.refresh()

    def _compare_page(self, picture: Picture) -> Picture | Panels:
        """Hinge beside ramp, as in the deck, under points that may be a move ahead of the fits."""
        comparison = self._lab.live.comparison
        if not (comparison and comparison.fit) or self._lab.view.marks.value.hide_fit:
            return picture
        question = Question(comparison, picture.bounds, self._lab.view.layers.value)
        page = cast(Panels, VIEWS["compare"].final_report(question, carry_on).drawing)
        panels = []
        for panel in page.panels:
            plot = cast(Picture, panel.drawing)
            scene = replace(picture.scene, axis_names=plot.scene.axis_names)
            plot = replace(plot, scene=scene, solved=comparison.scene, stale=picture.stale)
            panels.append(replace(panel, drawing=plot))
        return replace(page, panels=tuple(panels))

    def _refresh(self) -> None:
        if (slide := self._slide) is None:
            return
        title, subtitle = self._plot.page.title, self._plot.page.subtitle
        views = self._lab.views
        if slide.figure == "view" and not (slide.has_panels or views.refusal):
            title = views.report.sentence if views.report else ""
        titles = slide.title or title, "" if _is_only_words(slide) else subtitle
        if titles == self._shown:
            return
        self._shown = titles
        count = 0 if _is_only_words(slide) else 1 + (slide.has_panels or slide.figure != "plot")
        page = SlidePage(
            title=titles[0],
            subtitle=titles[1],
            figure=Panels(panels=(_BLANK,) * count, legend=False),
            words=slide.text,
            kind=slide.kind,
        )
        self.draw(page)
        size = self.logical_size
        layout = layout_of(page, size)
        free = QRectF(layout.plots)
        # The live plot is opaque, and the layout lets a figure's blank edge overlap the subtitle.
        if layout.subtitle.top() < free.top():
            free.setTop(layout.subtitle.bottom())
        else:
            free.setBottom(min(free.bottom(), layout.subtitle.top()))
        edges = free.left(), free.top(), size.width() - free.right(), size.height() - free.bottom()
        margins = QMargins(*(round(edge * self.magnification) for edge in edges))
        self._panels.setContentsMargins(margins if count else QMargins())


def _is_only_words(slide: Slide) -> bool:
    return slide.scene.size == 0 and bool(slide.text or slide.kind == "title")
