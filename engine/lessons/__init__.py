"""Lessons: data files of steps, whose figures and claims are worked out from the fit."""

from engine.lessons.lesson_file import BUILT_IN, load_lesson

__all__ = ["BUILT_IN", "load_lesson"]
