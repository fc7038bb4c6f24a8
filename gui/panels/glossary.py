"""Short explanations of the lab's five symbols and terms."""

import re
from collections.abc import Iterable
from html import escape

from gui.i18n import tr


def glossary() -> dict[str, str]:
    return {
        tr("margin"): tr(
            "y·f(x). It is 1 on the point's own edge of the street, 0 on the boundary, "
            "and negative on the wrong side."
        ),
        tr("slack"): tr("How far a margin falls short of 1. It is the point's hinge loss."),
        "α": tr(
            "How hard a point pulls on the boundary: 0 outside the street, up to C on its edge, "
            "and C past it. Support vectors have α > 0."
        ),
        "C": tr(
            "The price of one unit of slack. A small C buys a wide street, "
            "a large C shallow violations."
        ),
        "γ": tr(
            "How finely a kernel sees. With a large γ the RBF boundary bends around single points."
        ),
    }


def terms_in(text: str) -> list[str]:
    return [
        term
        for term in glossary()
        if re.search(rf"(?<![A-Za-z]){re.escape(term)}s?(?![A-Za-z])", text)
    ]


def explained(terms: Iterable[str]) -> str:
    """Rich text for a tooltip."""
    meanings = glossary()
    return "".join(f"<p><b>{escape(term)}</b>&ensp;{escape(meanings[term])}</p>" for term in terms)
