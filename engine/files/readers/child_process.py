"""Run a reader in a process of its own, under a cap on time and memory.

calamine and scipy's MATLAB reader are compiled code. A damaged file can crash them, or make them
ask for any amount of memory, and that must not end the lab.
"""

import io
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.refusal import REFUSED, Checkpoint, Refusal

MAX_SECONDS = 60
MAX_MEMORY = 2 * 2**30
_POLL_SECONDS = 0.05
_ENVIRONMENT = {
    "RUST_BACKTRACE": "0",  # Printing one can hang when memory has run out.
    "OPENBLAS_NUM_THREADS": "1",  # Each thread reserves memory, which counts against the cap.
}


def read_in_child(
    module: str, data: bytes, damaged: Refusal, checkpoint: Checkpoint
) -> Iterator[Any]:
    """What the reader that `module` passes to `serve` yields for `data`."""
    with (
        subprocess.Popen(
            [sys.executable, "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parents[3],
            env=os.environ | _ENVIRONMENT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as child,
        ThreadPoolExecutor(1) as thread,
    ):
        answer = thread.submit(child.communicate, data)
        try:
            for _ in range(round(MAX_SECONDS / _POLL_SECONDS)):
                if wait([answer], _POLL_SECONDS).done:
                    break
                checkpoint()
        finally:
            child.kill()
    output = answer.result()[0]
    if child.returncode == REFUSED and output:
        cause, details = pickle.loads(output)
        raise Refusal(cause, **details)
    if child.returncode:
        raise damaged
    stream = io.BytesIO(output)
    while stream.tell() < len(output):
        checkpoint()
        yield pickle.load(stream)


def serve(read: Callable[[bytes], Iterable[object]]) -> None:
    """The child's side. What `read` yields must be plain values, never objects from the file."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # The limit is lower already, or macOS has none.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        parts, status = [pickle.dumps(part) for part in read(sys.stdin.buffer.read())], 0
    except Refusal as refusal:
        parts, status = [pickle.dumps((refusal.cause, refusal.details))], REFUSED
    except Exception:  # In a bundle with no console, an uncaught error would open a dialog.
        parts, status = [], 1
    sys.stdout.buffer.writelines(parts)
    sys.stdout.buffer.flush()
    sys.exit(status)
