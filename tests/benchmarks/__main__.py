"""Run every benchmark, or the named ones: python -m tests.benchmarks [NAME ...]"""

import importlib
import os
import shutil
import sys
import tempfile

from engine.solver import jit
from gui.app import application, share_threads_safely

NAMES = (
    "solver",
    *(["whole_picture"] if sys.platform == "linux" and shutil.which("Xvfb") else []),
    "drag",
    "influence",
    "cross_validation",
    "teaching_views",
    "importing",
    "export",
    "slides",
    "features",
    "process",
)

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SVM_LAB_HOME"] = home
        share_threads_safely(application("en"))
        jit.load()
        for name in sys.argv[1:] or NAMES:
            print(f"\n## {name}\n", flush=True)
            importlib.import_module(f"tests.benchmarks.{name}").main()
