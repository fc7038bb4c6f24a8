"""The `svm-lab` command. Each command imports only what it needs, so `solve` loads no Qt."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from engine import console
from engine.arguments import model_of, parse
from engine.display import Display
from engine.edits import standardise, with_settings
from engine.examples import OPENING_EXAMPLE, example
from engine.files.choice import Choice
from engine.files.importing import reading_of
from engine.files.opening import Ambiguous, Opened, open_file
from engine.refusal import REFUSED, Refusal

INTERRUPTED = 130
PIPE_CLOSED = 141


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
        console.tell(str(refusal))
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
        console.say(as_json(comparison, solution.fit, opened.skipped, columns))
    else:
        console.say(as_text(comparison, solution.fit, columns))
    _tell_skipped(opened)
    _tell_encoding(opened)
    return 0


def _export(arguments: argparse.Namespace) -> int:
    from gui.app import start_offscreen
    from gui.i18n import explain

    start_offscreen(arguments.lang)
    try:
        _write_export(arguments)
    except Refusal as refusal:
        console.tell(explain(refusal))
        return REFUSED
    return 0


def _write_export(arguments: argparse.Namespace) -> None:
    from gui.commands.export_command import export, request_of
    from gui.export.file_names import leftovers_text
    from gui.i18n import skipped_text

    request = request_of(arguments)
    opened = _open_source(arguments)
    if leftovers := export(arguments, request, opened, model_of(arguments)):
        console.tell(leftovers_text(leftovers))
    if opened.skipped:
        console.tell(skipped_text(opened.skipped))
    _tell_encoding(opened)


def _show(arguments: argparse.Namespace) -> int:
    from gui.app import run
    from gui.launch import Launch

    source: Opened | Ambiguous
    try:
        source = _open_source(arguments)
    except Ambiguous as ambiguous:
        source = ambiguous
    except Refusal as refusal:
        if console.is_watched():
            raise
        opening = Opened(example(OPENING_EXAMPLE), Display(), 0)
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
    elif arguments.lesson:
        from engine.lessons import load_lesson

        opened = Opened(load_lesson(arguments.lesson).steps[0].scene, Display(), 0)
    else:
        opened = Opened(example(arguments.example or OPENING_EXAMPLE), Display(), 0)
    if arguments.slide is not None:
        opened = opened.at_slide(arguments.slide)
    if arguments.standardise and not reading_of(opened):  # A table has taken it from the choice.
        display = replace(opened.display, view_range=None)
        opened = replace(opened, scene=standardise(opened.scene), display=display)
    return replace(opened, scene=with_settings(opened.scene, **model_of(arguments)))


def _tell_skipped(opened: Opened) -> None:
    if opened.skipped:
        rows = "row that lacks" if opened.skipped == 1 else "rows that lack"
        console.tell(f"Skipped {opened.skipped:,} {rows} a value in a chosen column.")


def _tell_encoding(opened: Opened) -> None:
    if (reading := reading_of(opened)) and reading.guessed_encoding:
        console.tell(
            f"The text is not Unicode. It was read as {reading.guessed_encoding}, which is a "
            "guess: if the names are garbled, choose another with --encoding NAME."
        )


if __name__ == "__main__":
    sys.exit(main())
