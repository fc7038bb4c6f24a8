"""`svm-lab export`: the window's exports, with no window."""

import re
from argparse import Namespace
from pathlib import Path

from engine.files.scene_file import Opened
from engine.refusal import Refusal, carry_on
from gui.export.causes import ExportCause
from gui.export.request import Request
from gui.export.saving import save
from gui.export.style import SHAPES, Shape, Style
from gui.export.subject import Subject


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


def export_scene(opened: Opened, path: Path, request: Request) -> None:
    """A scene with no answer is refused, unless it is only to be saved as a scene."""
    subject = Subject(opened.scene, opened.display)
    if path.suffix.lower() != ".svmlab" and (refusal := subject.solved(carry_on).refusal):
        raise refusal
    save(path, subject, request)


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
