"""The window: it lays out the panels, and makes the commands that work on them."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHBoxLayout,
    QMainWindow,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from gui import menus
from gui.commands.closing import ExportGuard
from gui.commands.examples import ExampleCommands
from gui.commands.exports import ExportCommands
from gui.commands.files import FileCommands
from gui.commands.help import HelpCommands, application_icon
from gui.commands.history import HistoryCommands
from gui.commands.language import LanguageCommands
from gui.commands.lessons import LessonCommands
from gui.commands.notes import NoteCommands
from gui.commands.points import PointCommands
from gui.commands.presenting import Presenter
from gui.commands.scene import SceneCommands
from gui.commands.slides import SlideCommands
from gui.commands.themes import ThemeCommands
from gui.commands.tools import ToolCommands
from gui.figures.theme import font
from gui.i18n import tr
from gui.lab import Lab
from gui.launch import Launch
from gui.lessons.side_column import SideColumn
from gui.panels.banner import Banner
from gui.panels.compiler_notice import CompilerNotice, say_once_if_numba_is_absent
from gui.panels.controls import Controls
from gui.panels.plot_view import ZOOM_PER_NOTCH, PlotView
from gui.panels.remedy_button import RemedyButton
from gui.panels.status_bar import StatusBar
from gui.panels.style import dress
from gui.panels.toolbar import Toolbar
from gui.panels.views_panel import ViewsPanel
from gui.panels.widgets import action
from gui.state.worker import shut_down, wait_until_idle

PREFERRED_SIZE = QSize(1440, 860)
WINDOW_FRAME = QSize(4, 34)
SMALLEST_SIZE = QSize(960, 480)
"""Set outright, so that no panel and no message can ever stretch the window."""
LEFT_WIDTH, NARROW_LEFT_WIDTH = 218, 200
NARROW_WINDOW = 1200
LEAVING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class Window(QMainWindow):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab
        self.setFont(font(14))
        QApplication.setWindowIcon(application_icon())
        self.themes = ThemeCommands(lab, self)  # first, so that the panels are drawn only once
        self._build_panels()
        self._build_commands()
        self._make_zoom_actions()
        self._add_menus()
        menus.fill_toolbar(self)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # it could hide the toolbar
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, False)  # it has no docks to resize
        self.setMinimumSize(SMALLEST_SIZE)
        self.resize(PREFERRED_SIZE.boundedTo(self.screen().availableSize() - WINDOW_FRAME))
        self.plot.setFocus()

        lab.warned.connect(self.banner.say)
        lab.document.replaced.connect(self.banner.hide)
        lab.document.stepped.connect(self._show_title)
        lab.view.theme.changed.connect(self._dress)
        self._show_title()
        self._dress()

    def begin(self, launch: Launch) -> None:
        if launch.lesson:
            self.lessons.begin(launch.lesson, launch.model)
        self.files.begin(launch)
        say_once_if_numba_is_absent(self.banner)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._export_guard.may_close() and self.files.may_close()):
            event.ignore()
            return
        self.presenter.set_active(False)
        self.lessons.player.demonstration.finish()
        if self.exports.dialog:
            self.exports.dialog.close()
        shut_down(self)
        wait_until_idle(self.lab.autosave)  # what it brings back may speak in this banner

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A box passes on Enter and Escape when it is done. Then the keys go back to the plot."""
        if event.key() in LEAVING_KEYS:
            self.plot.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.left.setFixedWidth(NARROW_LEFT_WIDTH if self.width() < NARROW_WINDOW else LEFT_WIDTH)
        self.side.follow_window(self.size())
        self.slides.strip.follow_window(self.size())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.files.check_files()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.opening.take_drop(event)

    dragEnterEvent = dragMoveEvent = dropEvent

    def _build_panels(self) -> None:
        lab = self.lab
        self.banner, self.compiler_notice = Banner(), CompilerNotice(lab)
        self.plot = PlotView(lab)
        self.remedy = RemedyButton(lab, self.plot)
        self.stage = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self.stage.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

        self.controls = Controls(lab)
        self.left = QScrollArea(widgetResizable=True)
        self.left.setFrameShape(QFrame.Shape.NoFrame)
        self.left.setWidget(self.controls)
        self.left.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.left.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.setCentralWidget(central := QWidget())
        self.rows = QVBoxLayout(central)
        """The panels, and beneath them the strip of slides."""
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setSpacing(0)
        self._panels = QHBoxLayout()
        self.rows.addLayout(self._panels, 1)
        self._panels.addWidget(self.left)
        self._panels.addLayout(middle := QVBoxLayout(), 1)
        middle.addWidget(self.banner)
        middle.addWidget(self.compiler_notice)
        middle.addLayout(beside := QHBoxLayout(), 1)
        self.status = StatusBar(lab)
        self.setStatusBar(self.status)

        self.exports = ExportCommands(lab, self)
        self.lessons = LessonCommands(lab, self, self.exports)
        self.views = ViewsPanel(lab, self.stage, self.plot)
        self.side = SideColumn(
            lab, beside, self.stage, self.plot, self.views, self.lessons.player, self.lessons.panel
        )
        self.rounds, self.compare = self.side.rounds, self.side.compare
        self.right = self.side.tables
        self.lessons.paged.connect(self.rounds.step)

    def _build_commands(self) -> None:
        lab = self.lab
        self.files = FileCommands(lab, self, self.banner)
        self._export_guard = ExportGuard(lab, self, self.exports.progress.workers)
        self.history = HistoryCommands(lab, self)
        self.tools = ToolCommands(lab, self)
        self.points = PointCommands(lab, self)
        self.notes = NoteCommands(lab, self, self.plot)
        self.points.menu.insertAction(self.points.delete, self.notes.write)
        self.scene = SceneCommands(lab, self)
        self.examples = ExampleCommands(lab, self)
        self.help = HelpCommands(lab, self, self.plot)
        self.languages = LanguageCommands(self)
        self.toolbar = Toolbar()
        self.addToolBar(self.toolbar)
        chrome = (self.menuBar(), self.toolbar, self.left, self.status)
        self.presenter = Presenter(
            lab, self, self.plot, self.side, self.controls, self.lessons, self._panels, chrome
        )
        self.slides = SlideCommands(lab, self, lambda: self.views.page.large)
        self.presenter.toggled.connect(self.slides.strip.set_presenting)
        self.presenter.toggled.connect(self.banner.hide)
        self.rows.addWidget(self.slides.strip)
        self.rows.addWidget(self.presenter.bar)
        self.plot.point_menu_requested.connect(self.points.pop_up)

    def _make_zoom_actions(self) -> None:
        step = ZOOM_PER_NOTCH**2
        self.zoom_in = action(
            self, tr("Zoom &in"), lambda: self.plot.zoom(1 / step), keys="Ctrl++; Ctrl+="
        )
        self.zoom_out = action(self, tr("Zoom &out"), lambda: self.plot.zoom(step), keys="Ctrl+-")
        self.fit = action(
            self,
            tr("&Fit to data"),
            self.lab.view.fit_to_data,
            keys="F; Ctrl+0",
            icon="fit-to-screen-outline",
        )
        self.fit.setIconText(tr("Fit", "zoom to the data"))

    def _add_menus(self) -> None:
        self.file_menu = menus.add_file_menu(self)
        self.edit_menu = menus.add_edit_menu(self)
        self.scene_menu = menus.add_scene_menu(self)
        self.examples_menu = menus.add_examples_menu(self)
        self.slides_menu = menus.add_slides_menu(self)
        self.lessons_menu = menus.add_lessons_menu(self)
        self.view_menu = menus.add_view_menu(self)
        self.help_menu = menus.add_help_menu(self)

    def _show_title(self) -> None:
        document = self.lab.document
        name = document.name.replace("[*]", "[*][*]")  # a lone one is Qt's mark of unsaved work
        self.setWindowTitle(f"{name}[*] — SVM Lab")
        self.setWindowModified(document.modified)

    def _dress(self) -> None:
        dress(self, self.lab.view.theme.value)
