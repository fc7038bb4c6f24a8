"""Reads a lesson's TOML file. See docs/lessons.md for the format."""

import re
import tomllib
from functools import partial
from importlib.resources import files
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from engine.examples import EXAMPLES, example
from engine.files.causes import FileCause
from engine.files.limits import read_bytes
from engine.files.scene_file import open_json
from engine.lessons.causes import LessonCause, in_step
from engine.lessons.fields import Fields, box, flag, listed, of_type, one_of, whole
from engine.lessons.lesson import Claim, Guide, Lesson, Question, Setup, Step, Task, Words
from engine.lessons.setups import SETUP_KEYS, pick, places, read_setup, within_limit
from engine.lessons.wording import by_language, read_claims, read_plain, read_words
from engine.refusal import Refusal
from engine.scene import Scene

BUILT_IN = ("widest-street", "ramp-loss")
MAX_KILOBYTES = 200
MAX_STEPS = 60
MAX_TITLE = 80
MAX_LINE = 160
MAX_CHOICES = 4
MAX_CHOICE = 40
MAX_GUIDES = 4
STEP_KEYS = (
    *("title", "text", "claims", "scene", *SETUP_KEYS, "view", "range", "select", "ring", "lines"),
    *("hide_fit", "question", "choices", "correct", "task", "goal", "solution"),
    *("answer", "answer_claims", "formula", "caption", "answer_title", "answer_caption"),
)
# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){16}""")


def load_lesson(name: str | Path) -> Lesson:
    """A built-in lesson by its name, or a lesson file."""
    path = Path(str(files("assets") / "lessons" / f"{name}.toml") if name in BUILT_IN else name)
    try:
        text = _read_text(path)
    except Refusal as refusal:
        if refusal.cause is not FileCause.NOT_FOUND:
            raise
        choices = ", ".join(BUILT_IN)
        raise Refusal(LessonCause.NO_SUCH_LESSON, name=path.name, choices=choices) from refusal
    return read_lesson(_parse(text), path)


def read_lesson(data: dict[str, Any], path: Path) -> Lesson:
    fields = Fields(data, ("title", "subtitle", "cover", "step"), "")
    title = fields.need("title", _title)
    steps: list[Step] = []
    for number, written in enumerate(fields.need("step", _steps), 1):
        with in_step(number):
            earlier = steps[-1].setup if steps else None
            steps.append(_step(Fields(written, STEP_KEYS, "[[step]]"), earlier, path.parent))
    scenes = {step.get("scene", "") for step in data["step"]}
    return Lesson(
        name=path.stem,
        title=title,
        steps=tuple(steps),
        subtitle=fields.get("subtitle", _line, None),
        cover=fields.get("cover", lambda value: whole(value, 1, len(steps)) - 1, 0),
        files=(path, *(path.parent / name for name in scenes if name.endswith(".svmlab"))),
    )


def _read_text(path: Path) -> str:
    too_large = Refusal(LessonCause.TOO_LARGE, name=path.name, limit=MAX_KILOBYTES)
    data = read_bytes(path, MAX_KILOBYTES * 1000, too_large)
    try:
        return TextIOWrapper(BytesIO(data), "utf-8-sig").read()  # with any kind of line ending
    except UnicodeError as error:
        raise Refusal(LessonCause.NOT_UTF8, name=path.name) from error


def _parse(text: str) -> dict[str, Any]:
    if _LONG_DOTTED_KEY.search(text):
        raise Refusal(LessonCause.TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise Refusal(LessonCause.TOO_DEEP) from error
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len(text.splitlines())
        raise Refusal(LessonCause.NOT_TOML, line=line) from error


def _steps(value: Any) -> list[Any]:
    if not listed(value, MAX_STEPS, "[[step]]"):
        raise Refusal(LessonCause.WRONG_FORM, example="[[step]]")
    return value


def _step(fields: Fields, earlier: Setup | None, folder: Path) -> Step:
    if earlier is None or "scene" in fields:
        scene = fields.need("scene", partial(_scene, folder))
    else:
        scene = earlier.scene
    setup = read_setup(fields, Setup(scene, earlier.layers if earlier else None))

    def rows(value: Any) -> tuple[int, ...]:
        return tuple(pick(setup.scene, value).tolist())

    fields.only_with("question", "answer", "answer_claims", "choices", "task", "hide_fit")
    fields.only_with("question", "answer_title", "answer_caption")
    fields.only_with("choices", "correct")
    fields.only_with("task", "goal", "solution")
    return Step(
        title=fields.need("title", _title),
        text=fields.need("text", read_words),
        claims=fields.get("claims", read_claims, ()),
        setup=setup,
        view=fields.get("view", lambda value: of_type(value, str, '"rounds"'), "plot"),
        question=_question(fields, setup) if "question" in fields else None,
        view_range=fields.get("range", box, None),
        selected=fields.get("select", rows, ()),
        ringed=fields.get("ring", rows, ()),
        guides=fields.get("lines", _guides, ()),
        hide_fit=fields.get("hide_fit", flag, False),
        formula=fields.get("formula", _line, None),
        caption=fields.get("caption", _caption, None),
    )


def _scene(folder: Path, value: Any) -> Scene:
    """An example, the empty scene, or a scene file in the lesson's own folder."""
    if type(value) is str and re.fullmatch(r"[^/\\:\x00]{1,200}\.svmlab", value):
        return within_limit(open_json(_read_text(folder / value)).scene)
    name = one_of(value, (*EXAMPLES, "empty", "NAME.svmlab"))
    return Scene.of() if name == "empty" else example(name)


def _question(fields: Fields, setup: Setup) -> Question:
    choices = fields.get("choices", _choices, None)
    count = len(next(iter(choices.values()))) if choices else 0
    return Question(
        words=fields.need("question", read_words),
        answer=fields.need("answer", read_words),
        claims=fields.get("answer_claims", read_claims, ()),
        choices=choices,
        correct=fields.need("correct", lambda v: whole(v, 1, count) - 1) if choices else None,
        task=_task(fields, setup) if "task" in fields else None,
        title=fields.get("answer_title", read_words, None),
        caption=fields.get("answer_caption", read_words, None),
    )


def _task(fields: Fields, setup: Setup) -> Task:
    def solution(value: Any) -> Setup:
        return read_setup(Fields(value, SETUP_KEYS, "{ settings = { C = 100 } }"), setup)

    def goal(value: Any) -> tuple[Claim, ...]:
        return read_claims(value or None)  # an empty goal would be met before anything is done

    return Task(
        fields.need("task", read_words),
        fields.need("goal", goal),
        fields.need("solution", solution),
    )


def _caption(value: Any) -> Words:
    """It may be empty, where the formula and the question say enough."""
    return by_language(value, str) if value == "" else read_words(value)


def _title(value: Any) -> Words:
    return _line(value, MAX_TITLE)


def _line(value: Any, limit: int = MAX_LINE) -> Words:
    return by_language(value, lambda text: " ".join(read_plain(text, limit).split()))


def _choices(value: Any) -> dict[str, tuple[str, ...]]:
    def read(texts: Any) -> tuple[str, ...]:
        example = '["Wider", "Narrower"]'
        if len(listed(texts, MAX_CHOICES, example)) < 2:
            raise Refusal(LessonCause.WRONG_FORM, example=example)
        return tuple(read_plain(text, MAX_CHOICE) for text in texts)

    choices = by_language(value, read)
    if len(set(map(len, choices.values()))) > 1:
        raise Refusal(LessonCause.UNEQUAL_CHOICES)
    return choices


def _guides(value: Any) -> tuple[Guide, ...]:
    example = "{ A = [[-3, 2], [3, -2]] }"
    guides = []
    for name in listed(list(of_type(value, dict, example)), MAX_GUIDES, example):
        ends = places(value[name], 2)
        if len(ends) < 2 or (ends[0] == ends[1]).all():
            raise Refusal(LessonCause.WRONG_FORM, example=example)
        guides.append(Guide(read_plain(name, MAX_CHOICE), ends))
    return tuple(guides)
