"""The export dialog. The lab stays live behind it, and the preview follows the scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.display import is_private
from engine.lecture import Slide
from engine.refusal import Refusal
from gui.export.choices import Choices
from gui.export.options_form import OptionsForm
from gui.export.preview import PictureBox, Preview, preview_of
from gui.export.request import Request
from gui.export.subject import Subject
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.widgets import describe, without_mnemonic
from gui.state.worker import Debounce, Worker

SETTLE_MS = 40
SLOW_MS = 400
FORM_WIDTH = 310
PREFERRED_SIZE = QSize(1080, 520)


class ExportDialog(QDialog):
    save_asked = Signal()
    copy_asked = Signal()

    def __init__(
        self, lab: Lab, window: QWidget, choices: Choices, subject_now: Callable[[], Subject]
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Export"))
        self._lab, self._choices, self._subject_now = lab, choices, subject_now
        self._subject: Subject | None = None
        self._own_title: str | None = None
        self.previews = Worker("export preview", self)
        self._soon = Debounce(self, self._make_preview, SETTLE_MS)
        self._slow = QTimer(self, singleShot=True, interval=SLOW_MS)
        self._build()
        self.resize(PREFERRED_SIZE.boundedTo(self.screen().availableSize()))

        self._slow.timeout.connect(self._show_waiting)
        self.previews.refused.connect(self._show_refusal)
        self.form.changed.connect(self._take_choices)
        self.title.textEdited.connect(self._take_title)
        self.live_title.clicked.connect(self._forget_title)
        self.save.clicked.connect(self.save_asked)
        self.copy.clicked.connect(self.copy_asked)
        view = lab.view
        for watched in (*view.saved_parts, view.selection):
            watched.changed.connect(self._follow_scene)
        lab.views.plot_changed.connect(self._follow_scene)
        lab.document.stepped.connect(self._follow_scene)
        lab.document.replaced.connect(self._forget_scene)

    @property
    def shares_imported(self) -> bool:
        return self.form.share.isChecked()

    def request(self) -> Request:
        is_deck = self._choices.kind == "deck"
        return replace(
            self._choices.request(),
            title=self._own_title if self._has_title else None,
            share_imported=self.shares_imported,
            handout=is_deck and self.form.handout.isChecked(),
        )

    @property
    def _has_title(self) -> bool:
        """The user's slides have their own."""
        kind = self._choices.kind
        of_slides = kind == "deck" and self._lab.document.lecture.slides
        return not (of_slides or kind in ("table", "code"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_scene()

    def hideEvent(self, event: QHideEvent) -> None:
        self._soon.stop()
        self._slow.stop()
        self.previews.cancel()
        self._subject = None
        self.picture.say("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _build(self) -> None:
        self.form = OptionsForm(self._choices)
        self.form.setFixedWidth(max(FORM_WIDTH, self.form.share.sizeHint().width()))
        self.title = QLineEdit(placeholderText=tr("No title"))
        describe(self.title, tr("Title"), tr("The words above the figure"))
        self.live_title = _button(tr("Li&ve sentence"), tr("Title the figure by what it shows"))
        self.live_title.setEnabled(False)
        label = QLabel(tr("&Title"))
        label.setBuddy(self.title)
        self._title_row = QWidget()
        title_row = QHBoxLayout(self._title_row)
        title_row.setContentsMargins(0, 0, 0, 0)
        for widget in (label, self.title, self.live_title):
            title_row.addWidget(widget)

        self.picture = PictureBox()
        describe(self.picture, tr("Preview"), tr("How the export will look"))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.hide()
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        describe(self.text, tr("Preview"), tr("How the export will look"))

        self.copy = _button(tr("&Copy"), tr("Put it on the clipboard"))
        self.save = _button(tr("&Save…"), tr("Choose a file to write it to"))
        self.save.setDefault(True)
        close = _button(tr("Close"), tr("Close this dialog"))
        close.clicked.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.addStretch(1)
        for button in (self.copy, self.save, close):
            buttons.addWidget(button)

        right = QVBoxLayout()
        right.addWidget(self._title_row)
        right.addWidget(self.picture, 1)
        right.addWidget(self.text, 1)
        right.addLayout(buttons)
        whole = QHBoxLayout(self)
        whole.setSpacing(18)
        right.setSpacing(10)
        whole.addWidget(self.form)
        whole.addLayout(right, 1)

    def _follow_scene(self) -> None:
        self._subject = None
        document = self._lab.document
        slides = document.lecture.slides
        shown = [Slide(document.scene, self._lab.view.display), *slides]
        self.form.suit(any(is_private(each.scene, each.display) for each in shown), len(slides))
        self._refresh()

    def _forget_scene(self) -> None:
        """Neither a title nor leave to share the points holds for other data."""
        self.form.share.setChecked(False)
        self._forget_title()

    def _take_choices(self) -> None:
        self._choices.remember()
        self._refresh()

    def _take_title(self, title: str) -> None:
        self._own_title = title
        self._refresh()

    def _forget_title(self) -> None:
        self._own_title = None
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _make_preview(self) -> None:
        self._soon.stop()
        self.previews.cancel()
        choices = self._choices
        self._title_row.setVisible(self._has_title)
        self.live_title.setEnabled(self._own_title is not None)
        try:
            request = self.request()
        except Refusal as refusal:
            self._show_refusal(refusal)
            return
        self.save.setEnabled(True)
        self.copy.setEnabled(
            choices.kind not in ("animation", "deck") and request.layout != "files"
        )
        self._subject = self._subject or self._subject_now()
        work = partial(preview_of, self._subject, request, choices.suffix, self.picture.room)
        self.previews.enqueue(work, self._show_preview)
        self._slow.start()

    def _show_preview(self, preview: Preview) -> None:
        self._slow.stop()
        self._show_text(preview.pixels is None)
        if preview.pixels is None:
            self.text.setPlainText(preview.text)
            return
        self.picture.show_pixels(preview.pixels)
        if self._own_title is None:
            self.title.setText(preview.sentence)
            self.title.setCursorPosition(0)

    def _show_waiting(self) -> None:
        self._show_text(False)
        self.picture.say(tr("Working on the preview…"))

    def _show_refusal(self, refusal: Refusal) -> None:
        self._slow.stop()
        self._show_text(False)
        self.picture.say(explain(refusal))
        self.save.setEnabled(False)
        self.copy.setEnabled(False)

    def _show_text(self, shown: bool) -> None:
        self.picture.setVisible(not shown)
        self.text.setVisible(shown)


def _button(label: str, tip: str) -> QPushButton:
    button = QPushButton(label, autoDefault=False)
    describe(button, without_mnemonic(label), tip)
    return button
