"""Save and Save As."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from engine.files.overwriting import digest_of, unused_name
from engine.files.scene_file import save_scene
from engine.refusal import Checkpoint, Refusal
from gui.commands.dialogs import ask, ask_save_path, write_with_suffix
from gui.i18n import explain, tr
from gui.lab import Lab
from gui.panels.banner import Banner
from gui.panels.widgets import action
from gui.state.origin import Origin
from gui.state.preferences import last_folder, remember_file
from gui.state.sources import SCENE_SUFFIX
from gui.state.worker import Worker

Then = Callable[[], object] | None
LONGEST_NAME = 60


class SaveCommands(QObject):
    def __init__(self, lab: Lab, window: QWidget, banner: Banner) -> None:
        super().__init__(window)
        self._lab, self._window, self._banner = lab, window, banner
        self._complaint = ""
        self._worker = Worker("save", self, must_finish=True)
        self.save = action(
            self,
            tr("&Save"),
            self._save,
            tip=tr("Save the scene and its slides. An imported table is never written over."),
            keys=QKeySequence.StandardKey.Save,
        )
        self.save_as = action(self, tr("Save &as…"), self.ask_file, keys="Ctrl+Shift+S")

    def ask_file(self, then: Then = None, *, beside_own: bool = False) -> None:
        """With `beside_own`, the suggested name is one that no file has yet."""
        owner, slides = self._lab.document.owner, self._lab.document.lecture.slides
        beside = owner.path or (owner.table and owner.table.file)
        folder = beside.parent if beside else last_folder()
        # A new lecture is more than the example that it began with.
        title = " ".join(re.findall(r"[\w-]+", slides[0].title)) if slides else ""
        stem = title[:LONGEST_NAME] if title and not owner.path else Path(owner.name).stem
        suggested = folder / (stem + SCENE_SUFFIX)
        suggested = unused_name(suggested) if beside_own else suggested
        chosen = partial(self.save_to, then=then)
        heading = tr("Save the lecture") if slides else tr("Save the scene")
        ask_save_path(self._window, heading, tr("Scenes"), suggested, chosen)

    def save_to(self, path: Path, then: Then = None) -> None:
        write_with_suffix(self._window, path, SCENE_SUFFIX, partial(self._write, then=then))

    def _save(self) -> None:
        if path := self._lab.document.owner.path:
            self._write(path, if_unchanged=True)
        else:
            self.ask_file()

    def _write(self, path: Path, then: Then = None, *, if_unchanged: bool = False) -> None:
        lab, document = self._lab, self._lab.document
        owner, scene, whole = document.owner, document.scene, document.whole_lecture()
        content = scene, lab.view.display, document.lecture

        def write(checkpoint: Checkpoint) -> bool:
            # The digest is read and set on this thread, since saves may queue up.
            if if_unchanged and path.exists() and digest_of(path, owner.digest) != owner.digest:
                return False
            owner.digest = save_scene(path, *content)
            return True

        def finished(written: bool) -> None:
            if not written:
                self._ask_about_newer(path, owner)
                return
            document.mark_saved(owner, path, scene, whole)
            remember_file(path)
            lab.told.emit(tr("Saved {name}").format(name=path.name))
            if self._banner.message.text() == self._complaint:
                self._banner.hide()
            if then:
                then()

        self._worker.enqueue(write, finished, self._complain)

    def _ask_about_newer(self, path: Path, owner: Origin) -> None:
        document = self._lab.document
        document.mark_unsaved(owner)
        text = tr("{name} has changed on disk since you opened it, so it was not saved over.")
        text = text.format(name=path.name)
        if owner is not document.owner:
            self._banner.say(text)
            return
        answers = {tr("Save as…"): partial(self.ask_file, beside_own=True)}
        ask(self._window, text, answers | {tr("Replace it"): partial(self._write, path)})

    def _complain(self, refusal: Refusal) -> None:
        text = tr("The scene was not saved. {cause}").format(cause=explain(refusal))
        self._banner.say(text, tr("Save elsewhere…"), self.ask_file)
        self._complaint = self._banner.message.text()
