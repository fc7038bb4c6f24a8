"""Decides what stands beside the plot: tables and views, a lesson's step, or an exhibit."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gui.lab import Lab
from gui.lessons.opening import PLOT_ONLY
from gui.lessons.panel import LessonPanel
from gui.lessons.player import Player
from gui.panels.compare_panel import ComparePanel
from gui.panels.exhibit import TABLES, Exhibit
from gui.panels.rounds_panel import RoundsPanel
from gui.panels.views_panel import ViewsPanel

WIDTH, WIDTH_BESIDE_ENLARGED_VIEW = 420, 330
PRESENTED_SHARE = 0.39
LESSON_SHARE, VIEW_SHARE, TABLE_SHARE = 50, 50, 30


class SideColumn(QObject):
    def __init__(
        self, lab: Lab, row: QHBoxLayout, views: ViewsPanel, player: Player, lesson: LessonPanel
    ) -> None:
        super().__init__(row)
        self._lab, self._player, self._lesson, self._views = lab, player, lesson, views
        self._presenting = False
        self._subject: str | None = None
        """What a step, or a choice of view since, has asked for. None shows everything."""
        self._was_enlarged: bool | None = None
        """The user's own choice, while a lesson or the presenter has taken over."""
        self.rounds, self.compare = RoundsPanel(lab), ComparePanel(lab)
        self.exhibit = Exhibit(lab)
        self.tables = QWidget()
        tables = QVBoxLayout(self.tables)
        tables.setContentsMargins(12, 4, 12, 4)
        tables.setSpacing(3)
        tables.addWidget(self.rounds)
        tables.addWidget(self.compare)
        tables.addWidget(views, 1)
        self._column = QVBoxLayout()
        self._column.setSpacing(0)
        for widget in (lesson, self.tables, self.exhibit):
            widget.setFixedWidth(WIDTH)
            self._column.addWidget(widget)
        row.addLayout(self._column)
        player.moved.connect(self._follow_step)
        views.choices.triggered.connect(self._show_chosen_view)
        views.enlarge.triggered.connect(self._show_chosen_view)
        self._follow_step()

    def present(self, window_width: int, magnification: float | None) -> None:
        """With no magnification, go back to the ordinary window."""
        self.exhibit.setFixedWidth(round(PRESENTED_SHARE * window_width))
        self._lesson.set_magnification(magnification)
        self.exhibit.set_magnification(magnification or 1.0)
        if self._presenting != (magnification is not None):
            self._presenting = not self._presenting
            self._follow_step()
        self._size_lesson()

    def _follow_step(self) -> None:
        visit, views = self._player.visit, self._views
        taken_over = visit is not None or self._presenting
        if taken_over and self._was_enlarged is None:
            self._was_enlarged = views.page.large
        if visit:
            self._subject = visit.step.view
        else:
            enlarged = self._presenting and self._was_enlarged
            self._subject = self._lab.view.view.value if enlarged else None
        if self._presenting or self._subject in (PLOT_ONLY, *TABLES):
            views.set_enlarged(False)
        self._arrange()
        if not taken_over and self._was_enlarged is not None:
            views.set_enlarged(False)
            views.set_enlarged(self._was_enlarged)
            self._was_enlarged = None

    def _show_chosen_view(self) -> None:
        if self._player.visit or self._presenting:
            self._subject = self._lab.view.view.value
            self._arrange()

    def _size_lesson(self) -> None:
        ordinary = WIDTH_BESIDE_ENLARGED_VIEW if self._views.page.large else WIDTH
        self._lesson.setFixedWidth(self.exhibit.width() if self._presenting else ordinary)

    def _arrange(self) -> None:
        subject, presenting, enlarged = self._subject, self._presenting, self._views.page.large
        is_view = subject not in (PLOT_ONLY, *TABLES)
        self._size_lesson()
        self.exhibit.show_subject(subject or "rounds")
        wanted: dict[QWidget, bool] = {
            self._lesson: self._player.visit is not None,
            self.rounds: subject in (None, "rounds"),
            self.compare: subject in (None, "compare"),
            self._views: is_view,
            self.tables: not (presenting or enlarged or subject == PLOT_ONLY),
            self.exhibit: presenting and not enlarged and subject != PLOT_ONLY,
        }
        # Hide first: a window grows to hold all that is shown at one moment, and never shrinks.
        for widget in sorted(wanted, key=wanted.__getitem__):
            widget.setVisible(wanted[widget])
        self._column.setStretchFactor(self._lesson, LESSON_SHARE)
        self._column.setStretchFactor(self.tables, VIEW_SHARE if is_view else 0)
        self._column.setStretchFactor(self.exhibit, VIEW_SHARE if is_view else TABLE_SHARE)
