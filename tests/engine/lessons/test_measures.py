from concurrent.futures import ThreadPoolExecutor

from engine.analysis.compare import compare, solve_scene
from engine.examples import example
from engine.lessons.lesson import Setup
from engine.lessons.measures import Facts


def test_a_paused_analysis_holds_up_no_other_reader_of_a_lesson():
    setup = Setup(example("ramp"), None, None, {"starts": 2})
    paused, other = (Facts(setup, compare(solve_scene(setup.scene)), ()) for _ in range(2))
    with ThreadPoolExecutor(1) as pool:
        paused.checkpoint = lambda: pool.submit(lambda: other.minima).result(timeout=20)
        assert paused.minima.progress == other.minima.progress == 1
