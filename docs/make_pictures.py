"""Regenerate the README's pictures from the real window: python -m docs.make_pictures"""

import os
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint

import main
from engine.solver import jit
from gui.app import share_threads_safely, start_offscreen
from tests.gui.lecturer import Lecturer, pixels_of

FOLDER = Path(__file__).parent / "pictures"
OUTLIER = (1.6, 2.5)
FRAME_MS = 70


def grab(widget):
    return Image.fromarray(pixels_of(widget.grab().toImage()).astype(np.uint8))


def window_picture():
    lab = Lecturer()
    lab.move(OUTLIER)
    lab.settle()
    grab(lab.window).save(FOLDER / "window.png", optimize=True)
    lab.leave()


def drag_animation():
    lab = Lecturer(size=(1280, 720))
    left = lab.plot.mapTo(lab.window.centralWidget(), QPoint()).x()
    lab.lab.view.selection.set(np.flatnonzero(lab.scene.outlier))
    lab.press(OUTLIER)
    frames = []
    for turn in np.linspace(0, 2 * np.pi, 48):
        swing = 0.75 * np.sin(turn)
        rotation = np.array([[np.cos(swing), -np.sin(swing)], [np.sin(swing), np.cos(swing)]])
        centre = np.array([1.9, 1.6])
        lab.move(OUTLIER + rotation @ centre - centre)
        lab.settle()
        frame = grab(lab.window.centralWidget())
        frames.append(frame.crop((left, 0, *frame.size)))
    lab.release(OUTLIER)
    palette = frames[12].quantize(160, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FOLDER / "drag.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)
    lab.leave()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SVM_LAB_HOME"] = home
        share_threads_safely(start_offscreen("en"))
        jit.load()
        window_picture()
        drag_animation()
        slide = ["--view", "compare", "--lang", "en", "-o", str(FOLDER / "slide.png")]
        main.main(["export", "--example", "ramp", *slide])
