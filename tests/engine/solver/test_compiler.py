import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from engine import Settings, solve
from engine.refusal import Cancelled
from engine.settings import KERNELS
from engine.solver import cache
from tests.benchmarks.shapes import scene
from tests.engine.solver.checks import assert_same


def in_a_new_process(program):
    imports = "import sys; from engine import *; from tests.benchmarks.shapes import scene\n"
    command = [sys.executable, "-W", "error", "-c", imports + program]
    return subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True, timeout=120)


@pytest.mark.parametrize("kernel", KERNELS)
def test_a_small_scene_gets_the_same_answer_without_numba(kernel):
    objective, imported = in_a_new_process(
        "from engine.solver import compiler; compiler.PATIENCE = 60\n"
        f"fit = solve(*scene('outliers', 70), Settings('ramp', {kernel!r}))\n"
        "print(fit.objective, 'numba' in sys.modules)"
    ).split()
    compiled = solve(*scene("outliers", 70), Settings("ramp", kernel))
    assert (float(objective), imported) == (pytest.approx(compiled.objective), "False")


@pytest.mark.parametrize(
    ("size", "settings"),
    [(1600, "kernel='poly'"), (250, "kernel='rbf', gamma=30"), (100, "kernel='rbf', C=1e8")],
)
def test_the_short_cuts_give_the_same_answer_without_numba(size, settings):
    program = (
        f"(X, y), settings = scene('moons', {size}), Settings({settings})\n"
        "fit = solve(X, y, settings)\n"
        "X[fit.alpha.argmax()] += 0.1\n"
        "print(solve(X, y, settings, fit).norm_w, 'numba' in sys.modules)"
    )
    setups = "compiler.PATIENCE = 60", "compiler.load()"
    interpreted, compiled = (
        in_a_new_process(f"from engine.solver import compiler; {setup}\n{program}").split()
        for setup in setups
    )
    assert (interpreted[1], compiled[1]) == ("False", "True")
    assert float(interpreted[0]) == pytest.approx(float(compiled[0]), rel=1e-9)


def test_a_program_that_keeps_solving_gets_compiled_code_by_itself():
    program = "for _ in range(2000): solve(*scene('blobs', 70), Settings())\n"
    assert in_a_new_process(program + "print('numba' in sys.modules)").strip() == "True"


def test_only_the_newest_compiled_versions_are_kept(tmp_path, monkeypatch):
    for age in range(10):
        (tmp_path / str(age) / "filled").mkdir(parents=True)
        os.utime(tmp_path / str(age), (1e9 - age, 1e9 - age))
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "new")
    assert cache.begin_filling()
    assert {path.name for path in tmp_path.iterdir()} == {"new", "0", "1", "2"}


@pytest.mark.parametrize("kernel", ["poly", "rbf"])
def test_a_long_solve_can_be_cancelled_in_the_middle(kernel):
    calls = []

    def checkpoint():
        calls.append(None)
        if len(calls) == 5:
            raise Cancelled

    with pytest.raises(Cancelled):
        solve(*scene("blobs", 20_000), Settings(kernel=kernel, degree=8), checkpoint=checkpoint)
    assert len(calls) == 5


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_threads_can_share_one_warm_fit(kernel):
    settings = Settings("ramp", kernel)
    warm, cases = solve(*scene("moons", 300), settings), [scene("moons", 300, s) for s in range(8)]
    with ThreadPoolExecutor(4) as pool:
        fits = pool.map(lambda case: solve(*case, settings, warm), cases)
    for fit, case in zip(fits, cases, strict=True):
        assert_same(fit, solve(*case, settings))
