"""A presented slide's title and words, laid out as in the deck, around the live plot."""

from functools import partial

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtWidgets import QLayout, QWidget

from engine.lecture import Slide
from gui.export.slide_layout import SlidePage, layout_of
from gui.figures.panels import Panel, Panels
from gui.lab import Lab
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.themed_canvas import ThemedCanvas
from gui.slides.live_pages import live_page_of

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
        live_page = live_page_of(slide)
        self._plot.page_of = partial(live_page, self._lab) if live_page else self._lab.page
        self._lab.views.watch(id(self), bool(slide and live_page and slide.figure == "view"))
        self.setVisible(slide is not None)
        if slide:
            self.setGeometry(area)
            self.set_magnification(magnification)
            # Words alone need no empty axes.
            (self.raise_ if _is_only_words(slide) else self.lower)()
        else:
            self._panels.setContentsMargins(QMargins())
        self._plot.refresh()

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
