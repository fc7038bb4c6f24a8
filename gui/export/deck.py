"""The one deck writer: the slides of a lecture, a lesson or a scene, as PowerPoint or PDF."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from engine.files.atomic import writing
from engine.lecture import Slide
from engine.refusal import Checkpoint, Refusal, carry_on
from gui.export.causes import ExportCause
from gui.export.request import Request
from gui.export.scene_slides import scene_slides
from gui.export.slide_layout import SlidePage
from gui.export.slide_pages import slide_page
from gui.export.style import DEFAULT_STYLE, Style
from gui.export.subject import Subject
from gui.export.words import writable


class Deck:
    """Exactly the subject's slides or, if it has none, a deck about its scene."""

    def __init__(self, subject: Subject, request: Request, checkpoint: Checkpoint) -> None:
        self._subject, self._request, self._checkpoint = subject, request, checkpoint
        self._slides: Sequence[Slide | SlidePage]
        if subject.slides:
            self._slides = [s for s in subject.slides if not request.handout or s.kind != "answer"]
        else:
            self._slides = list(scene_slides(subject, request, checkpoint))
        if not self._slides:
            raise Refusal(ExportCause.ONLY_ANSWERS)

    def __len__(self) -> int:
        return len(self._slides)

    def __iter__(self) -> Iterator[tuple[SlidePage, Subject]]:
        """Each page with what it shows. They are solved one at a time, so memory stays flat."""
        request, subject = self._request, self._subject
        for number, slide in enumerate(self._slides):
            self._checkpoint()
            if isinstance(slide, Slide):
                # From cold, or a slide's count of SMO steps would depend on the slide before.
                subject = Subject(slide.scene, slide.display)
                page = slide_page(slide, self._checkpoint, subject)
            else:
                page = slide
            if number == 0 and request.title is not None:
                page = replace(page, title=writable(request.title))
            figure = replace(page.figure, legend=page.figure.legend and request.legend)
            yield replace(page, figure=figure, notes="" if request.handout else page.notes), subject


def write_deck(
    path: Path,
    pages: Iterable[SlidePage],
    style: Style = DEFAULT_STYLE,
    checkpoint: Checkpoint = carry_on,
) -> None:
    """Write a .pptx or else a PDF. It may be called from a worker."""
    with writing(path) as file:
        if path.suffix.lower() == ".pptx":
            from gui.export.powerpoint import write_pptx

            write_pptx(file, pages, style, checkpoint)
        else:
            from gui.export.pdf_deck import write_pdf_deck

            write_pdf_deck(file, pages, style, checkpoint)
        checkpoint()  # a cancel may have come while the finished pages were packed
