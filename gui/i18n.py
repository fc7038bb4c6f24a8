"""Text for people, in their language."""

from PySide6.QtCore import QCoreApplication

from engine.refusal import Refusal

CONTEXT = "svm-lab"


def tr(text: str) -> str:
    """Translate a literal. Fill its `{placeholders}` afterwards, with `str.format`."""
    return QCoreApplication.translate(CONTEXT, text)


def language() -> str:
    """The language in use, "en" or "zh_CN". Each translation gives its own code for "en"."""
    return tr("en")


def counted(n: int, one: str, many: str, **values: object) -> str:
    """The singular or the plural template, with `{n}` and any other values filled in."""
    return (one if n == 1 else many).format(n=f"{n:,}", **values)


def explain(refusal: Refusal) -> str:
    details = {k: explain(v) if isinstance(v, Refusal) else v for k, v in refusal.details.items()}
    return tr(refusal.cause.value).format(**details)
