"""Writes exports, and opens them with programs other than ours."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from engine.display import Display
from engine.edits import with_settings
from engine.examples import example
from gui.export.request import Request
from gui.export.saving import save
from gui.export.subject import Subject

MARKUP = "<b>&x"
CHINESE = "支持向量 长门"


def subject(scene=None):
    return Subject(example("ramp") if scene is None else scene, Display())


def exported(path, scene=None, **asked):
    save(path, subject(scene), Request(**asked))
    return path


def curved_scene():
    """An rbf scene whose names are markup and Chinese."""
    scene = with_settings(example("ramp"), kernel="rbf", gamma=0.5)
    return replace(scene, axis_names=(MARKUP, CHINESE), class_names=(CHINESE, MARKUP))


def pixels(path, mode="RGB"):
    with Image.open(path) as image:
        return np.asarray(image.convert(mode)).astype(int)


def run_tool(name, *arguments):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, check=True, timeout=60)
    return done.stdout.decode()


def rasterised_elsewhere(path, width=1920, height=1080):
    picture = path.with_name("elsewhere.png")
    if path.suffix == ".svg":
        run_tool("rsvg-convert", path, "-o", picture)
    else:
        size = ("-scale-to-x", width, "-scale-to-y", height)
        run_tool("pdftoppm", "-png", "-singlefile", *size, path, picture.with_suffix(""))
    return pixels(picture)


def pdf_text(path):
    return run_tool("pdftotext", "-layout", "-enc", "UTF-8", path, "-")


def block_differences(first, second, side=24):
    """The largest difference of mean colour in each block. Smoothing alone leaves it small."""
    height, width = (length // side * side for length in first.shape[:2])
    blocks = (first - second)[:height, :width].reshape(height // side, side, -1, side, 3)
    return np.abs(blocks.mean(axis=(1, 3))).max(axis=2)
