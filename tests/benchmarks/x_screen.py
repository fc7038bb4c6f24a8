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
RADIUS, CIRCLE_SECONDS = 40, 2
MOUSE_RATE = 125
"""Moves a second, as an ordinary USB mouse sends them."""


class Screen:
    def __init__(self, name):
        self._display = Display(name)
        self._display.damage_query_version()
        root = self._display.screen().root
        self._damage = root.damage_create(damage.DamageReportNonEmpty)
        self.grip = (0, 0)
        """Where a drag starts."""
        self.output = None
        """What the program prints after that."""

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

    def circle(self, scale):
        """Drag round a circle without waiting, as a hand does. Returns the seconds that it took."""
        (x, y), turns = self.grip, np.arange(CIRCLE_SECONDS * MOUSE_RATE) / 25
        path = (x + 1j * y + RADIUS * scale * (np.exp(1j * turns) - 1)).round()
        self.settle(X.MotionNotify, x=x, y=y)
        self.settle(X.ButtonPress, 1)
        began = time.perf_counter()
        for count, place in enumerate(path, 1):
            xtest.fake_input(self._display, X.MotionNotify, x=int(place.real), y=int(place.imag))
            self._display.flush()
            time.sleep(max(began + count / MOUSE_RATE - time.perf_counter(), 0))
        seconds = time.perf_counter() - began
        self.settle(X.ButtonRelease, 1)
        return seconds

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
        return process.stdout

    with ExitStack() as stack:
        size = f"{1500 * scale}x{950 * scale}x24"
        # Xvfb would draw its pointer into the screen, which is no work of the program's.
        server = "Xvfb", "-displayfd", "1", "-nocursor", "-screen", "0", size
        name = f":{start(*server, stderr=subprocess.DEVNULL).readline().strip()}"
        screen = Screen(name)
        names = {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
        screen.output = start(*command, env=os.environ | names)
        screen.grip = tuple(map(int, screen.output.readline().split()))
        yield screen
