"""How long each export takes, and how long it holds the window's thread at a stretch."""

from functools import partial

from PySide6.QtWidgets import QApplication

from engine.display import Display
from engine.refusal import carry_on
from gui.export.request import Request
from gui.export.saving import save
from gui.export.style import Shape, Style
from gui.export.subject import Subject
from gui.state.worker import Worker, shut_down, wait_until_idle
from tests.benchmarks.features import print_table
from tests.benchmarks.holding import timed

EXPORTS = {
    "plot.png": Request(),
    "8K.png": Request(style=Style(Shape(7680, 4320))),
    "plot.svg": Request(),
    "plot.pdf": Request(),
    "rounds.gif": Request("rounds"),
    "deck.pptx": Request(),
    "points.csv": Request(),
}


def exports(scene, folder):
    worker, subject = Worker("export", QApplication.instance()), Subject(scene, Display())
    subject.question(carry_on)
    for name, request in EXPORTS.items():
        start = partial(
            worker.enqueue, partial(save, folder / name, subject, request), lambda _: None
        )
        seconds, hold = timed(start, lambda: wait_until_idle(worker, seconds=0))
        assert (folder / name).exists()
        yield name, f"{1000 * seconds:.0f} ({1000 * hold:.0f})"
    shut_down(worker)


def main():
    print_table("Export: ms until done (longest hold)", exports)
