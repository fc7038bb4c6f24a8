"""Text for people, in their language."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar, cast

from PySide6.QtCore import QCoreApplication

from engine.refusal import Refusal

CONTEXT = ""
"""Where lupdate files the calls of a free function."""

Function = TypeVar("Function", bound=Callable[..., Any])
_caches: list[Any] = []


def cached_wording(function: Function) -> Function:
    """Keep the results until the language changes. A drag asks for the same words each frame."""
    _caches.append(lru_cache(maxsize=1024)(function))
    return cast(Function, _caches[-1])


def forget_wording() -> None:
    for each in _caches:
        each.cache_clear()


@cached_wording
def tr(text: str, sense: str | None = None) -> str:
    """Translate a literal. Fill its `{placeholders}` afterwards, with `str.format`.

    `sense`, a literal too, tells apart two meanings of the same English words.
    """
    return QCoreApplication.translate(CONTEXT, text, sense)


def language() -> str:
    """The language in use, "en" or "zh_CN". Each translation gives its own code for "en"."""
    return tr("en")


def counted(n: int, one: str, many: str, **values: object) -> str:
    """The singular or the plural template, with `{n}` and any other values filled in."""
    return (one if n == 1 else many).format(n=f"{n:,}", **values)


def labelled(label: str, text: str) -> str:
    return tr("{label}: {text}").format(label=label, text=text)


def listed(parts: Iterable[str]) -> str:
    return tr(", ").join(parts)


def skipped_text(skipped: int) -> str:
    return counted(
        skipped,
        tr("Skipped {n} row that lacks a value in a chosen column."),
        tr("Skipped {n} rows that lack a value in a chosen column."),
    )


def explain(refusal: Refusal) -> str:
    details = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.details.items()}
    return tr(refusal.cause.value).format(**details)
