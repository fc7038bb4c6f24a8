"""The current slide's title and speaker notes, and what it shows."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from engine.lecture import Slide
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.style import ThemedStyleSheet
from gui.panels.widgets import button, describe
from gui.slides.editor import SlideEditor
from gui.slides.thumbnails import Thumbnails
from gui.views.registry import VIEWS

CHOOSER_LETTERS = 14
WINDOW_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
STYLE = """
QPlainTextEdit {{ border: 1px solid {t.rule}; border-radius: 5px; background: {t.paper}; }}
QPlainTextEdit:focus {{ border-color: {t.accent}; }}
QToolButton::menu-indicator {{ width: 0; }}
QToolButton#update:enabled {{ border-color: {t.accent}; background: {t.highlight}; }}
"""


class SlideDetails(QWidget):
    def __init__(
        self, lab: Lab, editor: SlideEditor, thumbnails: Thumbnails, update: QAction, menu: QMenu
    ) -> None:
        super().__init__()
        self._lab, self._editor, self._thumbnails = lab, editor, thumbnails
        self._update = update
        self.title = QLineEdit()
        describe(self.title, tr("Title"), tr("The slide's title. Empty, it is the live sentence"))
        self.notes = QPlainTextEdit(placeholderText=tr("Speaker notes"), tabChangesFocus=True)
        describe(self.notes, tr("Speaker notes"), tr("Only for you: they are not on the slide"))
        self.notes.document().setDocumentMargin(3)
        self.notes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.notes.setUndoRedoEnabled(False)
        self.figure = QComboBox()
        describe(self.figure, tr("On the slide"), tr("What the slide shows beside the plot"))
        self.figure.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.figure.setMinimumContentsLength(CHOOSER_LETTERS)
        self.update_button, self.more = button(update), QToolButton()
        self.more.setText("•••")
        self.update_button.setObjectName("update")
        self.update_button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        describe(self.more, tr("More"), tr("Duplicate, delete, join and more"))
        self.more.setMenu(menu)
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 3, 0, 4)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(3)
        grid.addWidget(self.update_button, 0, 0)
        grid.addWidget(self.more, 0, 1)
        grid.addWidget(self.figure, 1, 0, 1, 2)
        grid.addWidget(self.title, 0, 2)
        grid.addWidget(self.notes, 1, 2, 2, 1)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(2, 1)

        for box in (self.title, self.notes):
            box.setAcceptDrops(False)  # it would take a dropped file's name as typing
            box.installEventFilter(self)
        self.title.textEdited.connect(self._type_title)
        self.notes.textChanged.connect(self._type_notes)
        self.figure.activated.connect(self._choose_figure)
        for signal in (lab.document.lecture_changed, lab.view.view.changed):
            signal.connect(self._show_slide)
        thumbnails.arrived.connect(self._show_live_sentence)
        ThemedStyleSheet(self, lab.view.theme, STYLE)
        self._show_slide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo, Redo and Update slide go to the window. On Linux, Ctrl+U would erase the line."""
        if not isinstance(event, QKeyEvent):
            return False
        is_update_key = QKeySequence(event.keyCombination()) == self._update.shortcut()
        is_override = event.type() == QEvent.Type.ShortcutOverride
        return is_update_key or (is_override and any(map(event.matches, WINDOW_KEYS)))

    def _type_title(self, text: str) -> None:
        self._editor.type_in("title", text)
        self._show_slide()  # a refused paste goes again

    def _type_notes(self) -> None:
        self._editor.type_in("speaker_notes", self.notes.toPlainText())
        self._show_slide()  # a refused paste goes again

    def _choose_figure(self) -> None:
        if figure := self.figure.currentData():
            self._editor.show_figure(figure)

    def _show_slide(self) -> None:
        slide = self._lab.document.slide
        for widget in (self.title, self.notes):
            widget.setEnabled(slide is not None)
        title, notes = (slide.title, slide.speaker_notes) if slide else ("", "")
        if self.title.text() != title:
            self.title.setText(title)
            self.title.setCursorPosition(0)
        if self.notes.toPlainText() != notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(notes)
        self._show_live_sentence()
        self._list_figures(slide)

    def _show_live_sentence(self) -> None:
        slide = self._lab.document.slide
        thumbnail = self._thumbnails.of(slide) if slide else None
        sentence = thumbnail.title if thumbnail and not thumbnail.slide.title else ""
        hint = tr("Title: {sentence}").format(sentence=sentence) if sentence else tr("Title")
        self.title.setPlaceholderText(hint)

    def _list_figures(self, slide: Slide | None) -> None:
        figures = {"plot": "plot", self._lab.view.view.value: "view"}
        figures |= {"rounds": "rounds", "compare": "compare"}
        shown = slide.view_name if slide and slide.view_name in VIEWS else "plot"
        figures.setdefault(shown, "")  # the slide's view, while another is open
        self.figure.clear()
        for name, figure in figures.items():
            title = VIEWS[name].title() if name in VIEWS else ""
            text = f"+ {title}" if title else tr("Plot alone")
            self.figure.addItem(text, figure)
        self.figure.setCurrentIndex(list(figures).index(shown))
        self.figure.setEnabled(slide is not None and not slide.has_panels)
        view = self.figure.view()
        view.setTextElideMode(Qt.TextElideMode.ElideNone)
        view.setMinimumWidth(view.sizeHintForColumn(0) + 24)
