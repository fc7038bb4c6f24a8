"""The switches of the plot's layers: the common ones in sight, and all of them in a menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QMenu, QSizePolicy, QVBoxLayout, QWidget

from gui.figures.switches import COMMON_LAYERS, DEFAULT_LAYERS, layer_texts
from gui.i18n import tr
from gui.panels.widgets import ICON_PROPERTY, action, describe, heading, link
from gui.state.view_state import ViewState

ROW_HEIGHT = 23
KEYS = {"grid": "G"}


class LayerSwitches(QWidget):
    """It shows as many boxes as it has room for, and a rare one while that is switched on."""

    def __init__(self, view: ViewState, footer: QWidget) -> None:
        """`footer` is one more quiet button, for the last row."""
        super().__init__()
        self._view, self._footer = view, footer
        footer.setObjectName("link")
        footer.setCursor(Qt.CursorShape.PointingHandCursor)
        footer.setProperty(ICON_PROPERTY, "more")
        self.boxes: dict[str, QCheckBox] = {}
        self.switches: dict[str, QAction] = {}
        self.menu = QMenu(tr("La&yers"), self, toolTipsVisible=True)
        self._heading = heading(tr("Show"))
        self.more = link(
            tr("More layers"), tr("Every layer of the plot, the rare ones too"), "more"
        )
        self.more.setMenu(self.menu)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self._heading)
        for name, (title, tip) in layer_texts().items():
            toggle = partial(self._toggle, name)
            self.switches[name] = switch = action(
                self, title, toggle, tip=tip, keys=KEYS.get(name), checkable=True
            )
            self.menu.addAction(switch)
            self.boxes[name] = box = QCheckBox(title)
            describe(box, title, switch.toolTip())
            box.clicked.connect(switch.trigger)
            column.addWidget(box)
        column.addWidget(self.more)
        column.addWidget(footer)
        column.addStretch()
        for row in (self._heading, *self.boxes.values(), self.more, footer):
            row.setFixedHeight(ROW_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(ROW_HEIGHT)
        view.layers.changed.connect(self._show_layers)
        self._show_layers()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_layers()

    def _toggle(self, name: str) -> None:
        self._view.show_layer(name, name not in self._view.layers.value)

    def _show_layers(self) -> None:
        layers = self._view.layers.value
        wanted = [*COMMON_LAYERS, *sorted(layers - DEFAULT_LAYERS - set(COMMON_LAYERS))]
        rows = self.height() // ROW_HEIGHT
        in_sight = wanted[: max(rows - 3, 0)]
        self._footer.setVisible(rows > 1)
        self._heading.setVisible(bool(in_sight))
        self.more.setText(tr("More layers") if in_sight else tr("Layers"))
        for name, box in self.boxes.items():
            box.setChecked(name in layers)
            box.setVisible(name in in_sight)
            self.switches[name].setChecked(name in layers)
