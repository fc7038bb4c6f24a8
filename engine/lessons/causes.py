"""Why a lesson can be refused."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from engine.refusal import Cause, Refusal


class LessonCause(Cause):
    NO_SUCH_LESSON = "There is no lesson “{name}”. Give a lesson file, or one of: {choices}."
    TOO_LARGE = "{name} is larger than a lesson's limit of {limit} kB."
    NOT_UTF8 = "{name} cannot be read as text: save it as UTF-8."
    NOT_TOML = "The lesson is not valid TOML at line {line}."
    TOO_DEEP = "The lesson's keys or lists are nested too deeply."
    IN_STEP = "Step {step}: {reason}"
    IN_KEY = "“{key}”: {reason}"
    MISSING = "“{key}” is missing."
    UNKNOWN = "“{name}” is not known. Choose from: {choices}."
    NEEDS = "“{key}” also needs “{other}”."
    WRONG_FORM = "This must be written like {example}."
    TOO_MANY = "There are {count:,}, which is past the limit of {limit:,}."
    TOO_LONG = "The text has {count:,} characters, which is past the limit of {limit:,}."
    TOO_MANY_POINTS = "The scene has {count:,} points, which is past a lesson's limit of {limit:,}."
    OUT_OF_RANGE = "This must be a number from {low} to {high}."
    BAD_OPTION = "The option “{name}” cannot be {value}."
    NO_POINT_THERE = "No point of the scene is there."
    UNEQUAL_CHOICES = "Every language needs the same number of choices."
    STRAY_BRACE = "A brace near “{text}” is not a figure. Double a brace that is meant as text."
    UNKNOWN_FIGURE = "There is no figure called “{name}”."


def in_step(number: int) -> AbstractContextManager[None]:
    return _located(LessonCause.IN_STEP, step=number)


def in_key(key: str) -> AbstractContextManager[None]:
    return _located(LessonCause.IN_KEY, key=key)


@contextmanager
def _located(cause: LessonCause, **place: object) -> Iterator[None]:
    """A refusal in the block also says where in the lesson it arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(cause, reason=refusal, **place) from refusal
