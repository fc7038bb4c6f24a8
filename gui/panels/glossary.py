"""Short explanations of the lab's symbols and terms."""

import re
from collections.abc import Iterable
from html import escape

from gui.i18n import tr


def glossary() -> dict[str, str]:
    return {
        tr("street"): tr(
            "The band between the edges f = −1 and f = +1. Textbooks call it the margin. "
            "It is 2/‖w‖ wide."
        ),
        tr("margin"): tr(
            "A point's functional margin is y·f(x): 1 on its own edge of the street, "
            "0 on the boundary, and negative on the wrong side."
        ),
        tr("slack"): tr("ξ is how far y·f(x) falls short of 1. It is the point's hinge loss."),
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
