"""A worked solution as Markdown or LaTeX: the model answer for an exercise."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from engine.analysis.worked import Equation
from engine.files.latex import latex_text
from engine.files.table_export import to_latex, to_markdown
from engine.table import Table

_SYMBOLS = {
    **{"α": r"\alpha ", "ξ": r"\xi ", "φ": r"\varphi ", "Σ": r"\sum ", "½": r"\frac{1}{2}"},
    **{"‖": r"\|", "−": "-", "·": r"{\cdot}", "…": r"\cdots ", "∞": r"\infty "},
}  # fmt: skip
_PATTERNS = (
    (r"([\d.]+)e(−?\d+)", r"\1\\times 10^{\2}"),
    (r"√(?:\((.*)\)|(.*))", r"\\sqrt{\1\2}"),
    (r"\((\d+)/(\d+)\)", r"\\frac{\1}{\2}"),
    (r"(?<![\d.])(\d+)/(\d+)", r"\\frac{\1}{\2}"),
    (r"exp", r"\\exp"),
    (r"[₀-₉ᵢⱼ]+", lambda found: f"_{{{unicodedata.normalize('NFKC', found[0])}}}"),
    (r"[⁰¹²³⁴-⁹]+", lambda found: f"^{{{unicodedata.normalize('NFKC', found[0])}}}"),
)


@dataclass(frozen=True)
class Step:
    """Some words, and the equations that follow them."""

    words: str
    equations: tuple[Equation, ...] = ()
    needed: bool = True
    """If not, the equations speak for themselves where room is short."""


@dataclass(frozen=True, eq=False)
class Answer:
    title: str
    model: str
    table: Table
    steps: Sequence[Step]

    def markdown(self) -> str:
        """The equations are plain Unicode, which every renderer shows."""
        parts = [f"**{self.title}**", self.model, to_markdown(self.table).rstrip()]
        for step in self.steps:
            parts += [step.words, *(f"> {' = '.join(each)}" for each in step.equations)]
        return "\n\n".join(filter(None, parts)) + "\n"

    def latex(self) -> str:
        """To be input into a document. It needs no package, and TeX breaks its long sums."""
        parts = [
            rf"\noindent\textbf{{{latex_text(self.title)}}}\\ {latex_text(self.model)}",
            rf"\begin{{center}}{chr(10)}{to_latex(self.table)}\end{{center}}",
        ]
        for step in self.steps:
            lines = "\n\n".join(f"${_maths(each)}$" for each in step.equations)
            quoted = f"\n\\begin{{quote}}\\raggedright\n{lines}\n\\end{{quote}}" if lines else ""
            parts.append(rf"\noindent {latex_text(step.words)}{quoted}")
        return "\n\n".join(parts) + "\n"


def _maths(equation: Equation) -> str:
    """Only the lab's own symbols and numbers come here, never a user's text."""

    def converted(text: str) -> str:
        for pattern, replacement in _PATTERNS:
            text = re.sub(pattern, replacement, text)
        return text.translate(str.maketrans(_SYMBOLS))

    return " = ".join(map(converted, equation))
