"""The strip under the plot. It appears with the first slide."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QWidget

from gui.lab import Lab
from gui.panels.style import ThemedStyleSheet
from gui.slides.aside_button import AsideButton
from gui.slides.details import SlideDetails
from gui.slides.editor import SlideEditor
from gui.slides.slide_list import SlideList
from gui.slides.thumbnails import Thumbnails

MIN_HEIGHT, MAX_HEIGHT, HEIGHT_SHARE = 68, 104, 0.125
DETAILS_SHARE, MAX_DETAILS_WIDTH = 0.41, 600
STYLE = "#strip {{ border-top: 1px solid {t.rule}; }}"


class SlideStrip(QFrame):
    def __init__(
        self, lab: Lab, window: QWidget, editor: SlideEditor, update: QAction, menu: QMenu
    ) -> None:
        super().__init__(window)
        self._lab = lab
        self._presenting = False
        self.thumbnails = Thumbnails(lab, self)
        self.list = SlideList(lab, editor, self.thumbnails)
        self.aside = AsideButton(lab, editor)
        self.details = SlideDetails(lab, editor, self.thumbnails, update, menu)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 3, 12, 0)
        row.setSpacing(6)
        row.addWidget(self.list, 1)
        row.addWidget(self.aside)
        row.addWidget(self.details)
        self.setObjectName("strip")
        self.list.menu_requested.connect(menu.popup)
        lab.document.lecture_changed.connect(self._update_visibility)
        ThemedStyleSheet(self, lab.view.theme, STYLE)
        self.follow_window(window.size())
        self.aside.show_count()
        self._update_visibility()

    def set_presenting(self, presenting: bool) -> None:
        self._presenting = presenting
        self.thumbnails.pause(presenting)
        self._update_visibility()

    def follow_window(self, size: QSize) -> None:
        self.setFixedHeight(min(max(round(HEIGHT_SHARE * size.height()), MIN_HEIGHT), MAX_HEIGHT))
        self.details.setFixedWidth(min(round(DETAILS_SHARE * size.width()), MAX_DETAILS_WIDTH))

    def _update_visibility(self) -> None:
        self.setVisible(bool(self._lab.document.lecture) and not self._presenting)
