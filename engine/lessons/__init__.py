"""Lessons: data files of steps, whose figures and claims are worked out from the fit.

lesson.py       what a lesson is
lesson_file.py  reads one, with setups.py for a step's scene and fields.py for single values
wording.py      the notation of figures in text, and of claims
measures.py     every figure that a lesson may quote
telling.py      a step's words for the scene in sight
"""

from engine.lessons.lesson_file import BUILT_IN, load_lesson

__all__ = ["BUILT_IN", "load_lesson"]
