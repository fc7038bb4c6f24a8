"""Uses a built bundle once, from another folder, as someone without Python would."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from pptx import Presentation
from scipy.io import savemat
from xlsxwriter import Workbook

PROGRAM = Path(sys.argv[1]).resolve()
WINDOW_SECONDS = 8


def run(folder: Path, line: str, seconds: float = 120) -> str:
    homes = dict.fromkeys(("SVM_LAB_HOME", "XDG_CACHE_HOME"), str(folder / "home"))
    done = subprocess.run(
        [PROGRAM, *line.split()],
        cwd=folder,
        env=os.environ | homes | {"PYTHONPATH": ""},
        stdout=subprocess.PIPE,
        timeout=seconds,
        check=True,
    )
    return done.stdout.decode()


def write_data(folder: Path) -> None:
    labels = np.resize([-1, 1], 3000)
    points = np.random.default_rng(0).normal(size=(3000, 2)) + labels[:, None]
    table = np.column_stack([points, labels])
    np.savetxt(folder / "data.csv", table, delimiter=",", header="长,宽,label", encoding="gbk")
    savemat(folder / "data.mat", {"X": points, "y": labels[:, None]})
    with Workbook(folder / "data.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for row, cells in enumerate(table.tolist()):
            sheet.write_row(row, 0, cells)


def main(folder: Path) -> None:
    write_data(folder)
    lines = (f"solve data.{kind} --kernel rbf --json" for kind in ("csv", "mat", "xlsx"))
    objectives = [json.loads(run(folder, line))["objective"] for line in lines]
    assert np.allclose(objectives, objectives[0]), objectives
    # This would take minutes if the solver that was shipped did not load.
    run(folder, "solve data.csv --kernel rbf --gamma 30 --C 100 --loss ramp", 30)
    for kind in ("png", "svg", "pdf", "gif", "pptx", "py"):
        run(folder, f"export --example ramp --lang zh_CN -o ramp.{kind}")
    assert json.loads(run(folder, "solve ramp.png --json"))["n_support"] == 3
    assert len(Presentation(str(folder / "ramp.pptx")).slides) > 3
    try:
        run(folder, "data.csv --kernel rbf", WINDOW_SECONDS)
    except subprocess.TimeoutExpired:
        assert not (folder / "home" / "errors.log").exists()
    else:
        sys.exit("The window closed by itself.")
    print(run(folder, "--version").strip(), "works.")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        main(Path(name))
