"""The open view: its chooser, its sentence, its figure or its table, and its controls."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QAction, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from engine.edits import with_settings
from gui.figures.layer import STALE_OPACITY
from gui.figures.line_chart import LineChart
from gui.figures.working import Working
from gui.i18n import explain, listed, tr
from gui.lab import Lab
from gui.panels.sentence import Sentence
from gui.panels.table_view import TableView
from gui.panels.view_canvas import ViewCanvas
from gui.panels.view_options import OptionsRow
from gui.panels.widgets import action, button, describe, note
from gui.views.options import Angle
from gui.views.registry import VIEWS
from gui.views.view import Pick, Report

PROGRESS_STEPS = 200
SMALL_FIGURE = QSize(460, 380)
"""A figure narrower or lower than this is the compact one."""
CRAMPED_HEIGHT = 225
"""A lower page would show a sliver, so it shows its sentence and offers to enlarge."""


class ViewPage(QWidget):
    def __init__(self, lab: Lab, chooser: QWidget, enlarge: QAction) -> None:
        super().__init__()
        self._lab = lab
        self.large = False
        self._tabled: Report | None = None
        self._filling = False
        self._offered: object = None
        self._parts: object = None
        self._always_offered = False
        self.show_table = action(
            self,
            tr("Show the view's &table"),
            self._show_report,
            keys="Ctrl+8",
            icon="table",
            checkable=True,
        )
        self.stop = action(
            self,
            tr("&Stop or resume the view"),
            self._stop_or_resume,
            keys="Ctrl+9",
            icon="stop-circle-outline",
        )
        self.resume = action(self, tr("Resume"), self._stop_or_resume, icon="refresh")
        self.sentence = Sentence(lab)
        self.canvas = ViewCanvas(lab)
        self._scrolled = QScrollArea(widgetResizable=True)
        self._scrolled.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scrolled.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scrolled.setAccessibleName(tr("Figure of the view"))
        self._scrolled.setWidget(self.canvas)
        self.table = TableView(lab.view.theme, selectable=True)
        self.table.setAccessibleName(tr("Table of the view"))
        self.notice = note()
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMargin(14)
        self.progress = QProgressBar(textVisible=False, maximum=PROGRESS_STEPS)
        describe(self.progress, tr("Progress"), tr("How much of the view has been worked out"))
        self.options = OptionsRow(lab, ())
        self.stop_button, self.resume_button = button(self.stop), button(self.resume)
        self.unfold = QPushButton(tr("Show it beside the plot"))
        self.unfold.setToolTip(enlarge.toolTip())
        self.unfold.clicked.connect(enlarge.trigger)
        self._lay_out(chooser, enlarge)

        self.serve(self.canvas)
        self.canvas.resized.connect(self._show_report)
        self.table.selectionModel().currentRowChanged.connect(self._pick_row)
        lab.view.view.changed.connect(self._show_options)
        lab.document.restructured.connect(self._show_options)
        lab.views.report_changed.connect(self._show_report)
        for updater in (lab.views.open, lab.views.map):
            updater.status_changed.connect(self._show_status)
        self._show_options()
        self._show_report()

    def set_large(self, large: bool) -> None:
        self.large = large
        self.sentence.set_large(large)
        self._column.setContentsMargins(0, 4 if large else 0, 0, 4 if large else 0)
        for row in (self._head, self._controls):
            row.setContentsMargins(8 * large, 0, 8 * large, 0)
        self._show_report()

    @property
    def cramped(self) -> bool:
        return not self.large and self.height() < CRAMPED_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_report()

    def showEvent(self, event: QShowEvent) -> None:
        self._lab.views.watch(id(self), True)
        self._show_report()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lab.views.watch(id(self), False)

    def _lay_out(self, chooser: QWidget, enlarge: QAction) -> None:
        self.progress.setFixedHeight(3)
        self.progress.setStyleSheet(
            "QProgressBar { border: 0; background: transparent; }"
            "QProgressBar::chunk { background: palette(highlight); }"
        )
        self._controls = QHBoxLayout()
        self._controls.addWidget(self.options, 1)
        self._head = QHBoxLayout()
        self._head.addWidget(chooser, 1)
        self._head.addSpacing(4)
        for each in (
            self.stop_button,
            self.resume_button,
            button(self.show_table),
            button(enlarge),
        ):
            self._head.addWidget(each)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addLayout(self._head)
        for fixed in (self.progress, self.sentence):
            self._column.addWidget(fixed)
        for body, share in ((self._scrolled, 3), (self.table, 2), (self.notice, 1)):
            body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._column.addWidget(body, share)
        self.unfold.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._column.addWidget(self.unfold, 1, Qt.AlignmentFlag.AlignTop)
        self._column.addLayout(self._controls)

    def _show_options(self) -> None:
        view, scene = VIEWS.get(self._lab.view.view.value), self._lab.document.scene
        options = [each for each in view.options() if each.applies(scene.settings)] if view else []
        offers = list(view.offers(scene)) if view else []
        wanted = (view, [each.name for each in options], [each.text for each in offers])
        if wanted == self._offered:
            return
        self._offered = wanted
        old, self.options = self.options, OptionsRow(self._lab, options, offers)
        self._controls.replaceWidget(old, self.options)
        self.options.setContentsMargins(0, 3, 0, 0)
        self._always_offered = bool(offers) or not all(each.rare for each in options)
        self._fold_options()
        old.hide()
        old.deleteLater()

    def _fold_options(self) -> None:
        rare_too = self.large and bool(self.options.controls)
        self.options.setVisible(not self.cramped and (self._always_offered or rare_too))

    def _show_report(self) -> None:
        report, tabled = self._lab.views.report, self.show_table.isChecked()
        has_figure = report is not None and report.beside_plot is not None
        tabled |= not has_figure
        drawn = has_figure and (self.large or not tabled)
        if self.cramped:
            drawn = tabled = False
        self._show_parts(report is not None, drawn, tabled)
        if report and self.isVisible():
            self.sentence.say(report.sentence)
            if drawn:
                self._draw(report)
            if tabled and report is not self._tabled:
                self._tabled, self._filling = report, True
                self.table.show_table(report.readable or report.table)
                self._select_row(report)
                self._filling = False
        self._show_status()

    def _show_parts(self, answered: bool, drawn: bool, tabled: bool) -> None:
        if (parts := (answered, drawn, tabled, self.cramped, self.large)) == self._parts:
            return
        self._parts = parts
        self.unfold.setVisible(self.cramped and answered)
        self._fold_options()
        self.notice.setVisible(not answered)
        self.sentence.setVisible(answered)
        self._scrolled.setVisible(drawn)
        self.table.setVisible(answered and tabled)

    def _select_row(self, report: Report) -> None:
        """The row that the plot shows."""
        if report.marked_row is not None:
            self.table.selectRow(report.marked_row)
            return
        chart = report.compact or report.beside_plot
        if isinstance(chart, LineChart) and chart.cursor is not None:
            rows = np.flatnonzero(np.equal(report.table.columns[0].values, chart.cursor))
            if len(rows):
                self.table.selectRow(int(rows[0]))
                return
        if not (isinstance(chart, LineChart) and chart.riders):
            self.table.setCurrentIndex(QModelIndex())

    def _draw(self, report: Report) -> None:
        room = self._scrolled.size()
        small = room.expandedTo(SMALL_FIGURE) != room
        drawing = (report.compact if small else None) or report.beside_plot
        if isinstance(drawing, Working):  # here it can scroll, so its text keeps one size
            drawing = replace(drawing, scale=1.0 if small else 1.2, brief=small)
        self.canvas.pickable = report.pick is not None
        if drawing and drawing is not self.canvas.drawing:
            self.canvas.draw(drawing)

    def _show_status(self) -> None:
        views = self._lab.views
        updaters = (views.open, views.map)
        slow = [each for each in updaters if each.slow]
        stopped = not slow and any(each.stopped for each in updaters)
        self.progress.setValue(max(round(PROGRESS_STEPS * slow[0].progress), 3) if slow else 0)
        self.stop.setEnabled(bool(slow) or stopped)
        self.stop_button.setVisible(bool(slow))
        self.resume_button.setVisible(stopped)
        stale = views.open.stale or self._lab.live.solution_lags
        self.sentence.set_stale(stale)
        if self.canvas.figure is not None:
            self.canvas.figure.setOpacity(STALE_OPACITY if stale else 1)
        if stale != self.table.stale:
            self.table.stale = stale
            self.table.viewport().update()
        if views.refusal:
            self.notice.setText(explain(views.refusal))
        elif views.open.stopped:
            self.notice.setText(tr("Stopped."))
            self.sentence.say(tr("Stopped before the end. Resume it, or edit the scene."))
        else:
            self.notice.setText(tr("Working…") if slow or stale else "")

    def _stop_or_resume(self) -> None:
        updaters = (self._lab.views.open, self._lab.views.map)
        working = [each for each in updaters if each.busy]
        for each in working:
            each.stop()
        for each in () if working else updaters:
            each.resume()

    def serve(self, canvas: ViewCanvas) -> None:
        """Act on the clicks and drags in a figure of the open view."""
        canvas.picked.connect(self._pick)
        canvas.cell_picked.connect(self._pick_cell)
        canvas.turned.connect(self._turn)
        canvas.released.connect(self._lab.document.commit)

    def _turn(self, *degrees: float) -> None:
        view, chosen = VIEWS[self._lab.view.view.value], self._lab.view.view_options
        angles = [option for option in view.options() if isinstance(option, Angle)]
        # Until it is first turned, the figure chooses its own angles.
        report = self._lab.views.report
        now = {**(vars(report.beside_plot) if report else {}), **chosen.value}
        turned = {
            angle.name: angle.allowed(angle.read(now) + by)
            for angle, by in zip(angles, degrees, strict=False)
        }
        chosen.set({**chosen.value, **turned})

    def _pick(self, value: float) -> None:
        report = self._lab.views.report
        if report and report.pick:
            self._apply(report.pick(value))

    def _pick_cell(self, row: int) -> None:
        report = self._lab.views.report
        if report and report.pick_row:
            self._apply(report.pick_row(row))

    def _pick_row(self, current: QModelIndex) -> None:
        report = self._lab.views.report
        if report is None or not current.isValid() or self._filling:
            return
        if report.pick_row:
            self._pick_cell(current.row())
        elif report.pick:
            self._pick(float(self.table.table.columns[0].values[current.row()]))
        self._lab.document.commit()

    def _apply(self, pick: Pick) -> None:
        document, view = self._lab.document, self._lab.view
        view.view_options.set({**view.view_options.value, **pick.options})
        view.hovered.set(pick.hovered)
        if pick.round_index is not None:
            view.round.set(pick.round_index)
        scene = with_settings(document.scene, **pick.settings)
        if scene.settings != document.scene.settings:
            names = listed(name.replace("gamma", "γ") for name in pick.settings)
            document.preview(tr("Change {setting}").format(setting=names), scene)
