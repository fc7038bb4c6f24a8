def test_the_window_opens_on_the_solved_ramp_example(lab):
    assert lab.column(lab.window.rounds, "norm_w") == ["0.685", "1.191", "2.153"]
    assert lab.column(lab.window.compare, "tilt") == ["0.00°", "16.93°", "0.00°"]
    assert lab.sentence == "10 outliers tilt the hinge boundary by 16.93°; ramp tilts it by 0.00°"


def test_dragging_an_outlier_and_back_restores_the_rounds(lab):
    before = lab.column(lab.window.rounds, "objective")
    lab.drag((1.6, 2.5), (-3, 2.5))
    assert lab.column(lab.window.rounds, "objective") != before
    lab.drag((-3, 2.5), (1.6, 2.5))
    assert lab.column(lab.window.rounds, "objective") == before
