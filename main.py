"""The `svm-lab` command. Each command imports only what it needs, so `solve` loads no Qt."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from engine import console
from engine.display import Display
from engine.edits import standardise, with_settings
from engine.examples import EXAMPLES, OPENING_EXAMPLE, example
from engine.files.choice import Choice
from engine.files.importing import reading_of
from engine.files.opening import Ambiguous, Opened, open_file
from engine.languages import LANGUAGES
from engine.refusal import REFUSED, Refusal
from engine.settings import KERNELS, LOSSES
from engine.version import VERSION

INTERRUPTED = 130
PIPE_CLOSED = 141
MODEL_FLAGS = ("loss", "C", "kernel", "gamma", "degree", "coef0", "drop_below", "class_weight")
SIGNED_FLAGS: tuple[str, ...] = (
    "--classes",
    "--C",
    "--gamma",
    "--coef0",
    "--drop-below",
    "--class-weight",
)
SIGNED_FLAGS += ("--title", "--range")


def main(argv: Sequence[str] | None = None) -> int:
    words = _with_signed_values_joined(sys.argv[1:] if argv is None else argv)
    command = words.pop(0) if words and words[0] in ("solve", "export") else ""
    console.set_encodings()
    arguments = _parser(command).parse_args(words)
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
    if leftovers := export(arguments, request, opened, _model(arguments)):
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
        model=_model(arguments),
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
    return replace(opened, scene=with_settings(opened.scene, **_model(arguments)))


def _model(arguments: argparse.Namespace) -> dict[str, Any]:
    given = {name: getattr(arguments, name) for name in MODEL_FLAGS}
    return {name: value for name, value in given.items() if value is not None}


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


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        console.tell(message)
        sys.exit(REFUSED)


def _parser(command: str) -> argparse.ArgumentParser:
    summaries = {
        "": "Open the lab. See also: svm-lab solve --help, svm-lab export --help.",
        "solve": "Solve a scene and print its rounds and its comparison.",
        "export": "Write a picture, a table, a deck or a scene, with no window.",
    }
    parser = _Parser(
        prog=f"svm-lab {command}".strip(), description=summaries[command], allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"svm-lab {VERSION}")
    source = parser.add_mutually_exclusive_group(required=bool(command))
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a data file or a scene")
    source.add_argument("--example", choices=EXAMPLES, help="a built-in scene")
    source.add_argument(
        "--lesson", metavar="NAME", help="widest-street, ramp-loss or a lesson file"
    )
    parser.add_argument(
        "--slide", type=int, metavar="K", help="take this slide of a .svmlab file, from 1"
    )

    columns = parser.add_argument_group("columns of a data file (a name, or a number from 1)")
    columns.add_argument("--x", metavar="COL", help="the horizontal coordinate")
    columns.add_argument("--y", metavar="COL", help="the vertical coordinate, or none")
    columns.add_argument("--label", metavar="COL", help="the class")
    columns.add_argument(
        "--labels", metavar="FILE", type=Path, help="a second file with one label for each row"
    )
    columns.add_argument(
        "--classes",
        metavar="NEG,POS",
        type=_pair,
        help="the two labels to use; rest,POS is one class against all the others",
    )
    columns.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
    columns.add_argument("--encoding", metavar="NAME", help="of text that is not Unicode: cp1252")
    columns.add_argument(
        "--standardise", action="store_true", help="give each column mean 0 and deviation 1"
    )

    model = parser.add_argument_group("model (overrides the settings of a scene or an example)")
    model.add_argument("--loss", choices=LOSSES)
    model.add_argument("--C", type=float, metavar="NUMBER", help="inf is the hard margin")
    model.add_argument("--kernel", choices=KERNELS)
    model.add_argument("--gamma", type=_gamma, metavar="G|scale", help="for poly and rbf")
    model.add_argument("--degree", type=int, metavar="D", help="for poly")
    model.add_argument("--coef0", type=float, metavar="R", help="for poly")
    model.add_argument(
        "--drop-below",
        type=float,
        metavar="S",
        help="CCCP drops the points below this margin, which caps the ramp at 1 - S",
    )
    model.add_argument(
        "--class-weight",
        type=_class_weight,
        metavar="balanced|NEG,POS",
        help="what multiplies C for each class",
    )

    if command == "solve":
        parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    else:
        parser.add_argument("--lang", choices=LANGUAGES, help="by default, the system's")
    if command == "export":
        _add_export_flags(parser)
    return parser


def _add_export_flags(parser: argparse.ArgumentParser) -> None:
    switch = argparse.BooleanOptionalAction
    what = parser.add_argument_group("what to write")
    what.add_argument(
        "-o",
        dest="output",
        type=Path,
        required=True,
        metavar="OUT",
        help="a .png, .svg, .pdf, .gif, .pptx, .csv, .md, .tex, .py, .ipynb or .svmlab file",
    )
    what.add_argument(
        "--view",
        default="plot",
        metavar="NAME",
        help="plot (the default), rounds, compare, loss, street, sweep, rivals, minima, "
        "influence, smo, worked, cccp, lift or cv",
    )
    what.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an option of the view, such as sweep=outliers; may be repeated",
    )
    what.add_argument(
        "--round", type=int, metavar="K", help="the round to draw; by default the last"
    )
    what.add_argument(
        "--layout",
        default="single",
        choices=("single", "panels", "files", "deck"),
        help="one figure, a panel or a file for each round, or a deck as PDF or pictures",
    )
    what.add_argument(
        "--handout", action="store_true", help="a deck without speaker notes or answers"
    )
    what.add_argument(
        "--vary",
        metavar="NAME=V,V",
        help="a panel for each of two to six values of C, gamma, degree, kernel or loss",
    )
    what.add_argument(
        "--layers",
        metavar="NAME,NAME",
        help="exactly these layers: street, regions, other, clean, slack, influence, equations, "
        "alpha, grid, contours or fractions",
    )
    what.add_argument("--range", metavar="XMIN,XMAX,YMIN,YMAX", help="what the plot must show")
    what.add_argument(
        "--deck-views",
        default=(),
        type=lambda text: tuple(text.replace(",", " ").split()),
        metavar="NAME,NAME",
        help="views to add to a deck",
    )
    what.add_argument(
        "--embed-scene",
        action="store_true",
        help="let a PNG of imported points carry its scene, as other PNGs do",
    )

    look = parser.add_argument_group("how it looks")
    look.add_argument(
        "--size",
        default="16:9",
        metavar="1920x1080",
        help="in pixels, up to 7680 a side; or 16:9, 4:3, square or paper",
    )
    look.add_argument("--theme", default="light", choices=("light", "dark", "transparent"))
    look.add_argument("--text-size", default=100, type=int, metavar="PERCENT", help="50 to 160")
    look.add_argument("--title", metavar="TEXT", help='by default the live sentence; "" for none')
    look.add_argument("--legend", action=switch, default=True)
    look.add_argument("--table", action=switch, help="by default, only for rounds and compare")


def _with_signed_values_joined(words: Sequence[str]) -> list[str]:
    """argparse would take the value in `--classes -1,1` or `--coef0 -1e-3` for a flag."""
    joined: list[str] = []
    for word in words:
        if joined and joined[-1] in SIGNED_FLAGS:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _gamma(text: str) -> float | str:
    try:
        return text if text == "scale" else float(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected a number or scale, not {text!r}") from None


def _class_weight(text: str) -> tuple[float, ...] | str:
    """`Settings` refuses whatever is neither "balanced" nor two positive numbers."""
    try:
        return tuple(map(float, text.split(",")))
    except ValueError:
        return text


def _pair(text: str) -> tuple[str, str]:
    import csv

    names = next(csv.reader([text], skipinitialspace=True), [])
    if len(names) != 2:
        raise argparse.ArgumentTypeError(f"expected two labels as NEG,POS, not {text!r}")
    return names[0], names[1]


if __name__ == "__main__":
    sys.exit(main())
