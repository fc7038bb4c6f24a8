import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from engine.refusal import Refusal
from engine.solver.causes import SolveCause
from gui.i18n import explain, language, tr
from gui.language import install_language, remember_choice


@pytest.fixture
def system(qapp, monkeypatch):
    yield lambda name: monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))
    install_language("en")


@pytest.mark.parametrize(
    ("locale", "spoken"),
    [
        *((name, "zh_CN") for name in ("zh_CN", "zh_SG", "zh", "zh-Hans-HK")),
        *((name, "en") for name in ("zh_TW", "zh_HK", "ja_JP", "de_DE", "en_GB", "C")),
    ],
)
def test_the_language_follows_the_system(system, locale, spoken):
    system(locale)
    install_language(None)
    assert language() == spoken


def test_the_menu_overrides_the_system_and_the_flag_overrides_both(system):
    system("zh_CN")
    remember_choice("en")
    install_language(None)
    assert language() == "en"
    install_language("zh_CN")
    assert language() == "zh_CN"


def test_a_choice_that_is_not_known_follows_the_system(system):
    system("zh_CN")
    remember_choice("xx")
    install_language(None)
    assert language() == "zh_CN"


def test_english_comes_back_in_the_labs_words_and_in_qts(chinese):
    assert (tr("Cancel"), QApplication.translate("QPlatformTheme", "OK")) == ("取消", "确定")
    install_language("en")
    assert (tr("Cancel"), QApplication.translate("QPlatformTheme", "OK")) == ("Cancel", "OK")


def test_a_word_with_two_senses_has_two_translations(chinese):
    assert (tr("Note"), tr("Note", "on the plot")) == ("说明", "批注")


def test_a_refusal_is_explained_in_chinese_with_its_numbers(chinese):
    refusal = Refusal(SolveCause.TOO_MANY_POINTS, count=30_000, limit=20_000)
    assert explain(refusal) == "30,000 个点超过了这个核函数 20,000 个点的上限。"
