"""The Examples menu: the built-in scenes and the generator."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QWidget

from engine.examples import EXAMPLES, example
from engine.generators import SHAPES, generate
from engine.scene import MAX_POINTS, Recipe
from gui.commands.scene import LARGEST_SEED
from gui.i18n import labelled, tr
from gui.lab import Lab
from gui.panels.forms import Form
from gui.panels.widgets import action
from gui.state.origin import Origin
from gui.state.worker import Worker


class ExampleCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self._last = Recipe("moons", 200, SHAPES["moons"].noise, seed=1)
        self.worker = Worker("generator", self)
        self.worker.refused.connect(lab.warn_of)
        # Slow points must not replace what was opened after them.
        lab.document.replaced.connect(self.worker.cancel)
        summaries = {
            "ramp": tr("ten outliers tilt the boundary"),
            "street-119": tr("two points hold the widest street"),
            "street-132": tr("a narrower street"),
            "noisy": tr("what C buys"),
            "logistic": tr("a tie with logistic regression"),
            "circles": tr("no straight line will do"),
            "unequal": tr("one class outnumbers the other"),
        }
        self.examples = {
            name: action(self, labelled(name, summaries[name]), partial(self.open_example, name))
            for name in EXAMPLES
        }
        self.generate = action(self, tr("&Generate points…"), self._ask_recipe, keys="Ctrl+G")

    def open_example(self, name: str) -> None:
        self._lab.document.open(Origin.of(name, example(name)))

    def _ask_recipe(self) -> None:
        titles = {
            "blobs": tr("Blobs"),
            "moons": tr("Moons"),
            "circles": tr("Circles"),
            "xor": tr("XOR"),
            "spirals": tr("Spirals"),
            "ramp": tr("Two clouds and ten outliers"),
            "street": tr("Empty street"),
            "noisy": tr("Noisy line"),
            "disc": tr("Disc in a ring"),
        }
        form = Form(self._window, tr("Generate points"), tr("The same seed gives the same points."))
        shape, noise = QComboBox(), QDoubleSpinBox(maximum=5, singleStep=0.05)
        for name in SHAPES:
            shape.addItem(titles[name], name)
        shape.setCurrentIndex(shape.findData(self._last.shape))
        noise.setValue(self._last.noise)
        shape.currentIndexChanged.connect(lambda: noise.setValue(SHAPES[shape.currentData()].noise))
        form.add(tr("Shape"), shape)
        size = form.add_count(tr("Points"), self._last.size, 2, MAX_POINTS)
        form.add(tr("Noise, or the street's gap"), noise)
        share = form.add_count(
            tr("Share of class +1"), round(100 * self._last.positive_share), 1, 99, "%"
        )
        seed = form.add_count(tr("Seed"), self._last.seed, 0, LARGEST_SEED)

        def start() -> None:
            name = shape.currentText()
            self._last = recipe = Recipe(
                shape.currentData(), size.value(), noise.value(), seed.value(), share.value() / 100
            )
            self.worker.cancel()
            self.worker.enqueue(
                lambda checkpoint: Origin.of(name, generate(recipe)), self._lab.document.open
            )

        form.ask(start)
