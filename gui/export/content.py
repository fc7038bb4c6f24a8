"""The pages, frames and tables that answer a request. They are values, so a worker makes them."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.compare import solve_scene
from engine.files import table_export
from engine.files.points_table import points_table
from engine.refusal import Checkpoint, Refusal
from engine.table import Table
from gui.export.causes import ExportCause
from gui.export.gif import Frame
from gui.export.python_code import code_of
from gui.export.request import CODE, DRAG, PLOT, SIDE_BY_SIDE, WITH_TABLE, Request
from gui.export.subject import Subject
from gui.figures.model_line import model_line
from gui.figures.panels import Panels, as_page
from gui.figures.plot import Picture
from gui.figures.table_drawing import TableDrawing
from gui.views.lesson_marks import with_marks
from gui.views.registry import VIEWS, plot_picture
from gui.views.rounds import each_round, round_panels, with_rounds_table
from gui.views.side_by_side import before_and_after, before_picture
from gui.views.view import Question, Report

ROUND_MS = 1500
LAST_FRAME_MS = 2500
DRAG_FRAME_MS = (30, 400)
"""Browsers slow down quicker frames, and a rest of the hand need not be waited out."""
TABLE_TEXT = {
    "": table_export.to_tsv,
    ".csv": table_export.to_csv,
    ".md": table_export.to_markdown,
    ".tex": table_export.to_latex,
}


def page_of(subject: Subject, request: Request, checkpoint: Checkpoint) -> Panels:
    question = subject.question(checkpoint)
    if request.layout == "panels":
        page = round_panels(_answered(question))
    elif request.view == PLOT and subject.display.vary:
        page = _with_its_table(subject.report(SIDE_BY_SIDE, checkpoint))
    elif request.view == PLOT:
        picture = subject.annotate(plot_picture(question, subject.open_view, checkpoint))
        if before := subject.display.before:
            earlier = solve_scene(before.shown(subject.scene), None, checkpoint)
            page = before_and_after(before_picture(before, earlier, picture), picture)
        else:
            page = with_rounds_table(picture, question)
    else:
        report = subject.report(request.view, checkpoint)
        page = as_page(report.drawing) if request.view in WITH_TABLE else _with_its_table(report)
    return _as_asked(_with_marks(_naming_model(page, subject), subject), request)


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


def text_of(
    subject: Subject,
    request: Request,
    suffix: str,
    checkpoint: Checkpoint,
    most_rows: int | None = None,
) -> str:
    """A table, a worked solution or code. With no suffix, cells parted by tabs."""
    if suffix in CODE:
        return code_of(subject.question(checkpoint), suffix, request.title, request.legend)
    view = request.view
    if suffix in (".md", ".tex") and view != PLOT:
        as_text = subject.report(view, checkpoint).as_text
        if as_text:
            return as_text(suffix)
    table = table_of(subject, view, suffix, checkpoint)
    if most_rows is None or table.row_count <= most_rows:
        return TABLE_TEXT[suffix](table)
    return TABLE_TEXT[suffix](table.take(slice(most_rows))) + "…"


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
        view = VIEWS[request.view]
        assert view.frames
        for drawing in view.frames(_answered(subject.question(checkpoint)), checkpoint):
            yield Frame(_as_asked(_naming_model(as_page(drawing), subject), request), view.frame_ms)


def _drag_frames(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[Frame]:
    if not subject.drag:
        raise Refusal(ExportCause.NO_DRAG)
    shown = Subject(subject.scene, subject.display)
    (shortest, longest), moments = DRAG_FRAME_MS, subject.drag
    for moment, following in zip(moments, (*moments[1:], moments[-1]), strict=True):
        shown = Subject(moment.scene, subject.display, solution=shown.solution)
        question = shown.question(checkpoint)
        page = _as_asked(with_rounds_table(question.picture(), question), request)
        milliseconds = round(1000 * (following.seconds - moment.seconds), -1)
        yield Frame(page, int(min(max(milliseconds, shortest), longest)))


def _with_its_table(report: Report) -> Panels:
    return replace(
        as_page(report.drawing), table=TableDrawing(table=report.readable or report.table)
    )


def _naming_model(page: Panels, subject: Subject) -> Panels:
    return replace(page, subtitle=page.subtitle or model_line(subject.scene.settings))


def _with_marks(page: Panels, subject: Subject) -> Panels:
    """What a lesson's step draws on a plot, or hides, it does on each plot of the page."""
    title, panels = page.title, []
    for panel in page.panels:
        if isinstance(panel.drawing, Picture):
            picture = with_marks(replace(panel.drawing, title=title), subject.display)
            title = picture.title
            panel = replace(panel, drawing=replace(picture, title=""))
            if subject.display.hide_fit:
                panel = replace(panel, caption="", detail="")
        panels.append(panel)
    page = replace(page, title=title, panels=tuple(panels))
    return replace(page, table=None, legend=False) if subject.display.hide_fit else page


def _answered(question: Question) -> Question:
    if refusal := question.comparison.refusal:
        raise refusal
    return question


def _as_asked(page: Panels, request: Request) -> Panels:
    return replace(
        page,
        title=page.title if request.title is None else request.title,
        legend=request.legend and page.legend,
        table=page.table if request.shows_table or not page.panels else None,
    )
