"""The File menu's part in a window's life: what it opens on, and what it keeps when it closes."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMainWindow

from engine.edits import with_settings
from engine.examples import OPENING_EXAMPLE
from engine.files.opening import Ambiguous
from engine.scene import Scene
from gui.commands.dialogs import ask
from gui.commands.opening import OpenCommands, origin_of
from gui.commands.recovery import RecoveryCommands
from gui.commands.saving import SaveCommands
from gui.i18n import listed, tr
from gui.lab import Lab
from gui.launch import Launch
from gui.panels.banner import Banner
from gui.state.origin import Origin
from gui.state.sources import Source
from gui.state.worker import wait_until_idle


def first_origin(launch: Launch) -> Origin:
    if isinstance(launch.source, Ambiguous):
        empty = Origin.of(tr("Untitled"), with_settings(Scene.of(), **launch.model))
        return replace(empty, table=Source.of(launch.path) if launch.path else None)
    if launch.path:
        return origin_of(Source.of(launch.path), launch.source)
    name = Path(launch.lesson).stem if launch.lesson else launch.example or OPENING_EXAMPLE
    return Origin.of(name, launch.source.scene)


class FileCommands(QObject):
    def __init__(self, lab: Lab, window: QMainWindow, banner: Banner) -> None:
        super().__init__(window)
        self._lab, self._window = lab, window
        self._may_lose_work = False
        self.opening = OpenCommands(lab, window, banner)
        self.saving = SaveCommands(lab, window, banner)
        self.recovery = RecoveryCommands(lab, window, banner)

    def begin(self, launch: Launch) -> None:
        """Called once, when the first window is on screen."""
        if launch.path is None:
            self.recovery.greet(may_open=not (launch.example or launch.lesson or launch.model))
            return
        source = replace(Source.of(launch.path), model=launch.model)
        if isinstance(launch.source, Ambiguous):
            self.opening.chooser_closed.connect(
                self._offer_unsaved_work, Qt.ConnectionType.SingleShotConnection
            )
            self.opening.ask_about(source, launch.source)
        else:
            self.opening.announce(source, launch.source)
            self._offer_unsaved_work()

    def hand_over(self) -> None:
        """Another window will go on with this lab, so closing this one loses nothing."""
        self._may_lose_work = True

    def check_files(self) -> None:
        """A moved folder or a network drive sends no notice."""
        if not self._may_lose_work:
            self._lab.autosave.check_files()

    def may_close(self) -> bool:
        """If not, it asks the user, and may then close the window after all."""
        if self._may_lose_work or self._lab.autosave.killed:
            return True
        wait_until_idle(self.saving)
        at_risk = self._lab.autosave.flush()
        if at_risk:
            self._ask_before_closing(at_risk)
        return not at_risk

    def _offer_unsaved_work(self) -> None:
        self.recovery.greet(may_open=False)

    def _ask_before_closing(self, at_risk: list[Origin]) -> None:
        names = listed(origin.name for origin in at_risk)
        text = tr("Autosave is failing. If you close now, this unsaved work is lost: {names}.")
        answers = {tr("Close without saving"): self._close_anyway}
        if self._lab.document.owner in at_risk:
            answers = {tr("Save as…"): lambda: self.saving.ask_file(self._window.close), **answers}
        else:
            text += " " + tr("Undo goes back to it.")
        ask(self._window, text.format(names=names), answers)

    def _close_anyway(self) -> None:
        self._may_lose_work = True
        self._window.close()
