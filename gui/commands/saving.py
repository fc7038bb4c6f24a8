"""Save and Save As."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from engine.files.scene_file import save_scene
from engine.refusal import Refusal
from gui.commands.dialogs import ask_save_path, write_with_suffix
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.widgets import action
from gui.state.errands import Errands
from gui.state.preferences import last_folder, remember_file
from gui.state.sources import SCENE_SUFFIX

Then = Callable[[], object] | None


class SaveCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget, banner: Banner) -> None:
        super().__init__(window)
        self._lab, self._window, self._banner = lab, window, banner
        self._complaint = ""
        self.errands = Errands("save")
        self.save = action(
            self,
            tr("&Save"),
            self._save,
            tip=tr("Save the scene. An imported table is never written over."),
            keys=QKeySequence.StandardKey.Save,
        )
        self.save_as = action(self, tr("Save &as…"), self.ask_file, keys="Ctrl+Shift+S")

    def ask_file(self, then: Then = None) -> None:
        origin = self._lab.document.origin
        beside = origin.path or (origin.table and origin.table.file)
        folder = beside.parent if beside else last_folder()
        suggested = folder / (Path(origin.name).stem + SCENE_SUFFIX)
        chosen = partial(self.save_to, then=then)
        ask_save_path(self._window, tr("Save the scene"), tr("Scenes"), suggested, chosen)

    def save_to(self, path: Path, then: Then = None) -> None:
        write_with_suffix(self._window, path, SCENE_SUFFIX, partial(self._write, then=then))

    def _save(self) -> None:
        if path := self._lab.document.origin.path:
            self._write(path)
        else:
            self.ask_file()

    def _write(self, path: Path, then: Then = None) -> None:
        lab = self._lab
        scene, origin = lab.document.scene, lab.document.origin

        def saved(_: None) -> None:
            lab.document.mark_saved(scene, path, origin)
            remember_file(path)
            lab.told.emit(tr("Saved {name}").format(name=path.name))
            if self._banner.message.text() == self._complaint:
                self._banner.hide()
            if then:
                then()

        self.errands.run(partial(save_scene, path, scene, lab.view.display), saved, self._complain)

    def _complain(self, refusal: Refusal) -> None:
        text = tr("The scene was not saved. {cause}").format(cause=explain(refusal))
        self._banner.say(text, tr("Save elsewhere…"), self.ask_file)
        self._complaint = self._banner.message.text()
