"""Asks which sheet, columns and classes of a table to open, and shows each answer at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QWidget,
)

from engine.files.choice import Choice
from engine.files.opening import Opened, best_guess, open_sheets
from engine.files.sheet import MAX_CLASSES, Field, Sheet, shown
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from engine.table import Column, Table
from gui.figures.plot import Picture
from gui.figures.theme import Theme
from gui.figures.viewport import bounds_around
from gui.i18n import counted, explain, skipped_text, tr
from gui.panels.style import icon
from gui.panels.table_view import TableView
from gui.panels.themed_canvas import ThemedCanvas
from gui.panels.widgets import describe, note, plain_label
from gui.state.view_state import Watched
from gui.state.worker import Worker

ROWS_SHOWN = 3
COLUMNS_SHOWN = 60
FORM_WIDTH = 340
LIST_PADDING = 40


class Chooser(QDialog):
    chosen = Signal(object, object)
    """The `Choice`, and what it `Opened`."""

    def __init__(
        self,
        parent: QWidget,
        theme: Watched[Theme],
        name: str,
        sheets: Sequence[Sheet],
        start: Choice,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose what to open from {name}").format(name=name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheets, self._choice = sheets, start
        self._opened: Opened | None = None
        self._accept_when_ready = False
        self.worker = Worker("preview")
        self.worker.produced.connect(self._show)
        self.worker.refused.connect(self._show_refusal)
        self._build(theme)
        _offer(self.sheet, ((sheet.name, sheet.name) for sheet in sheets), start.sheet)
        self._ask(start)

    def accept(self) -> None:
        self._accept_when_ready = self.worker.busy and self._opened is None
        if self._opened:
            super().accept()
            self.chosen.emit(self._choice, self._opened)

    def done(self, result: int) -> None:
        self.worker.shutdown()
        super().done(result)

    def _build(self, theme: Watched[Theme]) -> None:
        fields = QWidget()
        fields.setFixedWidth(FORM_WIDTH)
        form = QFormLayout(fields)
        form.setContentsMargins(0, 0, 8, 0)
        form.setVerticalSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        def add(name: str, tip: str) -> QComboBox:
            box = QComboBox(minimumContentsLength=10)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            describe(box, name, tip)
            form.addRow(plain_label(name), box)
            return box

        self.sheet = add(tr("Sheet"), tr("The sheet of the workbook that holds the points"))
        self.across = add(tr("Across"), tr("The column for the horizontal axis"))
        self.up = add(tr("Up"), tr("The column for the vertical axis"))
        self.label = add(tr("Class column"), tr("The column that says which class a row is in"))
        self.negative = add(tr("Class −1"), tr("The rows with this label become class −1"))
        self.positive = add(tr("Class +1"), tr("The rows with this label become class +1"))
        form.setRowVisible(self.sheet, len(self._sheets) > 1)
        self.summary = note()
        form.addRow(self.summary)
        self.sheet.activated.connect(self._choose_sheet)
        self.across.activated.connect(lambda: self._choose_column("x", self.across))
        self.up.activated.connect(lambda: self._choose_column("y", self.up))
        self.label.activated.connect(lambda: self._choose_column("label", self.label))
        self.negative.activated.connect(self._choose_classes)
        self.positive.activated.connect(self._choose_classes)

        self.preview = ThemedCanvas(theme)
        self.preview.setMinimumSize(420, 300)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.setAccessibleName(tr("Preview"))
        self.rows = TableView(theme)
        describe(self.rows, tr("The first rows"), tr("The first rows of the table"))
        scroll_bar = self.rows.horizontalScrollBar().sizeHint().height()
        self.rows.setFixedHeight(self.rows.height_for(ROWS_SHOWN) + 16 + scroll_bar)
        buttons = QDialogButtonBox()
        self.confirm = buttons.addButton(tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        grid = QGridLayout(self)
        grid.addWidget(fields, 0, 0)
        grid.addWidget(self.preview, 0, 1)
        grid.addWidget(self.rows, 1, 0, 1, 2)
        grid.addWidget(buttons, 2, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        self.resize(940, 580)

    def _choose_sheet(self) -> None:
        self._ask(Choice(sheet=self.sheet.currentData()))

    def _choose_column(self, role: str, box: QComboBox) -> None:
        old, key = self._choice, box.currentData()
        columns = {"x": old.x, "y": old.y, "label": old.label}
        # A column has one role. The axes trade places; any other role is filled afresh.
        for other in [other for other, held in columns.items() if held == key and other != role]:
            columns[other] = columns[role] if {role, other} == {"x", "y"} else None
        columns[role] = key
        classes = old.classes if columns["label"] == old.label else None
        self._ask(Choice(columns["x"], columns["y"], columns["label"], old.sheet, classes))

    def _choose_classes(self) -> None:
        old, new = self._choice.classes, (self.negative.currentData(), self.positive.currentData())
        if old:
            self._ask(replace(self._choice, classes=old[::-1] if new[0] == new[1] else new))

    def _ask(self, choice: Choice) -> None:
        self._choice, self._opened = choice, None
        self.worker.cancel()
        self.worker.submit(partial(_completed_and_opened, self._sheets, choice))

    def _show(self, result: Choice | Opened) -> None:
        if isinstance(result, Choice):
            self._choice = result
            return
        self._opened = result
        self._show_all(result.scene, _summary(result, len(self._chosen_sheet.lines)))
        if self._accept_when_ready:
            self.accept()

    def _show_refusal(self, refusal: Refusal) -> None:
        self._accept_when_ready = False
        self._show_all(Scene.of(), explain(refusal))

    @property
    def _chosen_sheet(self) -> Sheet:
        return next((s for s in self._sheets if s.name == self._choice.sheet), self._sheets[0])

    def _show_all(self, scene: Scene, summary: str) -> None:
        sheet, choice = self._chosen_sheet, self._choice
        self.sheet.setCurrentIndex(self._sheets.index(sheet))
        for box, fields, key in (
            (self.across, sheet.number_columns, choice.x),
            (self.up, sheet.number_columns, choice.y),
            (self.label, sheet.label_columns, choice.label),
        ):
            offered = [field for field in sheet.fields if field in fields or field.key == key]
            _offer(box, ((_title(field), field.key) for field in offered), key)
        label = sheet.find(choice.label) if choice.label else None
        names = dict.fromkeys(
            [*label.classes[:MAX_CLASSES], *choice.classes] if label and choice.classes else ()
        )
        for box, name, mark in zip(
            (self.negative, self.positive),
            choice.classes or (None, None),
            ("class-", "class+"),
            strict=True,
        ):
            _offer(box, ((each, each) for each in names), name)
            box.setItemIcon(box.currentIndex(), icon(mark, self.preview.theme))
        self.rows.show_table(_first_rows(sheet))
        self.summary.setText(summary)
        self.confirm.setEnabled(self._opened is not None)
        self.preview.draw(Picture(scene=scene, bounds=bounds_around(scene.points), legend=False))


def _completed_and_opened(
    sheets: Sequence[Sheet], choice: Choice, checkpoint: Checkpoint
) -> Iterator[Choice | Opened]:
    for sheet in sheets:
        # The first look at a column is the slow one, so it is taken on this thread.
        _ = sheet.number_columns, sheet.label_columns
        checkpoint()
    yield (choice := best_guess(sheets, choice))
    yield open_sheets(sheets, choice)


def _offer(box: QComboBox, items: Iterable[tuple[str, str]], current: str | None) -> None:
    box.clear()
    for title, key in items:
        box.addItem(shown(title), key)
    box.setCurrentIndex(box.findData(current))
    box.setEnabled(box.count() > 0)
    box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + LIST_PADDING)


def _title(field: Field) -> str:
    if field.name == field.key:
        return field.name
    template = tr("{name} (column {number})") if field.name else tr("Column {number}")
    return template.format(name=field.name, number=field.key)


def _first_rows(sheet: Sheet) -> Table:
    rows = range(min(ROWS_SHOWN, len(sheet.lines)))
    return Table(
        tuple(
            Column(field.key, shown(_title(field)), [shown(field.text(r)) for r in rows], "text")
            for field in sheet.fields[:COLUMNS_SHOWN]
        )
    )


def _summary(opened: Opened, rows: int) -> str:
    scene = opened.scene
    lines = [
        counted(
            int(np.count_nonzero(scene.labels == label)),
            tr("{n} point of class {name}"),
            tr("{n} points of class {name}"),
            name=shown(scene.class_name(label)),
        )
        for label in (-1, 1)
    ]
    if others := rows - scene.size - opened.skipped:
        one, many = (
            tr("Left out {n} row of another class."),
            tr("Left out {n} rows of other classes."),
        )
        lines.append(counted(others, one, many))
    if opened.skipped:
        lines.append(skipped_text(opened.skipped))
    return "\n".join(lines)
