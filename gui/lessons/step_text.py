"""A step's words: what it says, asks and answers, as large as there is room for."""

from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QGridLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from engine.lessons.lesson import spoken
from engine.lessons.lesson_file import MAX_CHOICES
from engine.lessons.telling import Basis, Passage, Telling
from engine.lessons.wording import bold_as_html
from gui.figures.layer import text_width
from gui.figures.theme import Theme, font
from gui.i18n import language, tr
from gui.lessons.player import Player, Visit
from gui.lessons.staging import caveat
from gui.panels.glossary import explained, terms_in
from gui.panels.widgets import describe, menu_text
from gui.state.view_state import Watched

TEXT_SIZES = (17, 16, 15, 14, 13)
BUTTON_PADDING = 26


class StepText(QScrollArea):
    def __init__(self, player: Player, theme: Watched[Theme]) -> None:
        super().__init__(widgetResizable=True)
        self._player, self._theme = player, theme
        self.magnification = 1.0
        self.presenting = False
        """The controls that a task names are then out of sight, and the clicker does it."""
        self._stage: object = None
        """When it changes, the type starts at its largest again."""
        self._size = TEXT_SIZES[0]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(tr("The step's text"))
        self.text, self.question, self.task, self.answer = (_paragraph() for _ in range(4))
        self.formula = _paragraph()
        self.answer.setObjectName("answer")
        self.choices = QButtonGroup(self)
        self._grid = QGridLayout()
        self._grid.setSpacing(5)
        self.setWidget(body := QWidget())
        for number in range(MAX_CHOICES):
            choice = QPushButton(body)
            choice.setCheckable(True)
            choice.setMinimumWidth(1)
            self.choices.addButton(choice, number)
        self.choices.idClicked.connect(player.predict)
        self._column = QVBoxLayout(body)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self.formula)
        self._column.addWidget(self.text)
        self._column.addWidget(self.question)
        self._column.addLayout(self._grid)
        self._column.addWidget(self.task)
        self._column.addWidget(self.answer)
        self._column.addStretch()
        player.changed.connect(self.refresh)
        theme.changed.connect(self.refresh)

    def refresh(self) -> None:
        visit, telling = self._player.visit, self._player.narrator.telling
        if visit is None or telling is None:
            return
        answered = visit.revealed and not self._player.demonstration.running
        answer = telling.answer if answered and self._has_caught_up(telling) else None
        self._set_text(self.text, self._text(telling.text, visit.revealed))
        self._set_text(self.question, self._with_lead(tr("Predict:"), telling.question))
        formula = visit.step.formula
        self._set_text(self.formula, self._lead(spoken(formula, language())) if formula else "")
        self._set_text(
            self.task,
            "" if answer or self.presenting else self._with_lead(tr("Try it:"), telling.task),
        )
        self._set_text(self.answer, self._answer(visit, answer) if answer else "")
        stage = (visit, answer is None, self.magnification)
        if stage != self._stage:
            self._stage, self._size = stage, TEXT_SIZES[0]
            QTimer.singleShot(0, self, self._scroll)
        self._offer_choices(visit, asking=answer is None)
        self._fit_type()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size = TEXT_SIZES[0]
        self._fit_type()

    def _has_caught_up(self, telling: Telling) -> bool:
        """Right after "Show me", the old telling would flash a caveat that is about to go."""
        return telling.done or self._player.narrator.current or not self.answer.isHidden()

    def _text(self, passage: Passage, revealed: bool) -> str:
        theme = self._theme.value
        if revealed and passage.basis is Basis.LESSON:
            lead = tr("At the start:")
            return _coloured(f"{escape(lead)} {_html(passage.text)}", theme.muted)
        return self._passage(passage)

    def _passage(self, passage: Passage) -> str:
        theme, words = self._theme.value, _html(passage.text)
        if passage.basis is not Basis.LIVE:
            return (
                f"{_coloured(words, theme.muted)} {_coloured(escape(caveat(passage)), theme.gold)}"
            )
        return _coloured(words, theme.muted) if self._player.narrator.stale else words

    def _answer(self, visit: Visit, answer: Passage) -> str:
        question = visit.step.question
        assert question
        lead = tr("Answer:")
        if question.choices and visit.prediction == question.correct:
            lead = tr("✓ As you predicted.")
        elif question.choices and visit.prediction is not None:
            chosen = spoken(question.choices, language())[visit.prediction]
            lead = tr("You predicted “{choice}”.").format(choice=chosen)
        return f"{self._lead(lead)}{self._passage(answer)}"

    def _with_lead(self, lead: str, text: str) -> str:
        return self._lead(lead) + _html(text) if text else ""

    def _lead(self, words: str) -> str:
        return _coloured(f"<b>{escape(words)}</b> ", self._theme.value.accent)

    def _set_text(self, label: QLabel, html: str) -> None:
        label.setVisible(bool(html))
        if html != label.text():
            label.setText(html)
            label.setToolTip(explained(terms_in(html)))

    def _offer_choices(self, visit: Visit, asking: bool) -> None:
        question = visit.step.question
        texts = spoken(question.choices, language()) if question and question.choices else ()
        self.choices.setExclusive(False)  # or none could be unchecked
        for number, choice in enumerate(self.choices.buttons()):
            choice.setVisible(asking and number < len(texts))
            choice.setChecked(number == visit.prediction)
            if number < len(texts):
                choice.setText(menu_text(texts[number]))
                describe(choice, texts[number], tr("Make this your prediction"))
        self.choices.setExclusive(True)

    def _fit_type(self) -> None:
        """Within one state of a step the type only shrinks, so that a drag cannot make it jump."""
        for logical in TEXT_SIZES[TEXT_SIZES.index(self._size) :]:
            self._size, size = logical, round(logical * self.magnification)
            for label in (self.formula, self.text, self.question, self.task, self.answer):
                label.setFont(font(size))
            self._column.setSpacing(round((2 * logical - 22) * self.magnification))
            self._lay_out_choices(size - 1)
            if fits := self._column.totalHeightForWidth(self.width()) <= self.height():
                break
        # Left to itself, a bar that came for a moment would narrow the text and so have to stay.
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if fits else policy.ScrollBarAlwaysOn
        )

    def _lay_out_choices(self, size: int) -> None:
        shown = [choice for choice in self.choices.buttons() if not choice.isHidden()]
        widths = [round(text_width(choice.text(), size)) + BUTTON_PADDING for choice in shown]
        in_a_row = sum(widths) + len(widths) * self._grid.spacing() <= self.viewport().width()
        for column in range(MAX_CHOICES):
            used = column < (len(shown) if in_a_row else 1)
            self._grid.setColumnStretch(column, widths[column] if used and widths else 0)
        for place, choice in enumerate(shown):
            choice.setFont(font(size))
            cell = (0, place) if in_a_row else (place, 0)
            item = self._grid.itemAtPosition(*cell)
            if item is None or item.widget() is not choice:
                self._grid.removeWidget(choice)
                self._grid.addWidget(choice, *cell)

    def _scroll(self) -> None:
        """Down to the answer, but never so far that its question is out of sight."""
        bar = self.verticalScrollBar()
        bar.setValue(0 if self.answer.isHidden() else self.question.y())


def _paragraph() -> QLabel:
    label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
    label.setMinimumWidth(1)
    return label


def _html(text: str) -> str:
    """A lesson's words stay text: the only markup is what is added here."""
    unbroken = text.replace(" = ", "\xa0=\xa0").replace("/‖", "/\u2060‖")
    lines = bold_as_html(escape(unbroken)).split("\n")
    return lines[0] + "".join(f'<div style="margin-top: 7px">{line}</div>' for line in lines[1:])


def _coloured(html: str, color: str) -> str:
    return f'<span style="color: {color}">{html}</span>'
