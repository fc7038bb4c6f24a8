"""`python -m engine.solver.jit` compiles the solver into its cache folder.

With `FOLDER TARGET`, it compiles into FOLDER/TARGET for one of `cache.TARGETS`, to be shipped.
"""

import sys
import threading
from pathlib import Path

from engine.solver import jit
from engine.solver.jit import cache

if len(sys.argv) > 1:
    cache.use(Path(sys.argv[1]).resolve(), sys.argv[2])
done = threading.Event()
compiled: set[jit.Function] = set()


def report_progress() -> None:
    while not done.is_set():
        cache.report_progress(len(compiled) / len(jit.JITABLE))
        done.wait(0.5)


reporter = threading.Thread(target=report_progress)
reporter.start()
try:
    from numba.core import event

    from engine.solver.jit import native

    class Counter(event.Listener):
        def on_start(self, started: event.Event) -> None:
            pass

        def on_end(self, ended: event.Event) -> None:
            compiled.update({ended.data["dispatcher"].py_func} & set(jit.JITABLE))

    with event.install_listener("numba:compile", Counter()):
        native.compile_entries()
finally:
    done.set()
    reporter.join()
    cache.end_progress()
