import math
import re

import numpy as np
import pytest

from engine import Settings, solve
from engine.analysis.formula import formula

THREE = [(3, 3), (4, 3), (1, 1)], [1, 1, -1]
XOR = [(1, 1), (-1, -1), (1, -1), (-1, 1)], [-1, -1, 1, 1]


def evaluated(text, X):
    """The formula as a reader would work it out."""
    text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda m: f"**({m[0]})", text)
    text = text.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−×·", "-0123456789-**"))
    text = re.sub(r"(?<=[\d)₁₂])(?=[x(])", "*", text)
    return eval(text.replace("x₁", "a").replace("x₂", "b"), {"a": X[:, 0], "b": X[:, 1]})


def test_the_textbook_scenes_are_written_as_the_textbooks_write_them():
    three = solve(*THREE, Settings(C=math.inf)).final
    assert formula(three) == "0.5x₁ + 0.5x₂ − 2"
    assert formula(three, fractions=True) == "(1/2)x₁ + (1/2)x₂ − 2"
    assert formula(solve(*XOR, Settings(kernel="poly", degree=2, C=math.inf)).final) == "−x₁x₂"
    assert formula(solve(*XOR, Settings(kernel="rbf", gamma=0.5)).final) == (
        "Σ αᵢyᵢ·exp(−0.5‖x − xᵢ‖²)"
    )


def test_an_f_without_a_direction_is_a_number():
    assert formula(solve(*XOR, Settings()).final) == "0"


@pytest.mark.parametrize("kernel", ["linear", "poly"])
@pytest.mark.parametrize(("offset", "scale"), [(1.7e9, 2e-7), (0, 1e-150)])
def test_a_column_that_hardly_varies_has_a_formula_too(kernel, offset, scale):
    X = np.array([(0, 0), (1, 1), (2, 3), (0, 4)]) * (scale, 1) + (offset, 0)
    text = formula(solve(X, [-1, -1, 1, 1], Settings(kernel=kernel)).final)
    assert "x" in text and not re.search("[∞–]", text)


def test_a_long_polynomial_is_written_as_its_sum():
    X = np.random.default_rng(0).normal(size=(30, 2))
    solved = solve(X, np.sign(X[:, 0] * X[:, 1]), Settings(kernel="poly", degree=5)).final
    assert formula(solved).startswith("Σ αᵢyᵢ·(x·xᵢ + 1)⁵")


@pytest.mark.parametrize("kernel", ["linear", "quadratic", "poly"])
@pytest.mark.parametrize(
    ("offset", "scale"), [(0, 1), (5, 1), (2000, 10), (1.7e9, 1e3), (0, 1e-3), (0, 1e4)]
)
def test_the_written_f_is_the_true_one_wherever_the_data_lies(kernel, offset, scale):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(40, 2))
    y = np.where(X[:, 0] + X[:, 1] ** 2 + 0.3 * rng.normal(size=40) > 0.7, 1, -1)
    X = X * (scale, 1) + (offset, 0)
    solved = solve(X, y, Settings(kernel=kernel, C=10, degree=2)).final
    text = formula(solved)
    assert evaluated(text, X) == pytest.approx(solved.values, rel=0.02, abs=0.02)
    assert len(text) < 150
