"""How long the window's thread goes without handling events."""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer


def timed(start, is_done):
    """Seconds from `start()` until `is_done()`, and the longest hold of the thread meanwhile."""
    loop, beats = QEventLoop(), [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    done = []

    def beat():
        beats.append(time.perf_counter())
        done.append(is_done())
        if all(done[-3:]) and len(done) >= 3:  # two more beats, for the paint that follows
            loop.quit()

    timer.timeout.connect(beat)
    start()
    timer.start()
    loop.exec()
    timer.stop()
    return beats[-1] - beats[0], max(later - earlier for earlier, later in pairwise(beats))
