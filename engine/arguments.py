"""The flags of the `svm-lab` command. See docs/command-line.md."""

import argparse
import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from engine import console
from engine.examples import EXAMPLES
from engine.languages import LANGUAGES
from engine.refusal import REFUSED
from engine.settings import KERNELS, LOSSES
from engine.version import VERSION

MODEL_FLAGS = ("loss", "C", "kernel", "gamma", "degree", "coef0", "drop_below", "class_weight")
SIGNED_FLAGS = (
    "--classes",
    "--C",
    "--gamma",
    "--coef0",
    "--drop-below",
    "--class-weight",
    "--title",
    "--range",
)
"""Their values may start with a minus sign."""


def parse(argv: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """The command, which is "" for the window, and its arguments."""
    words = _with_signed_values_joined(argv)
    command = words.pop(0) if words and words[0] in ("solve", "export") else ""
    parser = _parser(command)
    arguments = parser.parse_args(words)
    if arguments.labels and not arguments.file:
        parser.error("--labels goes with a data file that holds the points")
    return command, arguments


def model_of(arguments: argparse.Namespace) -> dict[str, Any]:
    """The settings that the flags override."""
    given = {name: getattr(arguments, name) for name in MODEL_FLAGS}
    return {name: value for name, value in given.items() if value is not None}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        console.print_message(message)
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
    _add_source_flags(parser, required=bool(command))
    _add_model_flags(parser)
    if command == "solve":
        parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    else:
        parser.add_argument("--lang", choices=LANGUAGES, help="by default, the system's")
    if command == "export":
        _add_export_flags(parser)
    return parser


def _add_source_flags(parser: argparse.ArgumentParser, required: bool) -> None:
    source = parser.add_mutually_exclusive_group(required=required)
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


def _add_model_flags(parser: argparse.ArgumentParser) -> None:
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
    """A label that holds a comma is quoted, as in a CSV file."""
    try:
        names = next(csv.reader([text], skipinitialspace=True), [])
    except csv.Error:
        names = []
    if len(names) != 2:
        raise argparse.ArgumentTypeError(f"expected two labels as NEG,POS, not {text!r}")
    return names[0], names[1]
