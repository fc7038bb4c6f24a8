"""Decides what stands beside the plot: tables and views, a lesson's step, or what is presented."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from engine.analysis.compare import needs_compare, needs_ramp
from gui.lab import Lab
from gui.lessons.opening import PLOT_ONLY
from gui.lessons.panel import LessonPanel
from gui.lessons.player import Player
from gui.lessons.staging import LOOKING_AHEAD
from gui.panels.compare_panel import ComparePanel
from gui.panels.formula_line import FormulaLine
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.presenter_panel import TABLES, PresenterPanel
from gui.panels.rounds_panel import RoundsPanel
from gui.panels.views_panel import ViewsPanel

MIN_WIDTH, MAX_WIDTH = 364, 420
WIDTH_SHARE, PRESENTED_WIDTH_SHARE = 0.31, 0.39
"""Of the window's width."""
WIDTH_BESIDE_ENLARGED_VIEW = 330
ROOMY_WINDOW = 1740
"""In a narrower window, the tables make way for an enlarged view."""
GAP = 8
ROUNDS_UNDER_PLOT, HEIGHT_UNDER_PLOT = 3, 168
"""Their room is fixed, or the plot would change its scale with the number of rounds."""
TALL_STAGE = 600
"""On a lower one, Rounds would leave the plot above it too small."""
SHORT_COLUMN, SHORT_COLUMN_WITHOUT_RAMP = 600, 480
"""In a lower column the tables leave the view no room, so Compare folds away."""
TALL_VIEWS, TALL_VIEW_EXTRA = ("worked", "cccp", "lift", "cv"), 110
"""These views need that much more of a column."""
MOST_ROUNDS, MOST_ROUNDS_IF_SHORT = 8, 4
QUESTION_STRETCH, STATEMENT_STRETCH, VIEW_STRETCH, TABLE_STRETCH = 50, 34, 50, 30
"""How a step's words, and what stands under them, share the column's height."""


class SideColumn(QObject):
    def __init__(
        self,
        lab: Lab,
        row: QHBoxLayout,
        stage: QSplitter,
        plot: PlotCanvas,
        views: ViewsPanel,
        player: Player,
        lesson: LessonPanel,
    ) -> None:
        super().__init__(row)
        self._lab, self._player, self._lesson, self._views = lab, player, lesson, views
        self._stage = stage
        self._presenting = False
        self._short = self._roomy = False
        """The column is low; the window is wide."""
        self._chosen_by_user = False
        """The subject is not the step's own."""
        self._subject: str | None = None
        """What a step, or a choice of view since, has asked for. None shows everything."""
        self._was_enlarged: bool | None = None
        """The user's own choice, while a lesson or the presenter has taken over."""
        self.rounds, self.compare = RoundsPanel(lab), ComparePanel(lab)
        self.formula, self.formula_on_stage = FormulaLine(plot), FormulaLine(plot)
        self.presented = PresenterPanel(lab)
        views.page.serve(self.presented)
        self._build_column()
        self._build_stage(plot)
        row.addWidget(stage, 1)
        row.addLayout(self._column)
        stage.installEventFilter(self)
        self.compare.unfolded.toggled.connect(self._arrange)
        lab.view.view.changed.connect(self._fit_height)
        lab.document.stepped.connect(self._arrange)
        player.moved.connect(self._follow_step)
        views.choices.triggered.connect(self._show_chosen_view)
        views.choices.triggered.connect(self._enlarge_if_crowded_out)
        for watched in (lab.view.vary, lab.view.asking):
            watched.changed.connect(self._arrange)
        views.enlarge.triggered.connect(self._show_chosen_view)
        views.enlarged.connect(self._arrange)
        self._follow_step()

    def follow_window(self, size: QSize) -> None:
        self.tables.setFixedWidth(min(max(round(WIDTH_SHARE * size.width()), MIN_WIDTH), MAX_WIDTH))
        self._roomy = size.width() >= ROOMY_WINDOW
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_height()
        return False

    def present(self, window_width: int, magnification: float | None) -> None:
        """With no magnification, go back to the ordinary window."""
        self.presented.setFixedWidth(round(PRESENTED_WIDTH_SHARE * window_width))
        self._lesson.set_magnification(magnification)
        self.presented.set_magnification(magnification or 1.0)
        if self._presenting != (magnification is not None):
            self._presenting = not self._presenting
            self._follow_step()
        self._size_lesson()

    def show_subject(self, subject: str) -> None:
        """What a presented slide has beside its plot."""
        self._subject = subject
        self._arrange()

    def _build_column(self) -> None:
        self.tables = QWidget()
        self._tables = tables = QVBoxLayout(self.tables)
        tables.setContentsMargins(12, 4, 12, 4)
        tables.setSpacing(GAP)
        tables.addWidget(self.formula)
        tables.addWidget(self.rounds)
        tables.addWidget(self.compare)
        tables.addWidget(self._views, 1)
        self._column = QVBoxLayout()
        self._column.setSpacing(0)
        for widget in (self._lesson, self.tables, self.presented):
            widget.setFixedWidth(MAX_WIDTH)
            self._column.addWidget(widget)

    def _build_stage(self, plot: PlotCanvas) -> None:
        """The plot, with room under it for the formula and Rounds when they leave the column."""
        self._stage.addWidget(plot_and_formula := QWidget())
        middle = QVBoxLayout(plot_and_formula)
        middle.setContentsMargins(0, 0, 0, 0)
        middle.setSpacing(0)
        middle.addWidget(plot, 1)
        middle.addLayout(under_plot := QVBoxLayout())
        under_plot.setContentsMargins(16, 0, 8, 0)
        under_plot.addWidget(self.formula_on_stage)
        under_plot.addWidget(rounds_room := QWidget())
        rounds_room.setFixedHeight(HEIGHT_UNDER_PLOT)
        self._rounds_room, self._under_plot = rounds_room, QVBoxLayout(rounds_room)
        self._under_plot.setContentsMargins(0, 0, 0, 0)
        self._under_plot.addStretch()

    def _follow_step(self) -> None:
        visit, views = self._player.visit, self._views
        taken_over = self._is_taken_over()
        self._chosen_by_user = False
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

    def _is_taken_over(self) -> bool:
        """A lesson or a presentation says what the column shows."""
        return self._presenting or self._player.visit is not None

    def _show_chosen_view(self) -> None:
        if self._is_taken_over():
            self._subject, self._chosen_by_user = self._lab.view.view.value, True
        if self._compare_takes_the_views_room(self.compare.isVisible()):
            self.compare.unfolded.setChecked(False)
        self._arrange()

    def _enlarge_if_crowded_out(self) -> None:
        if self._panels_take_the_room() and not self._views.page.large:
            self._views.set_enlarged(True)

    def _panels_take_the_room(self) -> bool:
        """Side by side, the tables would be those of a fit that no panel may have."""
        vary, settings = self._lab.view.vary.value, self._lab.document.scene.settings
        taken_over = self._is_taken_over()
        return bool(vary and vary.applies_to(settings)) and not (self._roomy or taken_over)

    def _size_lesson(self) -> None:
        ordinary = WIDTH_BESIDE_ENLARGED_VIEW if self._views.page.large else self.tables.width()
        self._lesson.setFixedWidth(self.presented.width() if self._presenting else ordinary)

    def _fit_height(self) -> None:
        """Only a change of room folds or unfolds Compare, so the user's own choice holds."""
        ramp = needs_ramp(self._lab.document.scene)
        needed = SHORT_COLUMN if ramp else SHORT_COLUMN_WITHOUT_RAMP
        needed += TALL_VIEW_EXTRA if ramp and self._lab.view.view.value in TALL_VIEWS else 0
        short = self._stage.height() < needed
        if short != self._short:
            self._short = short
            self._tables.setSpacing(0 if short else GAP)
            self.compare.unfolded.setChecked(not short or self._subject == "compare")
        self._place_rounds()

    def _compare_takes_the_views_room(self, compares: bool) -> bool:
        unfolded = self._subject is None and compares and self.compare.unfolded.isChecked()
        return unfolded and self._stage.height() < SHORT_COLUMN_WITHOUT_RAMP

    def _gives_the_answer_away(self) -> bool:
        is_steps_own = self._player.visit is not None and not self._chosen_by_user
        return is_steps_own and self._lab.view.asking.value and self._subject in LOOKING_AHEAD

    def _place_rounds(self) -> None:
        """Beside an enlarged view the plot is narrow, and can spare some of its height."""
        displaced = self._subject is None and not self.formula_on_stage.isHidden()
        on_stage = displaced and self._stage.height() >= TALL_STAGE
        if on_stage != self._rounds_room.isAncestorOf(self.rounds):
            layout, place = (self._under_plot, 0) if on_stage else (self._tables, 1)
            layout.insertWidget(place, self.rounds)
        self._rounds_room.setVisible(on_stage)
        in_column = MOST_ROUNDS_IF_SHORT if self._short else MOST_ROUNDS
        self.rounds.set_most_rows(ROUNDS_UNDER_PLOT if on_stage else in_column)

    def _arrange(self) -> None:
        visit, presenting, enlarged = self._player.visit, self._presenting, self._views.page.large
        covered = self._gives_the_answer_away()
        subject = PLOT_ONLY if covered else self._subject
        is_view = subject not in (PLOT_ONLY, *TABLES)
        crowded_out = enlarged and not (self._roomy and visit is None)
        scene = self._lab.document.scene
        panels = self._panels_take_the_room()
        self._lab.live.compare_in_sight = enlarged or not panels
        compares = needs_compare(scene) or bool(scene.test.any())
        has_tables = not (presenting or crowded_out or panels or subject == PLOT_ONLY)
        self.formula_on_stage.setVisible(not (has_tables or presenting or panels))
        self._fit_height()
        if subject == "compare":
            self.compare.unfolded.setChecked(True)
        self._size_lesson()
        self.presented.show_subject(subject or "rounds")
        wanted: dict[QWidget, bool] = {
            self._lesson: visit is not None,
            self.rounds: subject in (None, "rounds"),
            self.compare: subject == "compare" or (subject is None and compares),
            self._views: is_view and not self._compare_takes_the_views_room(compares),
            self.tables: has_tables,
            self.presented: presenting and not enlarged and subject != PLOT_ONLY,
        }
        if enlarged:
            wanted[self._views.page] = not covered
        for widget, shown in wanted.items():
            widget.setVisible(shown)
        asks = visit is not None and visit.step.question is not None
        self._column.setStretchFactor(self._lesson, QUESTION_STRETCH if asks else STATEMENT_STRETCH)
        self._column.setStretchFactor(self.tables, VIEW_STRETCH if is_view else 0)
        self._column.setStretchFactor(self.presented, VIEW_STRETCH if is_view else TABLE_STRETCH)
