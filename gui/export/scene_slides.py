"""The deck of a scene: the plot, hinge beside ramp, each round, the tables, and chosen views."""

from collections.abc import Iterator
from dataclasses import replace

from engine.refusal import Checkpoint
from engine.table import Table
from gui.export.content import page_of, round_pages, rows_of
from gui.export.deck import Slide
from gui.export.request import PLOT, WITH_TABLE, Request
from gui.export.subject import Subject
from gui.figures.sentences import why_stopped
from gui.i18n import labelled, listed, tr
from gui.views.registry import VIEWS

ROWS_ON_A_SLIDE = 14


def scene_slides(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[Slide]:
    plain = Request(legend=request.legend, table=False)
    rounds, compared = (subject.report(name, checkpoint).table for name in WITH_TABLE)
    fit = subject.solved(checkpoint).fit
    assert fit
    stop = why_stopped(subject.scene, fit)

    plot = page_of(subject.scene_alone(), plain, checkpoint)
    title = plot.title if request.title is None else request.title
    yield Slide(title, plot, notes=f"{plot.title}\n{_model(subject)}")
    beside = page_of(subject, replace(plain, view="compare"), checkpoint)
    is_ramp = subject.scene.settings.drop_below == 0
    title = tr("Hinge beside ramp") if is_ramp else beside.title
    yield Slide(title, beside, notes=f"{beside.title}\n{_spoken(compared)}")
    pages = round_pages(subject, replace(plain, table=True), checkpoint)
    for row, page in enumerate(pages):
        title = tr("Round {k} of {total}").format(k=row + 1, total=len(pages))
        notes = stop if page is pages[-1] else page.title
        yield Slide(title, page, notes=f"{notes}\n{_spoken(rows_of(rounds, row, row + 1))}")
    yield from _table_slides(VIEWS["rounds"].title(), rounds, stop)
    yield from _table_slides(VIEWS["compare"].title(), compared, beside.title)

    for name in dict.fromkeys((*request.deck_views, request.view)):
        if name not in (PLOT, *WITH_TABLE):
            page = page_of(subject, replace(plain, view=name), checkpoint)
            report = subject.report(name, checkpoint)
            yield Slide(report.sentence, page, notes=report.sentence)
            table = report.readable or report.table
            if table.row_count <= 2 * ROWS_ON_A_SLIDE:
                yield from _table_slides(VIEWS[name].title(), table, report.sentence)


def _table_slides(title: str, table: Table, notes: str) -> Iterator[Slide]:
    meanings = [labelled(column.title, column.hint) for column in table.columns if column.hint]
    for start in range(0, table.row_count, ROWS_ON_A_SLIDE):
        part = rows_of(table, start, start + ROWS_ON_A_SLIDE)
        yield Slide(title, table=part, notes="\n".join([notes, *meanings]))


def _spoken(table: Table) -> str:
    columns = [column for column in table.columns if not column.detail]
    return "\n".join(
        listed(f"{column.title} {column.text(row)}" for column in columns)
        for row in range(table.row_count)
    )


def _model(subject: Subject) -> str:
    scene, settings = subject.scene, subject.scene.settings
    return tr("{n:,} training points, {kernel} kernel, C = {C:g}").format(
        n=scene.training.size, kernel=settings.kernel, C=settings.C
    )
