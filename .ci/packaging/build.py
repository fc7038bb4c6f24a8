"""Builds dist/svm-lab/ for this system, and then the one file that users download."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import licences
import PyInstaller.__main__
from PIL import Image
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.solver import jit
from engine.version import VERSION

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PREPARED = ROOT / "build" / "prepared"
DIST = ROOT / "dist"
BUNDLE = DIST / "svm-lab"
LARGEST_DOWNLOAD = 150_000_000


def draw_icons() -> None:
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(QColor("transparent"))
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "assets" / "icon.svg")).render(painter)
    image.save(str(PREPARED / "svm-lab.png"))
    with Image.open(PREPARED / "svm-lab.png") as picture:
        for suffix in (".ico", ".icns"):
            picture.save(PREPARED / f"svm-lab{suffix}")


def compile_solver() -> None:
    """For newer processors and for all: a bundle chooses at launch, and never compiles."""
    folder = PREPARED / "solver"
    folder.mkdir()
    on_x86 = platform.machine().lower() in ("x86_64", "amd64")
    targets = list(jit.cache.TARGETS) if on_x86 else ["generic"]
    command = (sys.executable, "-m", "engine.solver.jit", folder)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda target: _run(*command, target), targets if jit.has_numba() else []))


def freeze() -> None:
    places = ("--distpath", DIST, "--workpath", ROOT / "build")
    arguments = ("--noconfirm", "--log-level", "WARN", *places, HERE / "svm-lab.spec")
    PyInstaller.__main__.run(list(map(str, arguments)))
    sources = (PREPARED / "sources.txt").read_text("utf-8").splitlines()
    licences.gather(BUNDLE / "licences", list(map(Path, sources)))
    if sys.platform == "linux":
        shutil.copy(HERE / "install-linux", BUNDLE / "install")


def pack() -> Path:
    name = f"svm-lab-{VERSION}-{{}}-{platform.machine().lower()}"
    if sys.platform == "win32":
        download = DIST / f"{name.format('windows')}-setup.exe"
        icon = PREPARED / "svm-lab.ico"
        values = {"VERSION": VERSION, "BUNDLE": BUNDLE, "ICON": icon, "OUTPUT": download}
        defines = (f"-D{key}={value}" for key, value in values.items())
        _run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    elif sys.platform == "darwin":
        download = DIST / f"{name.format('macos')}.dmg"
        disk = PREPARED / "disk"
        app = shutil.copytree(DIST / "SVM Lab.app", disk / "SVM Lab.app", symlinks=True)
        shutil.copytree(BUNDLE / "licences", app / "Contents" / "Resources" / "licences")
        _run("codesign", "--force", "--sign", "-", app)  # the licences broke its seal
        (disk / "Applications").symlink_to("/Applications")
        options = ("-ov", "-format", "ULMO", "-volname", "SVM Lab")
        _run("hdiutil", "create", *options, "-srcfolder", disk, download)
    else:
        download = DIST / f"{name.format('linux')}.tar.xz"
        os.environ["XZ_OPT"] = "-T0"
        _run("tar", "-cJf", download, "--owner=0", "--group=0", "-C", DIST, BUNDLE.name)
    return download


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="leave out the download")
    folder_only = parser.parse_args().folder_only
    shutil.rmtree(PREPARED, ignore_errors=True)
    PREPARED.mkdir(parents=True)
    draw_icons()
    compile_solver()
    freeze()
    if not folder_only:
        download = pack()
        size = download.stat().st_size
        print(f"{download.name}: {size / 1e6:.0f} MB")
        if size > LARGEST_DOWNLOAD:
            sys.exit(f"That is past the limit of {LARGEST_DOWNLOAD / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
