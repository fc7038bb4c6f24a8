"""A round's solution worked out line by line, with its own numbers put in."""

import math
from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from engine.analysis.formula import bias, formula, kernel_formula, written, written_sum
from engine.arrays import Indices
from engine.fit import Role, Round
from engine.lazy import lazy
from engine.table import format_short

Equation: TypeAlias = tuple[str, ...]
"""Expressions that are all equal, from the left of the first = to the right of the last."""

FIRST_TERMS = 2


class Worked:
    """Lists at most `most` support vectors. With more, a sum shows only its first terms."""

    def __init__(self, solved: Round, most: int, fractions: bool = False) -> None:
        self.solved, self.fractions = solved, fractions
        self.support: Indices = np.flatnonzero(solved.alpha)
        # The free ones come first, since b is worked out from one of them.
        by_role = np.argsort(solved.roles[self.support], kind="stable")
        self.listed: Indices = np.sort(self.support[by_role[:most]])
        self.half_norm = solved.norm_w**2 / 2

    def number(self, value: float, scale: float = 1.0) -> str:
        return format_short(value, fractions=self.fractions, scale=scale)

    def point(self, row: int) -> str:
        first, second = (written(x, self.fractions) for x in self.solved.X[row])
        return f"({first}, {second})"

    @lazy
    def w(self) -> str:
        """Only the linear kernel has one."""
        assert self.solved.w is not None
        # Each component is judged by how much it changes f across the points.
        spans = [np.ptp(column) or 1 for column in self.solved.X.T]
        first, second = map(self.number, self.solved.w, 1 / np.array(spans))
        return f"({first}, {second})"

    @lazy
    def b(self) -> str:
        return written(bias(self.solved), self.fractions)

    @lazy
    def non_support_on_edge(self) -> Indices:
        return np.flatnonzero((self.solved.margins == 1) & (self.solved.roles == Role.NON_SUPPORT))

    @lazy
    def anchor(self) -> int | None:
        """A point on an edge, whose y·f(x) = 1 gives b. With none, b is an interval."""
        solved = self.solved
        free = np.flatnonzero(solved.roles == Role.FREE)
        on_edge = free if len(free) else np.flatnonzero((solved.margins == 1) & (solved.C > 0))
        return int(on_edge[0]) if len(on_edge) else None

    def alpha(self) -> Equation:
        return "α", f"({', '.join(self.number(each, 0) for each in self.solved.alpha)})"

    def weight_vector(self) -> Equation:
        return "w", "Σ αᵢyᵢxᵢ", self._sum("·{}"), self.w

    def kernel(self) -> Iterator[Equation]:
        settings = self.solved.settings
        yield "K(x, z)", kernel_formula(settings, fractions=self.fractions)
        if settings.kernel == "quadratic":
            yield "φ(x)", "(x₁, x₂, x₁², x₂², x₁x₂)"

    def bias_on_edge(self, row: int) -> Equation:
        """b from a point on an edge, such as `anchor`."""
        label, linear = self.solved.y[row], self.solved.w is not None
        without_b = self.number(label - bias(self.solved))
        without_b = f"({without_b})" if without_b.startswith("−") else without_b
        general = "yᵢ − w·xᵢ" if linear else "yᵢ − Σ αⱼyⱼK(xⱼ, xᵢ)"
        return "b", general, f"{self.number(label)} − {without_b}", self.b

    def bias_range(self) -> tuple[float, float]:
        """Every b in it gives the same objective, since no point crosses an edge."""
        solved = self.solved
        to_edge = solved.b + solved.y - solved.values
        kept, pushed_up = solved.C > 0, (solved.y > 0) == (solved.alpha == 0)
        return float(to_edge[kept & pushed_up].max()), float(to_edge[kept & ~pushed_up].min())

    def bias_in_the_middle(self) -> Equation:
        low, high = self.bias_range()
        total = f"{self.number(low)} {'−' if high < 0 else '+'} {self.number(abs(high))}"
        return "b", f"({total})/2", self.b

    def decision_function(self) -> Equation:
        short = formula(self.solved, self.fractions)
        if self.solved.w is not None:
            return "f(x)", "w·x + b", short
        terms = self._sum("·K({}, x)")
        if self.b != "0":
            terms += f" − {self.b[1:]}" if self.b.startswith("−") else f" + {self.b}"
        return "f(x)", "Σ αᵢyᵢK(xᵢ, x) + b", terms, *(() if "Σ" in short else (short,))

    def width(self) -> Equation:
        norm = self.solved.norm_w
        return "2/‖w‖", f"2/√{_bracketed(self.number(norm**2, 0))}", self.number(2 / norm, 0)

    def balance(self) -> Equation:
        """Σ αᵢyᵢ = 0. With too many terms to list, each class's total stands for them."""
        beta = self.solved.alpha * self.solved.y
        if len(self.listed) == len(self.support):
            terms = beta[self.listed].tolist()
        else:
            terms = [beta[beta > 0].sum(), beta[beta < 0].sum()]
        total = self.number(beta.sum(), 1e5 * self.solved.alpha.sum())  # the certificate's 1e-6
        return "Σ αᵢyᵢ", written_sum(((each, "") for each in terms), self.fractions), total

    @lazy
    def penalty(self) -> float:
        """Σ Cᵢξᵢ. A dropped point's Cᵢ is 0."""
        solved = self.solved
        return 0.0 if solved.settings.hard_margin else float(solved.C @ solved.slack)

    def primal(self) -> Equation:
        solved, half = self.solved, self.number(self.half_norm, 0)
        if solved.settings.hard_margin:
            return "½‖w‖²", half
        distinct_C = np.unique(solved.C[solved.C > 0]).tolist()
        penalties = [
            f"{_bracketed(self.number(C, 0))}·{_bracketed(self.number(slack))}"
            for C in distinct_C
            for slack in [solved.slack[solved.C == C].sum()]
        ]
        general = "½‖w‖² + C·Σ ξᵢ" if distinct_C == [solved.settings.C] else "½‖w‖² + Σ Cᵢξᵢ"
        return (
            general,
            " + ".join([half, *penalties]),
            self.number(self.half_norm + self.penalty, 0),
        )

    def dual(self) -> Equation:
        total, half = self.solved.alpha.sum(), self.half_norm
        difference = f"{self.number(total, 0)} − {self.number(half, 0)}"
        # On a tie in the last digit, rounding must not write one number in two ways.
        dual, primal = total - half, half + self.penalty
        value = primal if math.isclose(dual, primal, rel_tol=1e-9) else dual
        return "Σ αᵢ − ½‖w‖²", difference, self.number(value, 0)

    def _sum(self, term: str) -> str:
        """Σ αᵢyᵢ·term written out. `term` has a {} for the point."""
        solved, text, whole = self.solved, "", len(self.listed) == len(self.support)
        for row in self.listed if whole else self.listed[:FIRST_TERMS]:
            text += " + " if solved.y[row] > 0 else " − "
            text += _bracketed(self.number(solved.alpha[row], 0)) + term.format(self.point(row))
        text = text[3:] if text.startswith(" + ") else f"−{text[3:]}"
        return text if whole else f"{text} + …"


def _bracketed(number: str) -> str:
    return f"({number})" if "/" in number else number
