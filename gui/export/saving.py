"""Writes what a request asks for, in the format that the file's extension names."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack
from operator import length_hint
from pathlib import Path
from typing import BinaryIO, TypeAlias, TypeVar

from engine.files.atomic import writing
from engine.files.scene_file import save_scene
from engine.files.table_export import save_table
from engine.refusal import Checkpoint, carry_on
from gui.export.content import frames_of, page_of, round_pages, table_of, text_of
from gui.export.deck import Deck, write_deck
from gui.export.file_names import refuse_sources, series_paths
from gui.export.gif import write_gif
from gui.export.painting import Page
from gui.export.pdf import write_pdf
from gui.export.png import rasterised, write_png
from gui.export.request import DRAG, TEXTS, Request
from gui.export.subject import Subject
from gui.export.svg import write_svg

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], object]
"""Told how many pages or frames are done, and out of how many: 0 if that is not known."""


def outputs(path: Path, subject: Subject, request: Request, checkpoint: Checkpoint) -> list[Path]:
    """The files that `save` would write."""
    if request.is_series(path):
        return series_paths(path, len(_pictures(subject, request, checkpoint)))
    return [path]


def save(
    path: Path,
    subject: Subject,
    request: Request,
    checkpoint: Checkpoint = carry_on,
    progress: Progress = lambda done, total: None,
) -> list[Path]:
    """Returns the files written. If it is refused or cancelled there are none."""
    suffix = path.suffix.lower()
    if not request.is_series(path):
        refuse_sources([path], subject.sources)
    if suffix == ".svmlab":
        save_scene(path, subject.scene, subject.display, subject.lecture)
    elif suffix == ".csv":
        table = table_of(subject, request.view, suffix, checkpoint)
        checkpoint()
        save_table(path, table)
    elif suffix in TEXTS:
        text = text_of(subject, request, suffix, checkpoint)
        checkpoint()
        with writing(path) as file:
            file.write(text.encode(errors="replace"))
    elif suffix == ".gif":
        frames = frames_of(subject, request, checkpoint)
        total = len(subject.drag) if request.view == DRAG else 0
        with writing(path) as file:
            write_gif(file, _with_progress(frames, progress, total), request.style, checkpoint)
    elif suffix == ".pptx" or (suffix, request.layout) == (".pdf", "deck"):
        pages = (page for page, _ in _with_progress(Deck(subject, request, checkpoint), progress))
        write_deck(path, pages, request.style, checkpoint)
    else:
        pictures = _pictures(subject, request, checkpoint)
        paths = series_paths(path, len(pictures)) if request.is_series(path) else [path]
        refuse_sources(paths, subject.sources)
        with ExitStack() as all_or_none:
            for (page, shown), each in zip(_with_progress(pictures, progress), paths, strict=True):
                file = all_or_none.enter_context(writing(each))
                _write_picture(file, suffix, page, shown, request, checkpoint)
                checkpoint()
        return paths
    return [path]


def _pictures(
    subject: Subject, request: Request, checkpoint: Checkpoint
) -> Deck | Collection[tuple[Page, Subject]]:
    if request.layout == "files":
        return [(page, subject) for page in round_pages(subject, request, checkpoint)]
    if request.layout in ("deck", "slide"):
        return Deck(subject, request, checkpoint)
    return [(page_of(subject, request, checkpoint), subject)]


def _write_picture(
    file: BinaryIO,
    suffix: str,
    page: Page,
    subject: Subject,
    request: Request,
    checkpoint: Checkpoint,
) -> None:
    if suffix == ".svg":
        write_svg(file, page, request.style, checkpoint)
    elif suffix == ".pdf":
        write_pdf(file, page, request.style, checkpoint)
    else:
        pixels = rasterised(page, request.style, checkpoint)
        write_png(file, pixels, request.style, subject.scene_for_png(request.share_imported))


def _with_progress(items: Iterable[T], progress: Progress, total: int = 0) -> Iterator[T]:
    total = length_hint(items, total)
    for done, item in enumerate(items):
        progress(done, total)
        yield item
