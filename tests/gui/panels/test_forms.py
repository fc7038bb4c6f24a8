from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QSpinBox


def test_typing_in_a_fresh_form_replaces_its_first_value(lab):
    size = lab.scene.size
    lab.window.scene.plant.trigger()
    field = lab.dialog.findChild(QSpinBox)
    QTest.keyClicks(field, "5")
    QTest.keyClick(field, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    assert lab.scene.size == size + 5


def test_markup_in_an_axis_name_stays_text_in_a_tooltip(lab):
    lab.open(replace(lab.scene, axis_names=("<h1>y</h1>", "a &amp; b")))
    lab.key(Qt.Key.Key_A)
    tips = [field.toolTip() for field in lab.dialog.findChildren(QLineEdit)]
    read = {QTextDocumentFragment.fromHtml(tip).toPlainText().replace("\xa0", " ") for tip in tips}
    assert set(lab.scene.axis_names) <= read
