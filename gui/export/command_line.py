"""`svm-lab export`: the window's exports, with no window."""

import re
from argparse import Namespace
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.files.scene_file import Opened
from engine.refusal import Refusal, carry_on
from gui.export.causes import ExportCause
from gui.export.file_names import existing_series
from gui.export.request import Request
from gui.export.saving import save
from gui.export.style import SHAPES, Shape, Style
from gui.export.subject import Subject
from gui.views.registry import VIEWS


def request_of(arguments: Namespace) -> Request:
    """Refuses whatever can be refused before a file is read."""
    request = Request(
        view=arguments.view,
        layout=arguments.layout,
        style=Style(_shape(arguments.size), arguments.theme, arguments.text_size),
        title=arguments.title,
        legend=arguments.legend,
        table=arguments.table,
        deck_views=arguments.deck_views,
        share_imported=arguments.embed_scene,
    )
    source, output = arguments.file, arguments.output
    request.check(output)
    # An export keeps two columns of a data file, and a PNG may keep none of its points.
    if source and output.suffix.lower() != ".svmlab" and _same_file(source, output):
        raise Refusal(ExportCause.OVERWRITES_SOURCE, name=output.name)
    return request


def options_of(settings: Iterable[str], request: Request) -> dict[str, Any]:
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
        if view not in (request.view, *request.deck_views):
            raise Refusal(ExportCause.OTHER_VIEWS_OPTION, name=name, view=view)
        options[name] = option.allowed(value)
        if options[name] != value:
            raise Refusal(ExportCause.BAD_OPTION, name=name, value=text, choices=option.choices)
    return options


def export_scene(
    opened: Opened,
    path: Path,
    request: Request,
    options: Mapping[str, Any],
    round_number: int | None,
) -> list[Path]:
    """Returns what is left of an earlier series: nobody was asked, so nothing is deleted."""
    subject = Subject(opened.scene, replace(opened.display, options=options))
    if path.suffix.lower() != ".svmlab":  # the one format for a scene with no answer
        solution = subject.solved(carry_on)
        if solution.fit is None:
            raise solution.refusal or AssertionError
        if round_number is not None:
            last = len(solution.fit.rounds)
            if not 1 <= round_number <= last:
                raise Refusal(ExportCause.NO_SUCH_ROUND, value=round_number, last=last)
            subject.display = replace(subject.display, round=round_number - 1)
    earlier = existing_series(path) if request.layout == "files" else []
    written = save(path, subject, request)
    return [each for each in earlier if each not in written]


def _value(text: str) -> bool | float | str:
    try:
        return float(text)
    except ValueError:
        return {"true": True, "false": False}.get(text.lower(), text)


def _shape(size: str) -> Shape:
    if pixels := re.fullmatch(r"(\d{1,12})[xX×](\d{1,12})", size):
        return Shape(*map(int, pixels.groups()))
    if size not in SHAPES:
        raise Refusal(ExportCause.UNKNOWN_SIZE, name=size, choices=", ".join(SHAPES))
    return SHAPES[size]


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False
