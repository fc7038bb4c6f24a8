"""Gathers the licences of all that a bundle carries."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

LICENCE_NAMES = ("licen", "copying", "notice")


def gather(folder: Path, bundled: list[Path]) -> None:
    """`bundled` says where each of the bundle's files came from."""
    shutil.copytree(Path(__file__).with_name("licences"), folder, copy_function=shutil.copyfile)
    for name in _dependencies("svm-lab"):
        for file in distribution(name).files or ():
            if any(word in str(file).lower() for word in LICENCE_NAMES) and file.suffix != ".pyc":
                _copy(Path(str(file.locate())), folder / name / "-".join(file.parts[1:]))
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(place).glob("LICENSE*.txt"):
            _copy(licence, folder / "Python" / licence.name)
    if shutil.which("dpkg-query"):
        for package in _debian_packages(bundled):
            _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright")


def _dependencies(name: str) -> set[str]:
    needed = (Requirement(line) for line in distribution(name).requires or ())
    direct = {each.name for each in needed if not each.marker or each.marker.evaluate()}
    return direct.union(*map(_dependencies, direct))


def _debian_packages(bundled: list[Path]) -> set[str]:
    libraries = [path for path in bundled if path.is_absolute() and ".so" in path.name]
    system = [f"*/{path.name}" for path in libraries if path.parts[1] in ("lib", "usr")]
    found = subprocess.run(["dpkg-query", "-S", *system], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in found.splitlines() if "diversion" not in line}


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
