"""The line under the window: what the mouse does now, and how many points there are."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from gui.i18n import counted, tr
from gui.lab import Lab
from gui.panels.widgets import describe, plain_label

REMARK_MS = 6000


class StatusBar(QStatusBar):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self.setSizeGripEnabled(False)
        self.hint, self.count = plain_label(), plain_label()
        self.hint.setMinimumWidth(1)
        self.hint.setContentsMargins(10, 0, 0, 0)
        self.count.setContentsMargins(0, 0, 10, 0)
        self.working = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.working.setFixedSize(110, 10)
        describe(self.working, tr("Solving…"), tr("Solving…"))
        self.addWidget(self.hint, 1)
        self.addPermanentWidget(self.working)
        self.addPermanentWidget(self.count)
        view = lab.view
        for signal in (lab.document.changed, view.selection.changed, view.tool.changed):
            signal.connect(self._show_state)
        lab.live.changed.connect(self._show_work)
        lab.told.connect(self._remark)
        self._show_state()
        self._show_work()

    def _remark(self, text: str) -> None:
        self.showMessage(f"  {text}", REMARK_MS)

    def _show_work(self) -> None:
        live = self._lab.live
        self.working.setVisible(live.solving and live.solution_lags)

    def _show_state(self) -> None:
        view, scene = self._lab.view, self._lab.document.scene
        count = counted(scene.size, tr("{n} point"), tr("{n} points"))
        if selected := len(view.selection.value):
            count = tr("{points}, {n:,} selected").format(points=count, n=selected)
        self.count.setText(count)
        moving = tr("drag any point to move it · drag empty space to select · wheel to zoom")
        match view.tool.value:
            case "brush":
                label = view.brush_label.value
                hint = tr("Drag to spray class {name} · right-drag for class {other}").format(
                    name=scene.class_name(label), other=scene.class_name(-label)
                )
            case "erase":
                hint = tr("Click or drag to erase · [ and ] change the size")
            case "outlier":
                hint = tr("Click to plant an outlier") + " · " + moving
            case _:
                hint = (
                    tr("Click to place a point, right-click for the other class") + " · " + moving
                )
        self.hint.setText(hint)
