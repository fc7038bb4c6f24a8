"""The deck of a scene: the plot, hinge beside ramp, each round, the tables, and chosen views."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.compare import needs_ramp
from engine.refusal import Checkpoint
from engine.table import Table
from gui.export.content import page_of, round_pages
from gui.export.request import PLOT, SIDE_BY_SIDE, WITH_TABLE, Request
from gui.export.slide_layout import SlidePage
from gui.export.subject import Subject
from gui.figures.model_line import model_line
from gui.figures.panels import Panels
from gui.figures.sentences import why_stopped
from gui.figures.table_drawing import TableDrawing
from gui.i18n import labelled, listed, tr
from gui.views.registry import VIEWS
from gui.views.tables import window_compare_table, window_rounds_table

ROWS_ON_A_SLIDE = 14


def scene_slides(subject: Subject, request: Request, checkpoint: Checkpoint) -> Iterator[SlidePage]:
    """Only those that say something about this scene."""
    plain = Request(table=False)
    subject = subject.scene_alone()
    plot = page_of(subject, plain, checkpoint)
    yield SlidePage.of(plot, notes=f"{plot.title}\n{plot.subtitle}")
    if subject.display.vary:
        table = subject.report(SIDE_BY_SIDE, checkpoint).table
        yield from _table_slides(tr("Side by side"), plot.subtitle, table, plot.title)
    else:
        yield from _ramp_slides(subject.one_plot(), checkpoint)
    for name in dict.fromkeys((*request.deck_views, request.view)):
        if name not in (PLOT, *WITH_TABLE):
            page = page_of(subject, replace(plain, view=name), checkpoint)
            report = subject.report(name, checkpoint)
            yield SlidePage.of(page, notes=report.sentence)
            table = report.readable or report.table
            if not report.as_text and table.row_count <= 2 * ROWS_ON_A_SLIDE:
                yield from _table_slides(VIEWS[name].title(), page.subtitle, table, page.title)


def _ramp_slides(subject: Subject, checkpoint: Checkpoint) -> Iterator[SlidePage]:
    comparison, settings = subject.question(checkpoint).comparison, subject.scene.settings
    if comparison.refusal:
        raise comparison.refusal
    rounds = window_rounds_table(subject.scene, comparison.fit)
    compared = window_compare_table(comparison)
    assert comparison.fit
    stop = why_stopped(subject.scene, comparison.fit)
    beside = page_of(subject, Request("compare", table=False), checkpoint)
    if needs_ramp(subject.scene) and "ramp" in comparison.scores:
        title = beside.title
        if settings.is_ramp and subject.scene.outlier.any():  # its sentence is the first slide's
            counts = {loss: score.round.n_support for loss, score in comparison.scores.items()}
            if "hinge" in counts:
                title = tr("Hinge needs {hinge:,} support vectors, and ramp {ramp:,}")
                title = title.format(hinge=counts["hinge"], ramp=counts["ramp"])
        notes = f"{beside.title}\n{_in_words(compared)}"
        yield SlidePage.of(replace(beside, title=title), notes=notes)
    if rounds.row_count > 1:
        pages = round_pages(subject, Request(table=True), checkpoint)
        for row, page in enumerate(pages):
            title = tr("Round {k} of {total}: {dropped} dropped, objective {objective}").format(
                k=row + 1,
                total=len(pages),
                dropped=rounds["dropped"].text(row),
                objective=rounds["objective"].text(row),
            )
            said = stop if page is pages[-1] else page.title
            notes = f"{said}\n{_in_words(rounds.take([row]))}"
            yield SlidePage.of(replace(page, title=title), notes=notes)
        yield from _table_slides(VIEWS["rounds"].title(), model_line(settings), rounds, stop)
    if needs_ramp(subject.scene) and compared.row_count > 1:
        model = model_line(settings, without={"loss"})
        yield from _table_slides(VIEWS["compare"].title(), model, compared, beside.title)


def _table_slides(name: str, model: str, table: Table, sentence: str) -> Iterator[SlidePage]:
    meanings = [labelled(column.title, column.hint) for column in table.columns if column.hint]
    for start in range(0, table.row_count, ROWS_ON_A_SLIDE):
        part = TableDrawing(table=table.take(slice(start, start + ROWS_ON_A_SLIDE)))
        page = Panels(title=sentence, subtitle=f"{name} · {model}", panels=(), table=part)
        yield SlidePage.of(page, notes="\n".join([sentence, *meanings]))


def _in_words(table: Table) -> str:
    columns = [column for column in table.columns if not column.detail]
    return "\n".join(
        listed(f"{column.title} {column.text(row)}" for column in columns)
        for row in range(table.row_count)
    )
