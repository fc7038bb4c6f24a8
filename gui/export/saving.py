"""Writes what a request asks for, in the format that the file's extension names."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from operator import length_hint
from pathlib import Path
from typing import BinaryIO, TypeAlias, TypeVar

from engine.files.atomic import writing
from engine.files.scene_file import save_scene
from engine.files.table_export import save_table
from engine.refusal import Checkpoint, carry_on
from gui.export.content import frames_of, page_of, round_pages, table_of
from gui.export.deck import write_deck
from gui.export.file_names import series_paths
from gui.export.gif import write_gif
from gui.export.pdf import write_pdf
from gui.export.png import rasterised, write_png
from gui.export.request import DRAG, TABLES, Request
from gui.export.scene_slides import scene_slides
from gui.export.subject import Subject
from gui.export.svg import write_svg
from gui.figures.panels import Panels

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], object]
"""Told how many pages or frames are done, and out of how many: 0 if that is not known."""


def save(
    path: Path,
    subject: Subject,
    request: Request,
    checkpoint: Checkpoint = carry_on,
    progress: Progress = lambda done, total: None,
) -> list[Path]:
    """Returns the files written. If it is refused or cancelled there are none."""
    suffix = path.suffix.lower()
    if suffix == ".svmlab":
        save_scene(path, subject.scene, subject.display)
    elif suffix in TABLES:
        table = table_of(subject, request.view, suffix, checkpoint)
        checkpoint()
        save_table(path, table)
    elif suffix == ".pptx" or request.layout == "deck":
        slides = list(scene_slides(subject, request, checkpoint))
        if suffix == ".pdf":  # printed, the notes would move the axes from round to round
            slides = [replace(slide, notes="") for slide in slides]
        write_deck(path, with_progress(slides, progress), request.style, checkpoint)
    elif suffix == ".gif":
        frames = frames_of(subject, request, checkpoint)
        total = len(subject.drag) if request.view == DRAG else 0
        with writing(path) as file:
            write_gif(file, with_progress(frames, progress, total), request.style, checkpoint)
    else:
        if request.layout == "files":
            pages = round_pages(subject, request, checkpoint)
            paths = series_paths(path, len(pages))
        else:
            pages, paths = [page_of(subject, request, checkpoint)], [path]
        with ExitStack() as all_or_none:
            for page, each in zip(with_progress(pages, progress), paths, strict=True):
                file = all_or_none.enter_context(writing(each))
                _write_picture(file, suffix, page, subject, request, checkpoint)
                checkpoint()
        return paths
    return [path]


def _write_picture(
    file: BinaryIO,
    suffix: str,
    page: Panels,
    subject: Subject,
    request: Request,
    checkpoint: Checkpoint,
) -> None:
    if suffix == ".svg":
        write_svg(file, page, request.style, checkpoint)
    elif suffix == ".pdf":
        write_pdf(file, [page], request.style, checkpoint)
    else:
        pixels = rasterised(page, request.style, checkpoint)
        write_png(file, pixels, request.style, subject.scene_for_png(request.share_imported))


def with_progress(items: Iterable[T], progress: Progress, total: int = 0) -> Iterator[T]:
    total = length_hint(items, total)
    for done, item in enumerate(items):
        progress(done, total)
        yield item
