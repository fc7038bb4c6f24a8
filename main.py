"""The `svm-lab` command. Each command imports only what it needs, so `solve` loads no Qt."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from engine import console
from engine.arguments import model_of, parse
from engine.edits import standardise, with_settings
from engine.examples import OPENING_EXAMPLE, example
from engine.files.choice import Choice
from engine.files.importing import reading_of
from engine.files.opening import Ambiguous, Opened, open_file
from engine.lecture import Slide
from engine.refusal import REFUSED, Refusal

INTERRUPTED = 130
PIPE_CLOSED = 141

Shown = TypeVar("Shown", Opened, Slide)


def main(argv: Sequence[str] | None = None) -> int:
    console.set_encodings()
    command, arguments = parse(sys.argv[1:] if argv is None else argv)
    try:
        return {"solve": _solve, "export": _export, "": _show}[command](arguments)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except Refusal as refusal:
        console.print_message(str(refusal))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED


def _solve(arguments: argparse.Namespace) -> int:
    from engine.analysis.compare import compare, solve_scene
    from engine.analysis.printout import as_json, as_text

    opened = _open_source(arguments)
    solution = solve_scene(opened.scene)
    if solution.fit is None:
        raise solution.refusal or AssertionError
    comparison = compare(solution)
    reading = reading_of(opened)
    columns = reading.columns if reading else None
    if arguments.json:
        console.print_output(as_json(comparison, solution.fit, opened.skipped, columns))
    else:
        console.print_output(as_text(comparison, solution.fit, columns))
    _report_skipped(opened)
    _report_encoding(opened)
    return 0


def _export(arguments: argparse.Namespace) -> int:
    from gui.app import start_offscreen
    from gui.i18n import explain

    start_offscreen(arguments.lang)
    try:
        _write_export(arguments)
    except Refusal as refusal:
        console.print_message(explain(refusal))
        return REFUSED
    return 0


def _write_export(arguments: argparse.Namespace) -> None:
    from gui.commands.export_command import export, request_of
    from gui.export.file_names import leftovers_text
    from gui.i18n import skipped_text

    request = request_of(arguments)
    opened = _open_source(arguments)
    if arguments.standardise and (request.layout == "deck" or arguments.slide is not None):
        opened = _with_slides_standardised(opened)
    if leftovers := export(arguments, request, opened, model_of(arguments)):
        console.print_message(leftovers_text(leftovers))
    if opened.skipped:
        console.print_message(skipped_text(opened.skipped))
    _report_encoding(opened)


def _show(arguments: argparse.Namespace) -> int:
    from gui.app import run
    from gui.launch import Launch

    source: Opened | Ambiguous
    try:
        source = _open_source(arguments)
    except Ambiguous as ambiguous:
        source = ambiguous
    except Refusal as refusal:
        if console.has_stderr():
            raise
        opening = Opened(example(OPENING_EXAMPLE))
        return run(Launch(opening, example=OPENING_EXAMPLE, language=arguments.lang), refusal)
    launch = Launch(
        source=source,
        path=arguments.file,
        example=arguments.example,
        lesson=arguments.lesson,
        model=model_of(arguments),
        language=arguments.lang,
    )
    return run(launch)


def _open_source(arguments: argparse.Namespace) -> Opened:
    if arguments.file:
        choice = Choice(
            x=arguments.x,
            y=arguments.y,
            label=arguments.label,
            sheet=arguments.sheet,
            classes=arguments.classes,
            labels_file=arguments.labels and arguments.labels.absolute(),
            encoding=arguments.encoding,
            standardise=arguments.standardise,
        )
        opened = open_file(arguments.file, choice)
    elif arguments.lesson is not None:
        from engine.lessons import load_lesson

        opened = Opened(load_lesson(arguments.lesson).steps[0].scene)
    else:
        opened = Opened(example(arguments.example or OPENING_EXAMPLE))
    if arguments.slide is not None:
        opened = opened.at_slide(arguments.slide)
    if arguments.standardise and not reading_of(opened):  # A table has taken it from the choice.
        opened = _standardised(opened)
    return replace(opened, scene=with_settings(opened.scene, **model_of(arguments)))


def _with_slides_standardised(opened: Opened) -> Opened:
    slides = tuple(map(_standardised, opened.lecture.slides))
    return replace(opened, lecture=replace(opened.lecture, slides=slides).checked())


def _standardised(shown: Shown) -> Shown:
    """Without the range and the guide lines, which are in the old units."""
    if before := shown.display.before:
        before = replace(before, scene=standardise(before.scene))
    display = replace(shown.display, view_range=None, guides=(), before=before)
    return replace(shown, scene=standardise(shown.scene), display=display)


def _report_skipped(opened: Opened) -> None:
    if opened.skipped:
        rows = "row that lacks" if opened.skipped == 1 else "rows that lack"
        console.print_message(f"Skipped {opened.skipped:,} {rows} a value in a chosen column.")


def _report_encoding(opened: Opened) -> None:
    if (reading := reading_of(opened)) and reading.guessed_encoding:
        console.print_message(
            f"The text is not Unicode. It was read as {reading.guessed_encoding}, which is a "
            "guess: if the names are garbled, choose another with --encoding NAME."
        )


if __name__ == "__main__":
    sys.exit(main())
