"""The pages, frames and tables that answer a request. Nothing here touches a graphics item."""

from collections.abc import Iterator
from dataclasses import replace

from engine.files.points_table import points_table
from engine.refusal import Checkpoint, Refusal
from engine.table import Table
from gui.export.causes import ExportCause
from gui.export.gif import Frame
from gui.export.request import DRAG, PLOT, WITH_TABLE, Request
from gui.export.subject import Subject
from gui.figures.panels import Panels, as_page
from gui.figures.table_drawing import TableDrawing
from gui.views.pages import with_slack_lines
from gui.views.registry import VIEWS, plot_picture
from gui.views.rounds import each_round, round_panels, with_rounds_table
from gui.views.view import Question

ROUND_MS = 1500
STEP_MS = 300
LAST_FRAME_MS = 2500
DRAG_FRAME_MS = (30, 400)
"""Browsers slow down quicker frames, and a rest of the hand need not be waited out."""


def page_of(subject: Subject, request: Request, checkpoint: Checkpoint) -> Panels:
    question = subject.question(checkpoint)
    if request.layout == "panels":
        page = round_panels(_answered(question))
    elif request.view == PLOT:
        picture = subject.annotate(plot_picture(question, subject.open_view, checkpoint))
        page = with_rounds_table(picture, question)
        # A lesson that hides the fit hides the legend of its roles too.
        request = replace(request, legend=request.legend and picture.legend)
    else:
        report = subject.report(request.view, checkpoint)
        page = as_page(report.drawing)
        if request.view not in WITH_TABLE:
            page = replace(page, table=TableDrawing(table=report.readable or report.table))
    return _as_asked(page, request)


def round_pages(subject: Subject, request: Request, checkpoint: Checkpoint) -> list[Panels]:
    """They have the same axes, to the pixel."""
    rounds = each_round(_answered(subject.question(checkpoint)))
    pages = (with_rounds_table(plot_picture(each, None, checkpoint), each) for each in rounds)
    return [_as_asked(page, request) for page in pages]


def table_of(subject: Subject, view: str, suffix: str, checkpoint: Checkpoint) -> Table:
    """CSV is laid out for programs, and the other formats for people."""
    if view != PLOT:
        report = subject.report(view, checkpoint)
        return report.table if suffix == ".csv" else report.readable or report.table
    fit = subject.solved(checkpoint).fit
    return points_table(subject.scene, fit.final if fit else None)


def rows_of(table: Table, start: int, stop: int) -> Table:
    return Table(tuple(replace(c, values=c.values[start:stop]) for c in table.columns))


def frames_of(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[Frame]:
    """The last frame stays for a while before the loop starts again."""
    frames = _frames(subject, request, checkpoint)
    last = next(frames)
    for frame in frames:
        yield last
        last = frame
    yield replace(last, milliseconds=LAST_FRAME_MS)


def _frames(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[Frame]:
    if request.view == DRAG:
        yield from _drag_frames(subject, request, checkpoint)
    elif request.view in (PLOT, "rounds"):
        yield from (Frame(page, ROUND_MS) for page in round_pages(subject, request, checkpoint))
    else:
        frames = VIEWS[request.view].frames
        assert frames
        for drawing in frames(_answered(subject.question(checkpoint)), checkpoint):
            yield Frame(_as_asked(as_page(drawing), request), STEP_MS)


def _drag_frames(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[Frame]:
    if not subject.drag:
        raise Refusal(ExportCause.NO_DRAG)
    shown = Subject(subject.scene, subject.display)
    (shortest, longest), moments = DRAG_FRAME_MS, subject.drag
    for moment, following in zip(moments, (*moments[1:], moments[-1]), strict=True):
        shown = Subject(moment.scene, subject.display, solution=shown.solution)
        question = shown.question(checkpoint)
        picture = with_slack_lines(question.picture())
        page = _as_asked(with_rounds_table(picture, question), request)
        milliseconds = round(1000 * (following.seconds - moment.seconds), -1)
        yield Frame(page, int(min(max(milliseconds, shortest), longest)))


def _answered(question: Question) -> Question:
    if refusal := question.comparison.refusal:
        raise refusal
    return question


def _as_asked(page: Panels, request: Request) -> Panels:
    return replace(
        page,
        title=page.title if request.title is None else request.title,
        legend=request.legend,
        table=page.table if request.shows_table or not page.panels else None,
    )
