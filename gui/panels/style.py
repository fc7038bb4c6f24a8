"""Dresses the widgets in a theme."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from gui.figures.marks import Mark, paint_mark, style_of
from gui.figures.theme import Theme, font
from gui.panels.widgets import ICON_PROPERTY
from gui.state.view_state import Watched

ICONS = Path(str(files("assets"))) / "icons"
ICON_SIZES = (16, 19, 38, 76)
QUIET_ICONS = {
    "more": ("chevron-right", "chevron-right"),
    "fold": ("chevron-right", "chevron-down"),
}
"""Grey ones, each with its shape when off and when on."""
CLASS_ICONS = {"class+": 1, "class-": -1}
STYLE_SHEET = """
QToolBar {{ border: 0; border-bottom: 1px solid {t.rule}; padding: 3px 6px; spacing: 2px;
            background: {t.panel}; }}
QToolBar::separator {{ background: {t.rule}; width: 1px; margin: 6px; }}
QMenuBar {{ background: {t.panel}; }}
QStatusBar {{ border-top: 1px solid {t.rule}; }}
QStatusBar::item {{ border: 0; }}
QToolButton {{ border: 1px solid transparent; border-radius: 6px; padding: 4px 5px; }}
QToolButton:hover {{ background: {t.street}; }}
QToolButton:checked {{ background: {t.highlight}; }}
QToolButton:focus {{ border-color: {t.accent}; }}
#main {{ background: {t.accent}; color: {t.paper}; font-weight: bold;
                    padding: 4px 10px; margin-right: 4px; }}
#main:hover, #main:focus {{ border-color: {t.text}; }}
QPushButton#link {{ border: 1px solid transparent; background: transparent; text-align: left; }}
QPushButton#link:focus {{ border-color: {t.accent}; }}
#link {{ color: {t.muted}; padding: 0; font-size: 13px; }}
QToolButton#section {{ font-weight: bold; padding: 0; }}
QToolButton#link:checked, QToolButton#section:checked {{ background: transparent; }}
QToolButton#link:hover {{ background: transparent; }}
#link::menu-indicator {{ image: none; width: 0; }}
QPushButton {{ border: 1px solid {t.rule}; border-radius: 6px; padding: 5px 12px;
               background: {t.paper}; }}
QPushButton:hover, QPushButton:focus, QPushButton:default {{ border-color: {t.accent}; }}
QPushButton:checked {{ background: {t.highlight}; border-color: {t.accent}; }}
QLineEdit {{ border: 1px solid {t.rule}; border-radius: 5px; padding: 3px 4px; }}
QLineEdit:focus {{ border-color: {t.accent}; }}
QAbstractSpinBox QLineEdit {{ border: 0; padding: 0; }}
QComboBox {{ border: 1px solid {t.rule}; border-radius: 6px; padding: 3px 8px;
             background: {t.paper}; combobox-popup: 0; }}
QComboBox:focus {{ border-color: {t.accent}; }}
QComboBox::drop-down {{ border: 0; width: 22px; }}
QComboBox::down-arrow {{ image: url("{icons}/drop-down.svg"); width: 12px; height: 12px; }}
QComboBox QAbstractItemView {{ background: {t.paper}; border: 1px solid {t.rule}; outline: 0;
                               selection-background-color: {t.highlight};
                               selection-color: {t.text}; }}
QCheckBox {{ min-height: 21px; }}
QCheckBox::indicator {{ width: 13px; height: 13px; background: {t.paper};
                        border: 1px solid {t.muted}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: {t.accent}; border-color: {t.accent};
                                image: url("{icons}/tick-{shade}.svg"); }}
QCheckBox::indicator:disabled {{ background: {t.rule}; border-color: {t.rule}; }}
QSlider {{ min-height: 18px; }}
QSlider::groove {{ height: 4px; border-radius: 2px; background: {t.rule}; }}
QSlider::sub-page {{ border-radius: 2px; background: {t.accent}; }}
QSlider::handle {{ width: 12px; margin: -5px 0; border: 1px solid {t.muted}; border-radius: 7px;
                   background: {t.paper}; }}
QSlider::handle:hover, QSlider::handle:focus {{ border-color: {t.accent};
                                                background: {t.highlight}; }}
#noteEditor {{ border: 2px solid {t.accent}; border-radius: 6px; background: {t.paper}; }}
QSplitter::handle {{ background: {t.panel}; }}
QToolTip {{ background: {t.text}; color: {t.paper}; border: 0; padding: 5px; }}
#heading, #chooser {{ font-weight: bold; }}
#note {{ color: {t.muted}; }}
QStatusBar, QStatusBar QWidget {{ color: {t.muted}; font-size: 13px; }}
#banner {{ background: {t.highlight}; }}
"""


class ThemedStyleSheet(QObject):
    """Keeps a widget's own style sheet in the theme, which `template` calls `t`."""

    def __init__(self, widget: QWidget, theme: Watched[Theme], template: str) -> None:
        super().__init__(widget)
        self._widget, self._theme, self._template = widget, theme, template
        theme.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        self._widget.setStyleSheet(self._template.format(t=self._theme.value))


def dress(window: QWidget, theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setFont(font(14))
    application.setPalette(_palette(theme))
    shade = "dark" if theme.dark else "light"
    window.setStyleSheet(STYLE_SHEET.format(t=theme, icons=ICONS.as_posix(), shade=shade))
    holders: list[QAction | QAbstractButton] = [
        *window.findChildren(QAction),
        *window.findChildren(QAbstractButton),
    ]
    for each in holders:
        if name := each.property(ICON_PROPERTY):
            each.setIcon(icon(name, theme))


@cache
def icon(name: str, theme: Theme) -> QIcon:
    if name in CLASS_ICONS:
        pixmap = QPixmap(64, 64)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            style = style_of(Mark.UNSOLVED, CLASS_ICONS[name])
            for _ in range(3):  # the mark is translucent
                paint_mark(painter, QPointF(32, 32), style, theme, 4.6)
        return QIcon(pixmap)
    result, quiet = QIcon(), name in QUIET_ICONS
    off, on = QUIET_ICONS.get(name, (name, name))
    for size in ICON_SIZES:
        color = theme.color("muted" if quiet else "text")
        result.addPixmap(_tinted(off, size, color))
        result.addPixmap(_tinted(off, size, theme.color("muted", 0.5)), QIcon.Mode.Disabled)
        if on != off:
            result.addPixmap(_tinted(on, size, color), state=QIcon.State.On)
    return result


def _tinted(name: str, size: int, color: QColor) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(str(ICONS / f"{name}.svg")).render(painter)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), color)
    return pixmap


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.panel), QColor(theme.panel))
    role = QPalette.ColorRole
    for color, roles in (
        (theme.paper, (role.Base, role.Button, role.HighlightedText)),
        (theme.panel, (role.Window, role.AlternateBase)),
        (theme.text, (role.WindowText, role.Text, role.ButtonText)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.color("muted", 0.6))
    return palette
