"""Scenes that hang or mislead other solvers. Their answers were certified in 160 digits."""

import json
from pathlib import Path

import numpy as np
import pytest

from engine import Refusal, Settings, solve

FOLDER = Path(__file__).parent / "hard_cases"
CASES = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8"))
WORDS = {"kernel_overflow": "overflow", "not_separable": "not separable", "one_class": "one class"}


@pytest.mark.parametrize("fastest", [False, True])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_hard_case_gets_its_certified_answer(case, fastest):
    table = np.loadtxt(FOLDER / case["file"], delimiter=",", skiprows=1)
    table, expect = table[np.isfinite(table).all(axis=1)], case["expect"]
    settings = Settings(**{**case["settings"], "C": float(case["settings"]["C"])})
    if "refusal" in expect:
        with pytest.raises(Refusal, match=WORDS[expect["refusal"]]):
            solve(table[:, :2], table[:, 2], settings, fastest=fastest)
        return
    fit = solve(table[:, :2], table[:, 2], settings, fastest=fastest)
    found = {
        "objective": fit.objective,
        "w": fit.w,
        "norm_w": fit.norm_w,
        "decision_first_rows": fit.decision(table[:4, :2]),
        "dropped_per_round": [solved.dropped for solved in fit.rounds],
        "n": len(fit.y),
    }
    assert fit.stop == expect.get("stop", "converged")
    for name in expect.keys() - {"stop", "or_refusal"}:
        np.testing.assert_allclose(found[name], expect[name], rtol=1e-6, atol=1e-8, err_msg=name)
