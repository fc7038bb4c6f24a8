import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from engine import Settings, solve
from engine.refusal import Cancelled
from engine.solver import jit
from engine.solver.jit import cache
from tests.benchmarks.shapes import scene
from tests.engine.solver.checks import assert_same
from tests.engine.solver.classroom import interpreted

needs_numba = pytest.mark.skipif(not jit.has_numba(), reason="numba is not installed")


def in_a_new_process(program):
    imports = (
        "import sys; from engine import *; from engine.solver import jit\n"
        "from tests.benchmarks.shapes import scene\n"
    )
    command = [sys.executable, "-W", "error", "-c", imports + program]
    return subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True, timeout=300)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_one_solve_of_3000_points_does_not_wait_for_numba(kernel):
    program = f"solve(*scene('moons', 3000), Settings(kernel={kernel!r}))\n"
    frozen_clock = "import time; time.thread_time = lambda: 0.0\n"
    assert in_a_new_process(frozen_clock + program + "print('numba' in sys.modules)") == "False\n"


def test_without_numba_the_answer_is_the_same():
    objective, has_numba = in_a_new_process(
        "sys.modules['numba'] = None; jit.load()\n"
        "print(solve(*scene('outliers', 70), Settings('ramp', 'rbf')).objective, jit.has_numba())"
    ).split()
    compiled = solve(*scene("outliers", 70), Settings("ramp", "rbf"))
    assert (float(objective), has_numba) == (pytest.approx(compiled.objective), "False")


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        (1600, Settings(kernel="poly", class_weight=(1, 3))),
        (1100, Settings(kernel="rbf", gamma=30)),
        (100, Settings(kernel="rbf", C=1e8)),
    ],
)
def test_the_short_cuts_give_the_same_answer_interpreted(size, settings):
    X, y = scene("moons", size)
    with interpreted():
        fit = solve(X, y, settings)
        X[fit.alpha.argmax()] += 0.1
        fit = solve(X, y, settings, fit)
    assert_same(fit, solve(X, y, settings))


@needs_numba
def test_a_program_that_keeps_solving_gets_compiled_code_by_itself():
    program = "while 'numba' not in sys.modules: solve(*scene('blobs', 70), Settings())\n"
    assert in_a_new_process(program + "print(jit.waiting_progress())") == "None\n"


def test_only_the_newest_compiled_versions_are_kept(tmp_path, monkeypatch):
    for age in range(10):
        (tmp_path / str(age) / "filled").mkdir(parents=True)
        os.utime(tmp_path / str(age), (1e9 - age, 1e9 - age))
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "new")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **options: None)
    cache.fill_in_child()
    assert {path.name for path in tmp_path.iterdir()} == {"new", "0", "1", "2"}


def test_a_compilation_that_was_killed_holds_nothing_up(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    cache.report_progress(0.25)
    assert cache.progress() == 0.25
    then = (tmp_path / "progress").stat().st_mtime - cache.HEARTBEAT
    os.utime(tmp_path / "progress", (then, then))
    assert cache.progress() is None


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
    warm, cases = solve(*scene("moons", 600), settings), [scene("moons", 600, s) for s in range(8)]
    with ThreadPoolExecutor(4) as pool:
        fits = pool.map(lambda case: solve(*case, settings, warm), cases)
    for fit, case in zip(fits, cases, strict=True):
        assert_same(fit, solve(*case, settings))
