"""A scene as scikit-learn and matplotlib code, in a script or a notebook.

Run, the code leaves the training points `X` and `y`, and a `model` whose `decision_function` is f.
Users' text only ever stands in string literals.
"""

import json
import re
from dataclasses import dataclass

from engine.analysis.compare import Comparison
from engine.files.python_code.fits import fits_of
from engine.files.python_code.model import model_code
from engine.files.python_code.picture import Look, picture_code
from engine.files.python_code.points import points_code

__all__ = ["Look", "as_notebook", "as_script"]

_ABOUT = "A scene from SVM Lab. It needs only numpy, scikit-learn and matplotlib."
_IMPORTS = {
    r"\bcomb\(": "from math import comb\n",
    r"\bplt\.": "import matplotlib.pyplot as plt",
    r"\bnp\.": "import numpy as np",
    r"\bfont_manager\.": "from matplotlib import font_manager",
    r"\bBaseEstimator\b": "from sklearn.base import BaseEstimator, ClassifierMixin",
    r"\bKernelPCA\(": "from sklearn.decomposition import KernelPCA",
    r"\brbf_kernel\(": "from sklearn.metrics.pairwise import rbf_kernel",
    r"\bmake_pipeline\(": "from sklearn.pipeline import make_pipeline",
    r"\bFunctionTransformer\(": "from sklearn.preprocessing import FunctionTransformer",
    r"\bStandardScaler\(": "from sklearn.preprocessing import StandardScaler",
    r"\bSVC[()]": "from sklearn.svm import SVC",
    r"\bcompute_sample_weight\(": "from sklearn.utils import compute_sample_weight",
}


@dataclass(frozen=True)
class _Part:
    heading: str
    code: str


def as_script(comparison: Comparison, round_index: int | None, look: Look) -> str:
    imports, *parts = _parts(comparison, round_index, look)
    sections = (f"# ---- {part.heading} ----\n{part.code}" for part in parts)
    return "\n\n".join([f'"""{_ABOUT}"""', imports.code, *sections]) + "\n"


def as_notebook(comparison: Comparison, round_index: int | None, look: Look) -> str:
    cells: list[dict[str, object]] = []
    for part in _parts(comparison, round_index, look):
        text = f"## {part.heading}" if part.heading else _ABOUT
        cells.append({"cell_type": "markdown", "source": [text]})
        source = part.code.splitlines(keepends=True)
        cells.append(
            {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
        )
    notebook = {
        "cells": [{"id": f"cell-{i}", "metadata": {}, **cell} for i, cell in enumerate(cells, 1)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _parts(comparison: Comparison, round_index: int | None, look: Look) -> list[_Part]:
    """Refuses a scene that has no fit."""
    fits = fits_of(comparison, round_index, look.layers)
    model, picture = model_code(fits), picture_code(fits, look)
    imports = (line for used, line in _IMPORTS.items() if re.search(used, model + picture))
    return [
        _Part("", "\n".join(imports)),
        _Part("The points", points_code(comparison.scene)),
        _Part("The model", model),
        _Part("The picture", picture),
    ]
