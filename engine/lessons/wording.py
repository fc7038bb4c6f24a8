"""A lesson's two small notations: figures in text, and claims. Neither can run anything."""

import math
import operator
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from engine.languages import LANGUAGES
from engine.lessons.causes import LessonCause
from engine.lessons.fields import QUOTED_LETTERS, Fields, listed, of_type
from engine.lessons.lesson import Claim, Words
from engine.lessons.measures import MEASURES, START, Value, format_figure
from engine.refusal import Refusal

MAX_TEXT = 1200
MAX_CLAIMS = 12
SAME_WITHIN = 1e-6
RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}

_BRACES = re.compile(r"\{\{|\}\}|\{(\w+)(?: ([^{}|]+)\|([^{}|]+))?\}|[{}]")
_CLAIM = re.compile(r"(\w+) *(<=|>=|==|!=|<|>) *(\S+)")
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\ufffe\uffff]")

Figures: TypeAlias = Callable[[str], Value]
"""Gives a figure by its name."""


def by_language(value: Any, read: Callable[[Any], Any]) -> dict[str, Any]:
    """A value written once serves every language."""
    if type(value) is not dict or not value:
        return {LANGUAGES[0]: read(value)}
    fields = Fields(value, LANGUAGES, "")
    return {language: fields.need(language, read) for language in value}


def read_plain(value: Any, limit: int) -> str:
    text = _UNPRINTABLE.sub(" ", of_type(value, str, '"some words"')).strip()
    if not text:
        raise Refusal(LessonCause.WRONG_FORM, example='"some words"')
    if len(text) > limit:
        raise Refusal(LessonCause.TOO_LONG, count=len(text), limit=limit)
    return text


def read_words(value: Any) -> Words:
    return by_language(value, _read_template)


def read_claims(value: Any) -> tuple[Claim, ...]:
    return tuple(map(_read_claim, listed(value, MAX_CLAIMS, '["errors == 0"]')))


def fill(template: str, figures: Figures) -> str:
    """`{width}` becomes a figure, and `{errors error|errors}` a figure with the right noun."""

    def replacement(match: re.Match[str]) -> str:
        name, one, many = match.groups()
        if name is None:
            return match[0][0]
        value = figures(name)
        text = format_figure(name.removeprefix(START), value)
        return f"{text} {one if value == 1 else many}" if one else text

    return _BRACES.sub(replacement, template)


def is_fillable(template: str, figures: Figures) -> bool:
    """The scene defines every figure in the text."""
    return all(figures(match[1]) is not None for match in _BRACES.finditer(template) if match[1])


def all_hold(claims: Iterable[Claim], figures: Figures) -> bool:
    """A claim about an undefined figure fails. Figures that agree to six digits are equal."""

    def holds(claim: Claim) -> bool:
        left = figures(claim.left)
        right = figures(claim.right) if isinstance(claim.right, str) else claim.right
        if left is None or right is None:
            return False
        same = math.isclose(left, right, rel_tol=SAME_WITHIN, abs_tol=SAME_WITHIN**2)
        return RELATIONS[claim.relation](left, left if same else right)

    return all(map(holds, claims))


def without_bold(text: str) -> str:
    return _BOLD.sub(r"\1", text)


def bold_as_html(text: str) -> str:
    return _BOLD.sub(r"<b>\1</b>", text)


def bold_parts(text: str) -> list[tuple[str, bool]]:
    """The text without its `**` marks, cut where they stood. True goes with a bold part."""
    return [(part, bool(k % 2)) for k, part in enumerate(_BOLD.split(text)) if part]


def _read_template(value: Any) -> str:
    template = read_plain(value, MAX_TEXT)
    for match in _BRACES.finditer(template):
        if match[1]:
            _figure_name(match[1])
        elif len(match[0]) == 1:
            near = template[max(match.start() - 10, 0) :][:QUOTED_LETTERS]
            raise Refusal(LessonCause.STRAY_BRACE, text=near)
    return template


def _read_claim(value: Any) -> Claim:
    example = '"width > start_width"'
    match = _CLAIM.fullmatch(of_type(value, str, example).strip())
    if not match:
        raise Refusal(LessonCause.WRONG_FORM, example=example)
    left, relation, right = match.groups()
    try:
        return Claim(_figure_name(left), relation, float(right))
    except ValueError:
        return Claim(_figure_name(left), relation, _figure_name(right))


def _figure_name(name: str) -> str:
    if name.removeprefix(START) not in MEASURES:
        raise Refusal(LessonCause.UNKNOWN_FIGURE, name=name[:QUOTED_LETTERS])
    return name
