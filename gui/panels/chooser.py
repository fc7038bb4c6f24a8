"""Asks which sheet, columns and classes of a table to open, and shows each answer at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QWidget,
)

from engine.files.choice import NO_COLUMN, REST, Choice
from engine.files.opening import Opened, best_guess, open_sheets
from engine.files.sheet import MAX_CLASSES, Field, Sheet, shown
from engine.refusal import Checkpoint, Refusal
from engine.scene import Scene
from engine.table import Column, Table
from gui.figures.plot import Picture
from gui.figures.theme import Theme
from gui.figures.viewport import bounds_around
from gui.i18n import counted, explain, skipped_text, tr
from gui.panels.import_text import encoding_title, encodings, question_text
from gui.panels.style import icon
from gui.panels.table_view import TableView
from gui.panels.themed_canvas import ThemedCanvas
from gui.panels.widgets import describe, note, plain_label
from gui.state.sources import Source
from gui.state.view_state import Watched
from gui.state.worker import Worker, shut_down

ROWS_SHOWN = 3
COLUMNS_SHOWN = 60
FORM_WIDTH = 340
LIST_PADDING = 40


@dataclass(frozen=True)
class Tables:
    """The sheets of a source, as they are read under its choice's encoding and file of labels."""

    source: Source
    sheets: Sequence[Sheet]

    def were_read_for(self, choice: Choice) -> bool:
        own = self.source.choice
        return (own.encoding, own.labels_file) == (choice.encoding, choice.labels_file)


class Chooser(QDialog):
    chosen = Signal(object)
    """What was `Opened`."""

    def __init__(
        self, parent: QWidget, theme: Watched[Theme], tables: Tables, question: str = ""
    ) -> None:
        """It starts from the source's choice. `question` says why it asks."""
        super().__init__(parent)
        self.setWindowTitle(tr("Choose what to open from {name}").format(name=tables.source.name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._tables, self._choice = tables, tables.source.choice
        self._opened: Opened | None = None
        self._accept_when_ready = False
        self.worker = Worker("preview", self)
        self.worker.produced.connect(self._show)
        self.worker.refused.connect(self._show_refusal)
        self._build(theme, question)
        self._ask(self._choice)

    def take_labels_from(self, path: Path) -> None:
        self._ask(replace(self._without_columns(), sheet=self._choice.sheet, labels_file=path))

    def accept(self) -> None:
        self._accept_when_ready = self.worker.busy and self._opened is None
        if self._opened:
            super().accept()
            self.chosen.emit(self._opened)

    def done(self, result: int) -> None:
        shut_down(self)
        super().done(result)

    def _build(self, theme: Watched[Theme], question: str) -> None:
        self.question = plain_label(question)
        self.question.setWordWrap(True)
        self.preview = ThemedCanvas(theme)
        self.preview.setMinimumSize(420, 240)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.setAccessibleName(tr("Preview"))
        self.rows = TableView(theme)
        describe(self.rows, tr("The first rows"), tr("The first rows of the table"))
        scroll_bar = self.rows.horizontalScrollBar().sizeHint().height()
        self.rows.setFixedHeight(self.rows.height_for(ROWS_SHOWN) + 16 + scroll_bar)

        grid = QGridLayout(self)
        grid.addWidget(self.question, 0, 0, 1, 2)
        grid.addWidget(self._build_form(), 1, 0)
        grid.addWidget(self.preview, 1, 1)
        grid.addWidget(self.rows, 2, 0, 1, 2)
        grid.addWidget(self._build_buttons(), 3, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)
        self.question.setVisible(bool(question))
        self.resize(940, min(600, self.screen().availableSize().height() - 40))

    def _build_form(self) -> QWidget:
        fields = QWidget()
        fields.setFixedWidth(FORM_WIDTH)
        self._form = form = QFormLayout(fields)
        form.setContentsMargins(0, 0, 8, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

        def add(name: str, tip: str) -> QComboBox:
            box = QComboBox(minimumContentsLength=10)
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            describe(box, name, tip)
            form.addRow(plain_label(name), box)
            return box

        self.encoding = add(tr("Encoding"), tr("Choose the one under which the names read rightly"))
        self.sheet = add(tr("Sheet"), tr("The sheet of the workbook that holds the points"))
        self.across = add(tr("Across"), tr("The column for the horizontal axis"))
        self.up = add(tr("Up"), tr("The column for the vertical axis"))
        self.label = add(tr("Class column"), tr("The column that says which class a row is in"))
        self.negative = add(tr("Class −1"), tr("The rows with this label become class −1"))
        self.positive = add(tr("Class +1"), tr("The rows with this label become class +1"))
        name = tr("Standardise the columns")
        self.standardise = QCheckBox(name)
        self.standardise.setChecked(self._choice.standardise)
        describe(self.standardise, name, tr("Give each column mean 0 and deviation 1"))
        form.addRow(self.standardise)
        self.summary = note()
        form.addRow(self.summary)
        self._show_sources()

        self.encoding.activated.connect(self._choose_encoding)
        self.sheet.activated.connect(self._choose_sheet)
        self.across.activated.connect(lambda: self._choose_column("x", self.across))
        self.up.activated.connect(lambda: self._choose_column("y", self.up))
        self.label.activated.connect(lambda: self._choose_column("label", self.label))
        self.negative.activated.connect(self._choose_classes)
        self.positive.activated.connect(self._choose_classes)
        self.standardise.clicked.connect(
            lambda on: self._ask(replace(self._choice, standardise=on))
        )
        return fields

    def _build_buttons(self) -> QDialogButtonBox:
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.confirm = buttons.addButton(tr("Open"), role.AcceptRole)
        buttons.addButton(tr("Cancel"), role.RejectRole)
        self.labels_file = buttons.addButton(tr("Labels from another file…"), role.ResetRole)
        self.labels_file.setToolTip(tr("Take the classes from a file with one label for each row"))
        self.labels_file.setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _without_columns(self) -> Choice:
        return replace(self._choice, x=None, y=None, label=None, classes=None)

    def _choose_encoding(self) -> None:
        """The names are about to change, so the columns are kept by their numbers."""
        old, sheet = self._choice, self._chosen_sheet
        numbers = {f.key: str(number) for number, f in enumerate(sheet.fields, 1) if f.name}
        x, y, label = (key and numbers.get(key, key) for key in (old.x, old.y, old.label))
        is_kept = "".join(old.classes or ()).isascii()
        classes, encoding = old.classes if is_kept else None, self.encoding.currentData()
        self._ask(replace(old, x=x, y=y, label=label, classes=classes, encoding=encoding))

    def _choose_sheet(self) -> None:
        self._ask(replace(self._without_columns(), sheet=self.sheet.currentData()))

    def _choose_column(self, role: str, box: QComboBox) -> None:
        old, key = self._choice, box.currentData()
        columns = {"x": old.x, "y": old.y, "label": old.label}
        # A column has one role. The axes trade places; any other role is filled afresh.
        for other in [other for other, held in columns.items() if held == key and other != role]:
            columns[other] = (columns[role] or None) if {role, other} == {"x", "y"} else None
        columns[role] = key
        x, y, label = columns.values()
        classes = old.classes if label == old.label else None
        self._ask(replace(old, x=x, y=y, label=label, classes=classes))

    def _choose_classes(self) -> None:
        old, new = self._choice.classes, (self.negative.currentData(), self.positive.currentData())
        if old:
            self._ask(replace(self._choice, classes=old[::-1] if new[0] == new[1] else new))

    def _ask(self, choice: Choice) -> None:
        self._choice, self._opened = choice, None
        self.worker.cancel()
        self.worker.submit(partial(_completed_and_opened, self._tables, choice))

    def _show(self, result: Tables | Choice | Opened) -> None:
        if isinstance(result, Tables):
            self._tables = result
        elif isinstance(result, Choice):
            self._choice = result
        else:
            self._opened = result
            self._show_all(result.scene, _summary(result, len(self._chosen_sheet.lines)))
            if self._accept_when_ready:
                self.accept()

    def _show_refusal(self, refusal: Refusal) -> None:
        self._accept_when_ready = False
        # A file of labels that does not fit is not kept, or no other choice could succeed.
        self._choice = replace(self._choice, labels_file=self._tables.source.choice.labels_file)
        self._show_all(Scene.of(), question_text(refusal) or explain(refusal))

    @property
    def _chosen_sheet(self) -> Sheet:
        sheets = self._tables.sheets
        return next((sheet for sheet in sheets if sheet.name == self._choice.sheet), sheets[0])

    def _show_all(self, scene: Scene, summary: str) -> None:
        self._show_sources()
        self._show_columns()
        self._show_classes()
        self.rows.show_table(_first_rows(self._chosen_sheet))
        self.summary.setText(summary)
        self.confirm.setEnabled(self._opened is not None)
        self.preview.draw(Picture(scene=scene, bounds=bounds_around(scene.points), legend=False))

    def _show_sources(self) -> None:
        sheets, sheet = self._tables.sheets, self._chosen_sheet
        taken = self._choice.encoding or sheet.encoding
        names = dict.fromkeys([*encodings(), taken])
        _fill(self.encoding, ((encoding_title(name), name) for name in names), taken)
        _fill(self.sheet, ((each.name, each.name) for each in sheets), sheet.name)
        self._form.setRowVisible(self.encoding, bool(taken))
        self._form.setRowVisible(self.sheet, len(sheets) > 1)

    def _show_columns(self) -> None:
        sheet, choice = self._chosen_sheet, self._choice
        for box, fields, key, more in (
            (self.across, sheet.number_columns, choice.x, []),
            (self.up, sheet.number_columns, choice.y, [(tr("None: along a line"), NO_COLUMN)]),
            (self.label, sheet.label_columns, choice.label, []),
        ):
            offered = [field for field in sheet.fields if field in fields or field.key == key]
            _fill(box, [*((_title(field), field.key) for field in offered), *more], key)

    def _show_classes(self) -> None:
        choice = self._choice
        label = self._chosen_sheet.find(choice.label) if choice.label else None
        titles = {}
        if label and choice.classes:
            names = (*label.classes[:MAX_CLASSES], *choice.classes)
            titles = {name: name for name in names if name != REST}
            if len(label.classes) > 2:
                titles[REST] = tr("All the others")
        for box, name, mark in zip(
            (self.negative, self.positive),
            choice.classes or (None, None),
            ("class-", "class+"),
            strict=True,
        ):
            _fill(box, ((title, each) for each, title in titles.items()), name)
            for row in range(box.count()):
                box.setItemIcon(row, icon(mark, self.preview.theme))


def _completed_and_opened(
    tables: Tables, choice: Choice, checkpoint: Checkpoint
) -> Iterator[Tables | Choice | Opened]:
    if not tables.were_read_for(choice):
        source = replace(tables.source, choice=choice)
        tables = Tables(source, source.sheets(checkpoint))
    for sheet in tables.sheets:
        # The first look at a column is the slow one, so it is taken on this thread.
        _ = sheet.number_columns, sheet.label_columns
        checkpoint()
    yield tables
    yield (choice := best_guess(tables.sheets, choice))
    yield open_sheets(tables.sheets, choice)


def _fill(box: QComboBox, items: Iterable[tuple[str, str]], current: str | None) -> None:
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
    if held_out := int(np.count_nonzero(scene.test)):
        one, many = tr("{n} of them is a test point."), tr("{n} of them are test points.")
        lines.append(counted(held_out, one, many))
    if others := rows - scene.size - opened.skipped:
        one, many = (
            tr("Left out {n} row of another class."),
            tr("Left out {n} rows of other classes."),
        )
        lines.append(counted(others, one, many))
    if opened.skipped:
        lines.append(skipped_text(opened.skipped))
    return "\n".join(lines)
