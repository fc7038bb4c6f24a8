"""The Help menu, and the explanation that the plot's legend gives on hover."""

from html import escape
from importlib.resources import files

from PySide6.QtCore import QEvent, QObject, Qt, qVersion
from PySide6.QtGui import QAction, QHelpEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QMessageBox, QToolTip

from engine.version import VERSION
from gui.i18n import tr
from gui.lab import Lab
from gui.panels.glossary import explained
from gui.panels.help_sheet import HelpSheet
from gui.panels.plot_view import PlotView
from gui.panels.widgets import action


def application_icon() -> QIcon:
    return QIcon(str(files("assets") / "icon.svg"))


class HelpCommands(QObject):
    def __init__(self, lab: Lab, window: QMainWindow, plot: PlotView) -> None:
        super().__init__(window)
        self._lab, self._window, self._plot = lab, window, plot
        self.sheet = action(self, tr("&How to use the lab"), self._show_sheet, keys="?; F1")
        self.about = action(self, tr("&About SVM Lab"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        plot.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return False
        plot = self._plot
        place = plot.plot.to_frame(plot.to_figure(event.pos().toPointF()))
        if place.y() <= plot.plot.area.bottom():
            return False
        QToolTip.showText(event.globalPos(), explained(["α", tr("margin"), tr("slack")]), plot)
        return True

    def _show_sheet(self) -> None:
        for earlier in self._window.findChildren(HelpSheet):
            earlier.close()
        HelpSheet(self._window, self._lab.view.theme.value).show()

    def _show_about(self) -> None:
        paragraphs = (
            tr("A lab for teaching and learning support vector machines."),
            tr(
                "The street, noisy, logistic and circles examples follow the course "
                "AI Engineering from Scratch, by Rohit Ghumare (MIT licence)."
            ),
            tr("Made with Qt {version} and PySide6, under the LGPL.").format(version=qVersion()),
            tr("The desktop application has its libraries' licences in its “licences” folder."),
        )
        box = QMessageBox(self._window)
        box.setWindowTitle(self.about.iconText())
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setIconPixmap(application_icon().pixmap(72, 72))
        box.setText(
            f"<h3>SVM Lab {VERSION}</h3>" + "".join(f"<p>{escape(each)}</p>" for each in paragraphs)
        )
        box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
        box.open()
