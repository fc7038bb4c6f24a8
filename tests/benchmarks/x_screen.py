"""A program alone on an Xvfb screen, dragged by the server's mouse and watched from outside."""

import os
import select
import subprocess
import time
from contextlib import ExitStack, contextmanager

import numpy as np
from Xlib import X
from Xlib.display import Display
from Xlib.ext import damage, xtest

QUIET_SECONDS = 0.13
"""Longer than any timer that the lab starts after a move."""
MOVES = 10
FRAMES, RADIUS = 80, 40


class Screen:
    def __init__(self, name):
        self._display = Display(name)
        self._display.damage_query_version()
        root = self._display.screen().root
        self._damage = root.damage_create(damage.DamageReportNonEmpty)
        self.grip = (0, 0)
        """Where a drag starts."""

    def drag(self, scale):
        """Seconds from each move of one drag to the last drawing on the screen that follows it."""
        x, y = self.grip
        self.settle(X.MotionNotify, x=x, y=y)
        self.settle(X.ButtonPress, 1)
        steps = [scale * step for step in (*range(4, 5 + MOVES), 0)]
        times = [self.settle(X.MotionNotify, x=x + 2 * step, y=y + step) for step in steps]
        self.settle(X.ButtonRelease, 1)
        assert all(times), "the window did not follow the mouse"
        return times[1:-1]

    def frame_rate(self, scale):
        """Frames a second in a drag round a circle that moves on as soon as a frame is drawn."""
        (x, y), turns = self.grip, np.linspace(0, 2 * np.pi, FRAMES)
        path = (x + 1j * y + RADIUS * scale * (np.exp(1j * turns) - 1)).round()
        self.settle(X.MotionNotify, x=x, y=y)
        self.settle(X.ButtonPress, 1)
        began = time.perf_counter()
        for place in path[2:]:
            xtest.fake_input(self._display, X.MotionNotify, x=int(place.real), y=int(place.imag))
            assert self._drawn(), "the window did not follow the mouse"
        seconds = time.perf_counter() - began
        self.settle(X.ButtonRelease, 1)
        return len(path[2:]) / seconds

    def settle(self, *event, **place):
        began = ended = time.perf_counter()
        xtest.fake_input(self._display, *event, **place)
        while drawn := self._drawn():
            ended = drawn
        return ended - began

    def _drawn(self):
        """When the screen was next drawn on, or None if it stays quiet."""
        display = self._display
        display.flush()
        if not (display.pending_events() or select.select([display], [], [], QUIET_SECONDS)[0]):
            return None
        drawn = time.perf_counter()
        while display.pending_events():
            display.next_event()
        display.damage_subtract(self._damage)
        return drawn


@contextmanager
def showing(command, scale):
    """The command opens its window, and then prints the screen's pixel that is to be dragged."""

    def start(*arguments, **named):
        process = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **named)
        stack.enter_context(process)
        stack.callback(process.terminate)
        return process.stdout.readline().split()

    with ExitStack() as stack:
        size = f"{1500 * scale}x{950 * scale}x24"
        # Xvfb would draw its pointer into the screen, which is no work of the program's.
        (number,) = start(
            "Xvfb", "-displayfd", "1", "-nocursor", "-screen", "0", size, stderr=subprocess.DEVNULL
        )
        screen = Screen(f":{number}")
        names = {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
        screen.grip = tuple(map(int, start(*command, env=os.environ | names)))
        yield screen
