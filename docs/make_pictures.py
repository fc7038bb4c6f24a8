"""Regenerate the README's pictures from the real window: python -m docs.make_pictures"""

import math
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QPoint

import main
from engine.display import Display
from engine.edits import with_settings
from engine.examples import example
from engine.lecture import Slide
from engine.scene import Note, Scene
from engine.solver import jit
from engine.vary import Vary
from gui.app import share_threads_safely, start_offscreen
from tests.gui.lecturer import Lecturer, pixels_of
from tests.gui.slides.strip import Strip

FOLDER = Path(__file__).parent / "pictures"
OUTLIER = (1.6, 2.5)
FRAME_MS = 70


def grab(widget):
    return Image.fromarray(pixels_of(widget.grab().toImage()).astype(np.uint8))


def window_picture():
    points = [(3, 3), (4, 4), (5, 3), (3, 5), (0, 2), (2, 0), (0, 0), (1, 0)]
    by_hand = with_settings(Scene.of(points, [1] * 4 + [-1] * 4), C=math.inf)
    by_hand = replace(by_hand, notes=(Note("Delete this one:\nnothing moves", (6, 5), row=1),))
    layers = frozenset({"street", "regions", "equations", "alpha", "grid"})
    rbf = with_settings(example("circles"), kernel="rbf")
    slides = (
        Slide(
            by_hand,
            Display((-1.5, 7.0, -0.7, 5.7), layers, view="worked"),
            speaker_notes="Ask which points could go without moving the line.",
        ),
        Slide(with_settings(rbf, kernel="quadratic"), Display(view="lift"), "view"),
        Slide(rbf, Display(vary=Vary.parse("gamma=0.1,1,30"))),
        Slide(rbf, Display(view="cv"), "view"),
        Slide(example("ramp"), Display(view="cccp"), "view"),
    )
    lab = Lecturer(by_hand)
    lab.lab.document.add_slides(slides)
    strip = Strip(lab)
    lab.settle()
    strip.click(1)
    strip.wait_for_thumbnails()
    lab.move((6, 2))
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
        slide = [
            "--kernel",
            "rbf",
            "--vary",
            "gamma=0.1,1,30",
            "--lang",
            "en",
            "-o",
            str(FOLDER / "slide.png"),
        ]
        main.main(["export", "--example", "circles", *slide])
