"""The plot that is shown, as a Python script or a notebook."""

import math
from dataclasses import asdict

from engine.files.python_code import Look, as_notebook, as_script
from gui.figures.theme import LIGHT
from gui.figures.viewport import Viewport
from gui.views.view import Question

WRITERS = {".py": as_script, ".ipynb": as_notebook}


def code_of(question: Question, suffix: str, title: str | None, legend: bool) -> str:
    """With no `title`, the live sentence. The colours are for matplotlib's white paper."""
    picture = question.picture()
    shown = Viewport.showing(question.bounds, question.aspect, 1)
    look = Look(
        bounds=shown.bounds,
        equal_scales=math.isclose(shown.distortion, 1, rel_tol=1e-3),
        layers=question.layers,
        colours=asdict(LIGHT),
        title=picture.title if title is None else title,
        subtitle=picture.subtitle,
        legend=legend,
    )
    return WRITERS[suffix](question.comparison, question.round_index, look)
