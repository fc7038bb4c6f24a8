"""The line under the window: what the mouse does now, and how many points there are."""

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from gui.i18n import counted, tr
from gui.lab import Lab
from gui.panels.import_text import columns_text
from gui.panels.short_text import ShortText
from gui.panels.widgets import control_key, describe, plain_label
from gui.tools.gestures import ROUND_TOOLS

REMARK_MS = 6000
WIDEST_COLUMNS = 620


class StatusBar(QStatusBar):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self._lab = lab
        self.setSizeGripEnabled(False)
        self.setContentsMargins(10, 0, 10, 0)
        self.hint, self.count = ShortText(13, 12), plain_label()
        self.working = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.working.setFixedSize(110, 10)
        describe(self.working, tr("Solving…"), tr("Solving…"))
        self.addWidget(self.hint, 1)
        self.columns = ShortText(13, 11)
        self.columns.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.columns.setMaximumWidth(WIDEST_COLUMNS)
        self.addPermanentWidget(self.working)
        self.addPermanentWidget(self.columns)
        self.addPermanentWidget(self.count)
        view = lab.view
        lab.document.restructured.connect(self._show_state)
        lab.document.lecture_changed.connect(self._show_state)
        for watched in (view.selection, view.tool, view.layers):
            watched.changed.connect(self._show_state)
        lab.live.changed.connect(self._show_work)
        lab.told.connect(self._remark)
        self.messageChanged.connect(self._make_way)
        lab.document.replaced.connect(self._show_columns)
        self._show_state()
        self._show_work()
        self._show_columns()

    def _show_columns(self) -> None:
        text = columns_text(self._lab.document.origin)
        self.columns.say(f"{text} ·" if text else "")
        self.columns.updateGeometry()

    def _remark(self, text: str) -> None:
        self.showMessage(f"  {text}", REMARK_MS)

    def _make_way(self, message: str) -> None:
        """Qt does this only once the window is on screen, which is too late at launch."""
        self.hint.setHidden(bool(message))

    def _show_work(self) -> None:
        live = self._lab.live
        self.working.setVisible(live.solving and live.solution_lags)

    def _show_state(self) -> None:
        view, scene = self._lab.view, self._lab.document.scene
        count = counted(scene.size, tr("{n} point"), tr("{n} points"))
        if selected := len(view.selection.value):
            count = tr("{points}, {n:,} selected").format(points=count, n=selected)
        if (index := (lecture := self._lab.document.lecture).current) is not None:
            count += " · " + tr("slide {k} of {n}").format(k=index + 1, n=len(lecture.slides))
        self.count.setText(count)
        match view.tool.value:
            case "brush":
                label = view.brush_label.value
                hint = tr("Drag to spray class {name} · right-drag for class {other}").format(
                    name=scene.class_name(label), other=scene.class_name(-label)
                )
            case "erase":
                hint = tr("Click or drag to erase · [ and ] change the size")
            case "note":
                hint = tr("Click a point or a place to add a note · drag a note to move it")
            case "outlier":
                hint = tr("Click to plant an outlier · drag any point")
            case _:
                hint = tr(
                    "Click to place a point · right-click for the other class · drag any point"
                )
        if "grid" in view.layers.value and view.tool.value not in ROUND_TOOLS:
            hint += " · " + tr("hold {key} to leave the grid").format(key=control_key())
        self.hint.say(hint)
