import threading

import pytest
from PySide6.QtCore import QObject

from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from gui.state.worker import Debounce, Worker, shut_down, wait_until_idle


@pytest.fixture
def worker(qapp):
    worker = Worker("test", None)
    worker.results = []
    worker.produced.connect(worker.results.append)
    yield worker
    shut_down(worker)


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
    assert wait_until_idle(worker)
    assert worker.results == ["running", "newest"]


def test_a_cancelled_job_stops_and_shows_nothing(worker):
    held_job(worker, "cancelled")
    worker.cancel()
    worker.submit(lambda _: ["next"])
    assert wait_until_idle(worker)
    assert worker.results == ["next"]


def test_a_refusal_is_reported_and_the_worker_goes_on(worker):
    def refuse(checkpoint):
        raise Refusal(SolveCause.ONE_CLASS)

    worker.refused.connect(lambda refusal: worker.results.append(refusal.cause))
    for job in (refuse, lambda _: ["after"]):
        worker.submit(job)
        assert wait_until_idle(worker)
    assert worker.results == [SolveCause.ONE_CLASS, "after"]


def test_a_bug_in_a_job_surfaces_on_the_window_thread(worker, qtbot):
    with qtbot.captureExceptions() as raised:
        worker.submit(lambda _: [1 / 0])
        assert wait_until_idle(worker)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]


def test_queued_work_is_all_done_in_order_whatever_fails(worker):
    def refuse(checkpoint):
        raise Refusal(SolveCause.ONE_CLASS)

    release = held_job(worker, "running")
    for work in (lambda _: 1, refuse, lambda _: 2):
        worker.enqueue(work, worker.results.append, lambda _: worker.results.append("refused"))
    release.set()
    assert wait_until_idle(worker)
    assert worker.results == ["running", 1, "refused", 2]


def test_shutting_an_owner_down_finishes_its_saves_and_cancels_the_rest(qapp):
    owner, results = QObject(), []
    saving, solving = Worker("save", QObject(owner), must_finish=True), Worker("solve", owner)
    solving.produced.connect(results.append)
    held_job(solving, "cancelled")
    for name in ("first", "second"):
        saving.enqueue(lambda _, name=name: name, results.append)
    shut_down(owner)
    solving.submit(lambda _: ["too late"])
    assert wait_until_idle(owner)
    assert results == ["first", "second"]
    assert "solve" not in [thread.name for thread in threading.enumerate()]


def test_waiting_covers_work_that_was_put_off(worker):
    Debounce(worker, lambda: worker.submit(lambda _: ["asked"]), 1_000_000).start()
    assert wait_until_idle(worker)
    assert worker.results == ["asked"]
