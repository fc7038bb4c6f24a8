"""Draws pictures with no window, and reads their pixels back."""

import math

import numpy as np
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene

from engine.analysis.compare import compare, solve_scene
from engine.edits import with_settings
from engine.scene import Scene
from gui.figures.picture import picture_of
from gui.figures.switches import DEFAULT_LAYERS
from gui.figures.theme import LIGHT
from gui.figures.viewport import bounds_around
from tests.gui.lecturer import pixels_of

SIZE = QSizeF(740, 600)
HARD = math.inf
THREE = Scene.of([(3, 3), (4, 3), (1, 1)], [1, 1, -1])
XOR = Scene.of([(1, 1), (-1, -1), (1, -1), (-1, 1)], [1, 1, -1, -1])


def picture(scene, layers="", bounds=None, **settings):
    solved = compare(solve_scene(with_settings(scene, **settings)))
    bounds = bounds or bounds_around(scene.points)
    return picture_of(solved, solved, bounds, DEFAULT_LAYERS | set(layers.split()))


def figure_of(drawing, size=SIZE):
    figure = drawing.new_figure(LIGHT)
    figure.draw(drawing, size)
    return figure


def frame_pixels(plot):
    """The (height, width, 3) colours inside a plot's frame."""
    scene, frame = QGraphicsScene(), plot.frame.geometry()
    scene.addItem(plot)
    image = QImage(frame.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.paper))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(image.rect()), frame)
    scene.removeItem(plot)
    return pixels_of(image)


def has_colour(pixels, colour):
    return (np.abs(pixels - QColor(colour).getRgb()[:3]) <= 1).all(axis=-1)


def texts(plot):
    return [label.text for label in plot.text.labels]
