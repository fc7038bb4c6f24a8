"""The controls of the export dialog. Only those that the format uses are in sight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QSpinBox,
    QWidget,
)

from gui.export.choices import CUSTOM, PDF_DECK, PNG_DECK, Choices
from gui.export.request import DRAG, PLOT, SIDE_BY_SIDE, analysis_names, animated_names
from gui.export.style import SHAPES, SIDES, TEXT_SIZES
from gui.i18n import counted, tr
from gui.panels.widgets import describe, note, without_mnemonic
from gui.views.registry import VIEWS


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self._imported = False
        self._slide_count = 0
        self._showing_choices = False
        """The controls are being set from the choices, and not by the user."""
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.format = self._menu(tr("&Format"), tr("The kind of file"), _formats())
        self.holds = note()
        self._rows.addRow("", self.holds)
        self.shown = self._menu(tr("S&how"), tr("What the file holds"), {})
        self.shape = self._menu(tr("Si&ze"), tr("The shape of the picture"), _shapes())
        self.across = self._number(tr("Width", "of a picture"), tr("Width in pixels"), SIDES)
        self.down = self._number(tr("Height"), tr("Height in pixels"), SIDES)
        self._pixels = QHBoxLayout()
        self._pixels.addWidget(self.across)
        self._pixels.addWidget(self.down)
        self._rows.addRow(tr("Pixels"), self._pixels)
        self.theme = self._menu(tr("C&olours"), tr("The colours of the figure"), _themes())
        tip = tr("Marks and lines grow with the text")
        self.text_size = self._number(tr("Text size"), tip, TEXT_SIZES)
        self.text_size.setSuffix("%")
        self.text_size.setSingleStep(10)
        self._rows.addRow(tr("Te&xt size"), self.text_size)
        self.legend = self._switch(tr("&Legend"), tr("Name the marks and the lines"))
        self.table = self._switch(tr("T&able"), tr("Put the figure's table beside it"))
        self.handout = self._switch(
            tr("Ha&ndout"), tr("Leave out the speaker notes and the answers")
        )
        self._views = QGridLayout()
        self.deck_views = {name: self._view_switch(name) for name in analysis_names()}
        self._rows.addRow(tr("Add views"), self._views)
        self.share = QCheckBox(tr("&Keep my imported data in the PNG"))
        tip = tr("The picture then opens as this scene, and whoever gets it can read every point")
        describe(self.share, tr("Keep my imported data in the PNG"), tip)
        self._rows.addRow(self.share)
        self._show_choices()

    def suit(self, imported: bool, slide_count: int) -> None:
        """Offer only what this work can use."""
        self._imported, self._slide_count = imported, slide_count
        self._show_choices()

    def choose_deck(self) -> None:
        if self._choices.kind != "deck":
            self.format.setCurrentIndex(self.format.findData(".pptx"))

    def _menu(self, label: str, tip: str, items: dict[str, str]) -> QComboBox:
        menu = QComboBox(maxVisibleItems=20)
        describe(menu, without_mnemonic(label), tip)
        _fill(menu, items)
        menu.currentIndexChanged.connect(self._take_choices)
        self._rows.addRow(label, menu)
        return menu

    def _number(self, name: str, tip: str, limits: tuple[int, int]) -> QSpinBox:
        box = QSpinBox(minimum=limits[0], maximum=limits[1])
        box.setKeyboardTracking(False)
        describe(box, name, tip)
        box.valueChanged.connect(self._take_choices)
        return box

    def _switch(self, label: str, tip: str) -> QCheckBox:
        box = QCheckBox(label)
        describe(box, without_mnemonic(label), tip)
        box.toggled.connect(self._take_choices)
        self._rows.addRow("", box)
        return box

    def _view_switch(self, name: str) -> QCheckBox:
        box = QCheckBox(VIEWS[name].title())
        describe(box, box.text(), tr("Add this view to the deck"))
        box.toggled.connect(self._take_choices)
        self._views.addWidget(box, *divmod(self._views.count(), 2))
        return box

    def _take_choices(self) -> None:
        if self._showing_choices:
            return
        choices, sender = self._choices, self.sender()
        if sender is self.shown:
            setattr(choices, choices.kind, self.shown.currentData())
        elif sender is self.table:
            others = [name for name in choices.with_table if name != choices.shown]
            choices.with_table = [*others, choices.shown] if self.table.isChecked() else others
        resized = sender in (self.across, self.down)
        choices.shape = CUSTOM if resized else self.shape.currentData()
        choices.width, choices.height = self.across.value(), self.down.value()
        choices.format, choices.theme = self.format.currentData(), self.theme.currentData()
        choices.text_size, choices.legend = self.text_size.value(), self.legend.isChecked()
        choices.deck_views = [name for name, box in self.deck_views.items() if box.isChecked()]
        self._show_choices()
        self.changed.emit()

    def _show_choices(self) -> None:
        self._showing_choices = True
        self._set_controls()
        self._showing_choices = False
        self._show_rows()

    def _set_controls(self) -> None:
        choices, kind = self._choices, self._choices.kind
        shown = _shown(kind)
        if list(shown.values()) != list(map(self.shown.itemText, range(self.shown.count()))):
            _fill(self.shown, shown)
        if shown and choices.shown not in shown:
            setattr(choices, kind, next(iter(shown)))
        for menu, key in (
            (self.format, choices.format),
            (self.shown, choices.shown),
            (self.shape, choices.shape if choices.shape in SHAPES else CUSTOM),
            (self.theme, choices.theme),
        ):
            menu.setCurrentIndex(menu.findData(key))
        size = SHAPES.get(choices.shape) or choices
        self.across.setValue(size.width)
        self.down.setValue(size.height)
        self.text_size.setValue(choices.text_size)
        self.legend.setChecked(choices.legend)
        self.table.setChecked(choices.shown in choices.with_table)
        for name, box in self.deck_views.items():
            box.setChecked(name in choices.deck_views)

    def _show_rows(self) -> None:
        choices, kind = self._choices, self._choices.kind
        figure, show = kind in ("picture", "animation"), self._rows.setRowVisible
        show(self.shown, self.shown.count() > 0)
        show(self._views, kind == "deck" and not self._slide_count)
        show(self.handout, kind == "deck")
        show(self.holds, kind in ("deck", "code"))
        self.holds.setText(_holds(kind, self._slide_count))
        show(self._pixels, figure)
        show(self.shape, figure)
        show(self.table, kind == "picture" or (figure and choices.shown in ("rounds", DRAG)))
        for control in (self.theme, self.text_size, self.legend):
            show(control, kind not in ("table", "code"))
        show(self.share, self._imported and choices.suffix == ".png")


def table_titles() -> dict[str, str]:
    points = tr("Points", "the table of them")
    usual = {PLOT: points, "rounds": tr("Rounds"), "compare": tr("Compare")}
    return {**usual, SIDE_BY_SIDE: tr("Side by side"), **_analyses()}


def _holds(kind: str, slide_count: int) -> str:
    if kind == "code":
        return tr("scikit-learn and matplotlib code that holds every point")
    if slide_count:
        return counted(slide_count, tr("Your {n} slide"), tr("Your {n} slides, in order"))
    return tr("A deck about this scene. Add slides to export your own instead.")


def _fill(menu: QComboBox, items: dict[str, str]) -> None:
    menu.clear()
    for key, text in items.items():
        menu.addItem(text, key)


def _formats() -> dict[str, str]:
    return {
        ".png": tr("PNG picture"),
        ".svg": tr("SVG picture"),
        ".pdf": tr("PDF picture"),
        ".gif": tr("GIF animation"),
        ".pptx": tr("PowerPoint deck"),
        PDF_DECK: tr("PDF deck"),
        PNG_DECK: tr("Deck as numbered pictures"),
        ".csv": tr("CSV table"),
        ".md": tr("Markdown table"),
        ".tex": tr("LaTeX table"),
        ".py": tr("Python script"),
        ".ipynb": tr("Jupyter notebook"),
    }


def _shown(kind: str) -> dict[str, str]:
    if kind == "picture":
        return {
            PLOT: tr("The plot alone"),
            "rounds": tr("Plot and rounds table"),
            "compare": tr("Hinge beside ramp"),
            "panels": tr("A panel for each round"),
            "files": tr("A file for each round"),
            **_analyses(),
        }
    if kind == "animation":
        return {**{name: VIEWS[name].title() for name in animated_names()}, DRAG: tr("Last drag")}
    return table_titles() if kind == "table" else {}


def _analyses() -> dict[str, str]:
    return {name: VIEWS[name].title() for name in analysis_names()}


def _shapes() -> dict[str, str]:
    return {
        "16:9": tr("16:9 slide"),
        "4:3": tr("4:3 slide"),
        "square": tr("Square"),
        "paper": tr("Paper column"),
        CUSTOM: tr("Custom"),
    }


def _themes() -> dict[str, str]:
    return {"light": tr("Light"), "dark": tr("Dark"), "transparent": tr("Transparent")}
