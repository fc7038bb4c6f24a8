"""What can be done to the slides. Each change is one undo step."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject

from engine.display import Display
from engine.lecture import Figure, Kind, Lecture, Slide
from gui.i18n import tr
from gui.lab import Lab
from gui.views.registry import VIEWS


class SlideEditor(QObject):
    def __init__(self, lab: Lab, parent: QObject) -> None:
        super().__init__(parent)
        self._lab, self._document = lab, lab.document
        self._origin, self._given_view = lab.document.origin, lab.view.view.value
        """The view that was open when this scene arrived, or when a slide was last added."""
        self._is_new_scene = False
        lab.document.stepped.connect(self._follow_origin)

    @property
    def lecture(self) -> Lecture:
        return self._document.lecture

    @property
    def has_changes(self) -> bool:
        """Whether updating the current slide would make it look different."""
        slide, now = self._document.slide, self._lab.view.display
        if slide is None:
            return False
        kept = slide.display
        # What a slide leaves to the default is whatever recalling it gave.
        now = replace(
            now,
            view_range=kept.view_range and now.view_range,
            layers=None if kept.layers is None else now.layers,
            selection=kept.selection,
        )
        if slide.figure != "view":
            now = replace(now, view=kept.view, options=kept.options)
        return now != kept or self._document.scene != slide.scene

    def add(self, *, with_view: bool = False) -> None:
        """After the current slide, or else at the end."""
        lecture = self.lecture
        index = len(lecture.slides) if lecture.current is None else lecture.current + 1
        figure = "view" if with_view else self._likely_figure(lecture.slides[:index])
        slide = Slide(self._document.scene, self._display(), figure)
        with self._lab.warning_if_refused():
            added = replace(lecture.inserted(index, [slide]), current=index)
            self._document.edit_lecture(tr("Add slide"), added)
            self._given_view, self._is_new_scene = self._lab.view.view.value, False
            self._lab.told.emit(tr("Added slide {k}").format(k=index + 1))

    def update(self) -> None:
        self._change(tr("Update slide"), scene=self._document.scene, display=self._display())

    def show_figure(self, figure: Figure) -> None:
        """For a view, the slide takes the one that is open, and keeps all else."""
        if slide := self._document.slide:
            display, now = slide.display, self._display()
            if figure == "view":
                display = replace(
                    display, view=now.view, options=now.options, selection=now.selection
                )
            self._change(tr("Change what the slide shows"), figure=figure, display=display)

    def set_kind(self, kind: Kind) -> None:
        """A title slide has room for the plot alone."""
        self.edit(kind=kind, **({"figure": "plot"} if kind == "title" else {}))

    def hide_fit(self, hidden: bool) -> None:
        """On screen, where all else stays as it is, and on the current slide if there is one."""
        lecture, slide = self.lecture, self._document.slide
        if lecture.current is not None and slide:
            slide = replace(slide, display=replace(slide.display, hide_fit=hidden))
            lecture = lecture.replaced(lecture.current, slide)
        shown = Slide(self._document.scene, replace(self._display(), hide_fit=hidden))
        self._document.recall(tr("Edit slide"), shown, lecture)

    def edit(self, **changes: Any) -> None:
        self._change(tr("Edit slide"), **changes)

    def type_in(self, field: str, text: str) -> None:
        self._change(tr("Edit slide"), typing=field, **{field: text})

    def move(self, index: int, to: int) -> None:
        if 0 <= to < len(self.lecture.slides):
            self._document.edit_lecture(tr("Move slide"), self.lecture.moved(index, to))

    def duplicate(self, index: int) -> None:
        with self._lab.warning_if_refused():
            lecture = self.lecture.inserted(index + 1, [self.lecture.slides[index]])
            lecture = replace(lecture, current=index + 1) if lecture.current == index else lecture
            self._document.edit_lecture(tr("Duplicate slide"), lecture)

    def delete(self, index: int) -> None:
        """A neighbour takes its place on screen, unless there is other work there."""
        name, lecture = tr("Delete slide"), self.lecture.without(index)
        if index == self.lecture.current and lecture.slides and not self.has_changes:
            self._recall(name, lecture, min(index, len(lecture.slides) - 1))
        else:
            self._document.edit_lecture(name, lecture)

    def join(self, index: int) -> None:
        with self._lab.warning_if_refused():
            self._recall(tr("Join slides"), self._document.whole_lecture().joined(index), index)

    def split(self, index: int) -> None:
        with self._lab.warning_if_refused():
            self._recall(tr("Split slide"), self._document.whole_lecture().split(index), index)

    def bring_back(self, work: Slide) -> None:
        self._document.recall(tr("Bring back work"), work, self._document.whole_lecture())

    def clear_aside(self) -> None:
        self._document.edit_lecture(tr("Clear the work set aside"), replace(self.lecture, aside=()))

    def _recall(self, name: str, lecture: Lecture, index: int) -> None:
        self._document.recall(name, lecture.slides[index], replace(lecture, current=index))

    def _change(self, name: str, typing: str | None = None, **changes: Any) -> None:
        index, slide = self.lecture.current, self._document.slide
        if index is not None and slide:
            with self._lab.warning_if_refused():
                lecture = self.lecture.replaced(index, replace(slide, **changes))
                self._document.edit_lecture(name, lecture, typing=typing)

    def _display(self) -> Display:
        view = self._lab.view
        rows = view.selection.value if VIEWS[view.view.value].uses_place else ()
        return replace(view.display, selection=tuple(map(int, rows)))

    def _likely_figure(self, earlier: tuple[Slide, ...]) -> Figure:
        """Some view is always open. It goes on the slide if it was chosen for this one."""
        view, last = self._lab.view, earlier[-1] if earlier else None
        if view.vary.value or view.before.value:
            return "plot"
        if self._lab.views.in_sight not in ("", self._given_view):
            return "view"
        # More slides of the same scene go on as they began.
        goes_on = last and last.display.view == view.view.value and not self._is_new_scene
        return last.figure if last and goes_on else "plot"

    def _follow_origin(self) -> None:
        if (origin := self._document.origin) is not self._origin:
            self._origin, self._given_view = origin, self._lab.view.view.value
            slide = self._document.slide
            self._is_new_scene = slide is None or slide.scene is not origin.opened
