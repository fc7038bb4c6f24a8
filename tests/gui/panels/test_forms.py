from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSpinBox


def test_typing_in_a_fresh_form_replaces_its_first_value(lab):
    size = lab.scene.size
    lab.window.scene.plant.trigger()
    field = lab.dialog.findChild(QSpinBox)
    QTest.keyClicks(field, "5")
    QTest.keyClick(field, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    assert lab.scene.size == size + 5
