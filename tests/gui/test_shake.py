import subprocess
import sys

import pytest

from tests.gui.process import ROOT


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_ends_equal_to_a_cold_solve_and_exits_cleanly(qapp, seed):
    command = [sys.executable, "-m", "tests.gui.shake", "180", str(seed)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr
