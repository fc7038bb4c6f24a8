from types import SimpleNamespace

import pytest

from gui.views import time_budget


@pytest.mark.parametrize(
    ("platform", "ticks", "spent"), [("linux", 1, True), ("win32", 1, False), ("win32", 2, True)]
)
def test_a_cheap_job_is_not_held_for_one_tick_of_a_coarse_clock(
    monkeypatch, platform, ticks, spent
):
    readings = iter([5.0, 5.0 + ticks * 0.015625])
    monkeypatch.setattr(time_budget, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(time_budget, "time", SimpleNamespace(thread_time=readings.__next__))
    job = time_budget.TimeBudget()
    job.begin()
    assert job.spent == spent
