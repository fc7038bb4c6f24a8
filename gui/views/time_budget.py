"""The work that one job may take during a gesture. What needs more waits for its end."""

import sys
import time

GESTURE_SECONDS = 0.004
WINDOWS_TICK = 1 / 64
"""There a thread's time grows by whole ticks, so the cheapest job may be charged for one."""


class TimeBudget:
    """Used only on the job's thread, so that the clock is that of the job's own work."""

    _began = 0.0

    def begin(self) -> None:
        self._began = time.thread_time()

    @property
    def spent(self) -> bool:
        tick = WINDOWS_TICK if sys.platform == "win32" else 0
        return time.thread_time() - self._began > GESTURE_SECONDS + tick
