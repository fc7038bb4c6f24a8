"""The lesson's panel: where you are, the step's words, and the buttons that move on."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout

from engine.lessons.lesson import spoken
from gui.figures.theme import Theme, font
from gui.i18n import language, tr
from gui.lessons.player import Player
from gui.lessons.step_text import StepText
from gui.panels.style import ThemedStyleSheet
from gui.panels.widgets import button, note, plain_label
from gui.state.view_state import Watched

TITLE_SIZE = 17
WIDTH_FOR_WORDS = 400
"""In a narrower panel only the first and the last button keep their words."""
STYLE = """
#lesson {{ background: {t.panel}; }}
#answer {{ background: {t.paper}; border-left: 3px solid {t.accent}; padding: 4px 4px 4px 3px; }}
#controls {{ border-top: 1px solid {t.rule}; border-bottom: 1px solid {t.rule}; }}
QPushButton {{ padding: 4px 6px; }}
"""


class LessonPanel(QFrame):
    def __init__(
        self, player: Player, theme: Watched[Theme], leave: QAction, controls: Sequence[QAction]
    ) -> None:
        super().__init__()
        self.setObjectName("lesson")
        self.setAccessibleName(tr("Lesson"))
        self._player = player
        self.title, self.place = plain_label(), note()
        self.title.setWordWrap(True)
        self.title.setMinimumWidth(1)
        self.place.setWordWrap(False)
        self.words = StepText(player, theme)
        self._leave = button(leave)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        top.addWidget(self.place)
        top.addWidget(self._leave)

        self._controls = QFrame()
        self._controls.setObjectName("controls")
        row = QHBoxLayout(self._controls)
        row.setContentsMargins(0, 2, 0, 2)
        row.setSpacing(0)
        self.buttons: dict[QAction, QToolButton] = {}
        for each in controls:
            self.buttons[each] = control = button(each)
            control.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            row.addStretch(each is not controls[0])
            row.addWidget(control)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(4)
        self._column.addLayout(top)
        self._column.addWidget(self.words, 1)
        self._column.addWidget(self._controls)

        player.moved.connect(self._show_step)
        ThemedStyleSheet(self, theme, STYLE)
        self.set_magnification(None)

    def set_magnification(self, magnification: float | None) -> None:
        """For an audience: large type and no buttons. None is the ordinary window."""
        self.presenting, scale = magnification is not None, magnification or 1.0
        for control in (self._leave, self._controls):
            control.setVisible(not self.presenting)
        side, top = (round(14 * scale),) * 2 if magnification else (12, 4)
        self._column.setContentsMargins(side, top, side, top if magnification else 0)
        self._column.setSpacing(top)
        self.title.setFont(font(round((TITLE_SIZE + 2 * bool(magnification)) * scale), bold=True))
        self.place.setFont(font(round(13 * scale)))
        self.words.magnification, self.words.presenting = scale, self.presenting
        self._show_step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles = Qt.ToolButtonStyle
        roomy = self.width() >= WIDTH_FOR_WORDS
        for control in list(self.buttons.values())[1:-1]:
            control.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
            )

    def _show_step(self) -> None:
        if visit := self._player.visit:
            self.title.setText(spoken(visit.step.title, language()))
            self.place.setText(f"{visit.index + 1} / {len(visit.lesson.steps)}")
            self.words.refresh()
