"""Brings zh_CN.ts up to date with the source, and compiles it.

python -m assets.translations.update
"""

import importlib
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.refusal import Cause

ROOT = Path(__file__).resolve().parents[2]
CATALOGUE = Path(__file__).with_name("zh_CN.ts")
MISSING_FROM_QT = """
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")
"""
"""Qt's own strings that its Chinese translation lacks."""


def source_files() -> list[Path]:
    return [
        path for package in ("engine", "gui") for path in sorted((ROOT / package).rglob("*.py"))
    ]


def cause_templates() -> list[str]:
    for path in source_files():
        if "(Cause)" in path.read_text(encoding="utf-8"):
            importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    ours = [kind for kind in Cause.__subclasses__() if not kind.__module__.startswith("tests")]
    return sorted({cause.value for kind in ours for cause in kind})


def update(catalogue: Path) -> None:
    """New strings come in unfinished, and those that the source no longer has go."""
    with TemporaryDirectory() as folder:
        # The engine cannot call `tr`, so lupdate is shown its templates as if it did.
        causes, listing = Path(folder, "causes.py"), Path(folder, "sources.txt")
        calls = "".join(f"tr({text!r})\n" for text in cause_templates())
        causes.write_text(calls + MISSING_FROM_QT, "utf-8")
        listing.write_text("".join(f"{path}\n" for path in [*source_files(), causes]), "utf-8")
        options = ("-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext")
        _run("pyside6-lupdate", *options, f"@{listing}", "-ts", catalogue)


def release(catalogue: Path) -> None:
    _run("pyside6-lrelease", "-nounfinished", catalogue, "-qm", catalogue.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), tool), *arguments], check=True)


if __name__ == "__main__":
    update(CATALOGUE)
    release(CATALOGUE)
