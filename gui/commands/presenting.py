"""Presenting: the slides, a lesson or the scene, full screen and magnified, and still live."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QWindowStateChangeEvent
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QWidget

from engine.lazy import lazy
from engine.lecture import Slide
from gui.commands.lessons import LessonCommands
from gui.i18n import tr
from gui.lab import Lab
from gui.lessons.opening import PLOT_ONLY
from gui.lessons.side_column import SideColumn
from gui.panels.controls import Controls
from gui.panels.help_sheet import actions_with_keys
from gui.panels.plot_canvas import PlotCanvas
from gui.panels.toast import Toast
from gui.panels.widgets import action
from gui.slides.live_pages import live_page_of
from gui.slides.presenter_bar import PresenterBar
from gui.slides.ring_cursor import ring_cursor
from gui.views.registry import VIEWS

if TYPE_CHECKING:
    from gui.slides.backdrop import Backdrop

Key = Qt.Key
FULL_SCREEN = Qt.WindowState.WindowFullScreen

LOGICAL_SIZE = (980, 550)
"""The screen is magnified as if it were no larger than this."""
SETTLE_MS = 150
"""On its way to full screen, a window may pass through other states."""
NON_DRAGGING_TOOLS = ("brush", "erase", "note")
"""With the toolbar out of sight, a drag should move a point."""
FORWARD_KEYS = (Key.Key_Right, Key.Key_Down, Key.Key_Space)
BACK_KEYS = (Key.Key_Left, Key.Key_Up)
BLANKING_KEYS = (Key.Key_B, Key.Key_Period)
"""What clickers send, beside Page Up, Page Down, F5 and Escape."""


class Presenter(QObject):
    toggled = Signal(bool)

    def __init__(
        self,
        lab: Lab,
        window: QMainWindow,
        plot: PlotCanvas,
        side: SideColumn,
        controls: Controls,
        lessons: LessonCommands,
        panels: QLayout,
        chrome: Sequence[QWidget],
    ) -> None:
        """`panels` lays out the plot and its neighbours. The audience should not see `chrome`."""
        super().__init__(window)
        self._lab, self._window, self._plot, self._side = lab, window, plot, side
        self._lessons, self._panels, self._chrome = lessons, panels, chrome
        self._central = cast(QWidget, window.centralWidget())
        self.active = False
        self._state_before = window.windowState()
        self._slide: Slide | None = None
        self.toast = Toast(plot)
        self._make_actions()
        paging = (self.restore, lessons.previous), (lessons.next, self.leave)
        self.bar = PresenterBar(lab, controls, plot, *paging)
        for slider in self.bar.sliders.values():
            slider.box.returnPressed.connect(plot.setFocus)
        self.blank = QWidget(window, styleSheet="background: black", visible=False)
        self.blank.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self._follow_system)
        lab.told.connect(self._remark)
        lab.document.stepped.connect(self._follow_slide)

    @lazy
    def backdrop(self) -> "Backdrop":
        from gui.slides.backdrop import Backdrop

        return Backdrop(self._lab, self._central, self._plot, self._panels)

    def set_active(self, active: bool) -> None:
        if active == self.active:
            return
        self.active = active
        if active:
            self._start()
        else:
            self._stop()
        self._plot.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and watched is self._central:
            self._magnify()
        elif isinstance(event, QWindowStateChangeEvent) and event.oldState() & FULL_SCREEN:
            self._settled.start()
        elif kind == QEvent.Type.MouseButtonPress and watched is self.blank:
            self.blank.hide()
        elif isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()  # ahead of any shortcut
            if kind == QEvent.Type.KeyPress:
                self._press(event.key())
            return True
        return False

    @property
    def _watched(self) -> tuple[QWidget, ...]:
        return self._window, self._central, self._plot, self.blank

    def _start(self) -> None:
        window = self._window
        self.toggled.emit(True)
        if self._lab.view.tool.value in NON_DRAGGING_TOOLS:
            self._lab.view.tool.set("positive")
        for widget in self._chrome:
            widget.hide()
        for widget in self._watched:
            widget.installEventFilter(self)
        self.bar.show()
        self.bar.show_settings()
        # Shortcuts work only while a widget in sight holds their actions.
        for _, actions in actions_with_keys(window.menuBar()):
            window.addActions(actions)
        QApplication.setOverrideCursor(ring_cursor(window.devicePixelRatioF()))
        self._state_before = window.windowState()
        window.setWindowState(FULL_SCREEN)
        self._magnify()
        self._follow_slide()

    def _stop(self) -> None:
        for widget in self._watched:
            widget.removeEventFilter(self)
        self.bar.hide()
        self.blank.hide()
        QApplication.restoreOverrideCursor()
        self._window.setWindowState(self._state_before)
        self._magnify()
        self._follow_slide()
        # Only now: beside the magnified column, the chrome would stretch the window.
        for widget in self._chrome:
            widget.show()
        self.toggled.emit(False)

    def _follow_system(self) -> None:
        """The system may end full screen itself, as the green button of a Mac does."""
        window = self._window
        if self.active and not (window.isFullScreen() or window.isMinimized()):
            self._state_before = window.windowState()
            self.set_active(False)

    def _make_actions(self) -> None:
        self.present = action(
            self,
            tr("&Present"),
            self._present_from_start,
            tip=tr("Play the slides from the first, or show this scene, full screen and live"),
            keys="F5; Ctrl+Return",
            icon="presentation",
        )
        self.present_here = action(
            self,
            tr("Present from &here"),
            lambda: self.set_active(not self.active),
            tip=tr("Go full screen with what is on screen now"),
            keys="Shift+F5; Ctrl+Shift+Return",
        )
        self.restore = action(
            self,
            tr("Go &back to the slide as kept"),
            lambda: self._lab.document.go_to_slide(self._lab.document.lecture.current or 0),
            icon="restore",
        )
        self.leave = action(
            self, tr("Stop presenting (Esc)"), lambda: self.set_active(False), icon="close"
        )

    def _present_from_start(self) -> None:
        if not self.active and self._lessons.player.visit is None:
            self._lab.document.go_to_slide(0)
        self.set_active(not self.active)

    def _takes(self, event: QKeyEvent) -> bool:
        if not self.blank.isHidden():
            return True
        if event.key() == Key.Key_Escape:
            return not self._lab.document.in_gesture  # there it cancels the drag
        # With nothing to page through, these keys keep their usual meanings.
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        is_clicker = event.key() in (*FORWARD_KEYS, *BACK_KEYS, *BLANKING_KEYS)
        return plain and is_clicker and self._lessons.player.count > 0

    def _press(self, key: int) -> None:
        if not self.blank.isHidden():
            self.blank.hide()
        elif key == Key.Key_Escape:
            self.set_active(False)
        elif key in BLANKING_KEYS:
            self.blank.setGeometry(self._window.rect())
            self.blank.show()
            self.blank.raise_()
        else:
            (self._lessons.next if key in FORWARD_KEYS else self._lessons.previous).trigger()

    def _remark(self, text: str) -> None:
        if self.active and text:
            self.toast.say(text)

    def _follow_slide(self) -> None:
        player = self._lessons.player
        slide = self._lab.document.slide if self.active and player.visit is None else None
        index = player.index
        self.bar.place.setText("" if index is None else f"{index + 1} / {player.count}")
        self.bar.buttons[self.restore].setVisible(slide is not None)
        if slide is not self._slide:
            self._slide = slide
            self._show_backdrop()
            if slide:
                is_beside = slide.view_name in VIEWS and not live_page_of(slide)
                self._side.show_subject(slide.view_name if is_beside else PLOT_ONLY)

    def _magnify(self) -> None:
        width, height = self._window.width(), self._window.height()
        scale = max(min(width / LOGICAL_SIZE[0], height / LOGICAL_SIZE[1]), 1.0)
        self._plot.set_magnification(scale if self.active else 1.0)
        self._side.present(width, scale if self.active else None)
        if self._slide:
            self._show_backdrop()

    def _show_backdrop(self) -> None:
        area = self._central.rect()
        area.setHeight(area.height() - self.bar.sizeHint().height())
        self.backdrop.show_slide(self._slide, area, self._plot.magnification)
