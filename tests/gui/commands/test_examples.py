from engine.examples import example
from gui.state.worker import wait_until_idle


def test_points_still_being_drawn_do_not_replace_what_was_opened_later(lab):
    examples = lab.window.examples
    examples.generate.trigger()
    lab.dialog.accept()
    examples.open_example("noisy")
    assert wait_until_idle(examples.worker)
    lab.settle()
    assert lab.scene == example("noisy")
