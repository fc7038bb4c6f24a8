from engine.solver import jit
from gui.panels.compiler_notice import say_once_if_numba_is_absent


def test_a_solve_that_waits_for_the_compiler_says_so_with_its_progress(lab, qtbot, monkeypatch):
    notice = lab.window.compiler_notice
    assert not notice.isVisible()
    monkeypatch.setattr(jit, "waiting_progress", lambda: 0.0)
    lab.click((-3, 2))
    qtbot.waitUntil(notice.isVisible)
    assert notice.progress.maximum() == 0  # busy, and not stuck at 0%
    monkeypatch.setattr(jit, "waiting_progress", lambda: 0.4)
    qtbot.waitUntil(lambda: notice.progress.text() == "40%")
    monkeypatch.undo()
    qtbot.waitUntil(notice.isHidden)


def test_the_lack_of_numba_is_told_once_and_never_over_another_message(lab, monkeypatch):
    banner, said = lab.window.banner, []
    monkeypatch.setattr(jit, "has_numba", lambda: False)
    banner.say("Your work is back.")
    for _ in range(3):
        say_once_if_numba_is_absent(banner)
        said.append(banner.message.text()[:5] if banner.isVisible() else "")
        banner.hide()
    assert said == ["Your ", "numba", ""]
