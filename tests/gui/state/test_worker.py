import threading

import pytest

from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from gui.state.worker import Worker


@pytest.fixture
def worker(qapp):
    worker = Worker("test")
    worker.results = []
    worker.produced.connect(worker.results.append)
    yield worker
    worker.shutdown()


def held_job(worker, result):
    """Start a job that runs until the returned event is set."""
    started, release = threading.Event(), threading.Event()

    def job(checkpoint):
        started.set()
        while not release.wait(0.001):
            checkpoint()
        yield result

    worker.submit(job)
    started.wait()
    return release


def test_a_running_job_is_shown_and_only_the_newest_waiting_one_runs(worker):
    release = held_job(worker, "running")
    worker.submit(lambda _: ["replaced"])
    worker.submit(lambda _: ["newest"])
    release.set()
    assert worker.wait_until_idle()
    assert worker.results == ["running", "newest"]


def test_a_cancelled_job_stops_and_shows_nothing(worker):
    held_job(worker, "cancelled")
    worker.cancel()
    worker.submit(lambda _: ["next"])
    assert worker.wait_until_idle()
    assert worker.results == ["next"]


def test_a_refusal_is_reported_and_the_worker_goes_on(worker):
    def refuse(checkpoint):
        raise Refusal(SolveCause.ONE_CLASS)

    worker.refused.connect(lambda refusal: worker.results.append(refusal.cause))
    for job in (refuse, lambda _: ["after"]):
        worker.submit(job)
        assert worker.wait_until_idle()
    assert worker.results == [SolveCause.ONE_CLASS, "after"]


def test_a_bug_in_a_job_surfaces_on_the_window_thread(worker, qtbot):
    with qtbot.captureExceptions() as raised:
        worker.submit(lambda _: [1 / 0])
        assert worker.wait_until_idle()
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
