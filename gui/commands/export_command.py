"""`svm-lab export`: the window's exports, with no window."""

import math
import re
from argparse import Namespace
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.display import Display
from engine.edits import with_settings
from engine.files.opening import Opened
from engine.lecture import Lecture, Slide
from engine.lessons import load_lesson
from engine.refusal import Refusal, carry_on
from engine.vary import Vary
from gui.export.causes import ExportCause
from gui.export.file_names import existing_series, refuse_sources
from gui.export.request import PICTURES, PLOT, SIDE_BY_SIDE, TABLES, Request
from gui.export.saving import save
from gui.export.style import SHAPES, Shape, Style
from gui.export.subject import Subject
from gui.figures.switches import layer_texts
from gui.figures.viewport import FINEST_SHARE, SPAN_LIMITS, Bounds
from gui.lessons.opening import ready_to_play
from gui.lessons.slides import lesson_slides
from gui.views.registry import VIEWS


def export(
    arguments: Namespace, request: Request, opened: Opened, model: Mapping[str, Any]
) -> list[Path]:
    """`model` overrides every slide's settings. Returns what is left of an earlier series."""
    path: Path = arguments.output
    shown = _display_changes(arguments)
    sources = tuple(filter(None, (arguments.file, arguments.labels)))
    if not request.is_series(path):
        refuse_sources([path], sources)
    lecture = opened.lecture
    if arguments.lesson:
        lesson = load_lesson(arguments.lesson)
        sources = lesson.files
        if request.layout == "deck":
            lecture, model = Lecture(tuple(lesson_slides(ready_to_play(lesson, model)))), {}
    if arguments.slide is not None:
        lecture = Lecture((lecture.slide(arguments.slide),))
        if _is_plain_picture(path, request):
            request = replace(request, layout="slide")
    of_slides = bool(lecture.slides) and request.layout in ("deck", "slide")

    views = [slide.view_name for slide in lecture.slides if of_slides]
    options = _options(arguments.option, (request.view, *request.deck_views, *views))
    if of_slides:
        slides = (_overridden(slide, model, shown, options) for slide in lecture.slides)
        lecture = replace(lecture, slides=tuple(slides))
    subject = Subject(opened.scene, _changed(opened.display, shown, options), lecture, sources)
    if vary := shown.get("vary"):
        for each in lecture.slides if of_slides else [subject]:
            vary.check(each.scene.settings)
        if path.suffix.lower() in TABLES:
            request = replace(request, view=SIDE_BY_SIDE)
    # A scene with no answer can still be saved, be one slide of a deck, or be one panel.
    is_whole_deck = of_slides and request.layout == "deck"
    if not (path.suffix.lower() == ".svmlab" or is_whole_deck or subject.display.vary):
        _require_fit(subject, arguments.round)

    earlier = existing_series(path) if request.is_series(path) else []
    written = save(path, subject, request)
    return [each for each in earlier if each not in written]


def request_of(arguments: Namespace) -> Request:
    """Refuses whatever can be refused before a file is read."""
    path = arguments.output
    request = Request(
        view=arguments.view,
        layout=arguments.layout,
        style=Style(_shape(arguments.size), arguments.theme, arguments.text_size),
        title=arguments.title,
        legend=arguments.legend,
        table=arguments.table,
        deck_views=arguments.deck_views,
        share_imported=arguments.embed_scene,
        handout=arguments.handout,
    )
    suffix = path.suffix.lower()
    lecture_pdf = suffix == ".pdf" and (
        request.handout or (arguments.lesson and request.view == PLOT)
    )
    if request.layout == "single" and (suffix == ".pptx" or lecture_pdf):
        request = replace(request, layout="deck")
    request.check(path)
    shows_plot = request.view == PLOT and request.layout in ("single", "deck") and suffix != ".gif"
    if arguments.vary is not None and not shows_plot:
        raise Refusal(ExportCause.VARY_ALONE)
    return request


def _is_plain_picture(path: Path, request: Request) -> bool:
    plain = (request.view, request.layout, request.table) == (PLOT, "single", None)
    return plain and path.suffix.lower() in PICTURES


def _display_changes(arguments: Namespace) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if arguments.layers is not None:
        changes["layers"] = _layers(arguments.layers)
    if arguments.range is not None:
        changes["view_range"] = _bounds(arguments.range)
    if arguments.vary is not None:
        changes |= {"vary": Vary.parse(arguments.vary), "before": None}
    if arguments.round is not None:
        changes["round"] = max(arguments.round - 1, 0)
    return changes


def _changed(display: Display, changes: Mapping[str, Any], options: Mapping[str, Any]) -> Display:
    return replace(display, **changes, options={**display.options, **options})


def _overridden(
    slide: Slide, model: Mapping[str, Any], changes: Mapping[str, Any], options: Mapping[str, Any]
) -> Slide:
    scene = with_settings(slide.scene, **model) if model else slide.scene
    return replace(slide, scene=scene, display=_changed(slide.display, changes, options))


def _require_fit(subject: Subject, number: int | None) -> None:
    """Refuse a scene with no fit, or whose fit has no round `number`."""
    solution = subject.solved(carry_on)
    if solution.fit is None:
        raise solution.refusal or AssertionError
    last = len(solution.fit.rounds)
    if number is not None and not 1 <= number <= last:
        raise Refusal(ExportCause.NO_SUCH_ROUND, value=number, last=last)


def _options(settings: Iterable[str], views: Collection[str]) -> dict[str, Any]:
    """From NAME=VALUE. The window would take the nearest value; a script is better refused."""
    known = {
        option.name: (name, option) for name, view in VIEWS.items() for option in view.options()
    }
    options = {}
    for setting in settings:
        name, _, text = setting.partition("=")
        if name not in known:
            raise Refusal(ExportCause.UNKNOWN_OPTION, name=name, choices=", ".join(known))
        (view, option), value = known[name], _value(text)
        if view not in views:
            raise Refusal(ExportCause.OTHER_VIEWS_OPTION, name=name, view=view)
        options[name] = option.allowed(value)
        if options[name] != value:
            raise Refusal(ExportCause.BAD_OPTION, name=name, value=text, choices=option.choices)
    return options


def _value(text: str) -> bool | float | str:
    try:
        return float(text)
    except ValueError:
        return {"true": True, "false": False}.get(text.lower(), text)


def _layers(text: str) -> frozenset[str]:
    names, known = text.replace(",", " ").split(), layer_texts()
    for name in names:
        if name not in known:
            raise Refusal(ExportCause.UNKNOWN_LAYER, name=name, choices=", ".join(known))
    return frozenset(names)


def _bounds(text: str) -> Bounds:
    try:
        left, right, bottom, top = map(float, text.replace("−", "-").split(","))
    except ValueError as error:
        raise Refusal(ExportCause.BAD_RANGE, name=text) from error
    for low, high in ((left, right), (bottom, top)):
        if not -math.inf < low < high < math.inf:
            raise Refusal(ExportCause.BAD_RANGE, name=text)
        if not max(-low, high) * FINEST_SHARE + SPAN_LIMITS[0] <= high - low <= SPAN_LIMITS[1]:
            raise Refusal(ExportCause.RANGE_LIMITS, name=text)
    return left, right, bottom, top


def _shape(size: str) -> Shape:
    if pixels := re.fullmatch(r"(\d{1,12})[xX×](\d{1,12})", size):
        return Shape(*map(int, pixels.groups()))
    if size not in SHAPES:
        raise Refusal(ExportCause.UNKNOWN_SIZE, name=size, choices=", ".join(SHAPES))
    return SHAPES[size]
