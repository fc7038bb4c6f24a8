"""Which language the lab speaks."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.languages import LANGUAGES
from gui.i18n import forget_wording
from gui.state.preferences import preferences

KEY = "language"
SYSTEM = "system"
NAMES = dict(zip(LANGUAGES, ("English", "简体中文"), strict=True))
"""Each language in its own words, so that its speakers find it in any window."""


def install_language(language: str | None) -> None:
    """None follows the user's choice in the menu, or else the system."""
    app = QCoreApplication.instance()
    assert app
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
        earlier.deleteLater()
    code = language or language_of(remembered_choice())
    for name, folder in (
        (f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (code, str(files("assets") / "translations")),
    ):
        translator = QTranslator(app)
        if translator.load(name, folder):
            app.installTranslator(translator)
    forget_wording()


def remembered_choice() -> str:
    choice = str(preferences().value(KEY))
    return choice if choice in NAMES else SYSTEM


def remember_choice(choice: str) -> None:
    preferences().setValue(KEY, choice)


def language_of(choice: str) -> str:
    if choice != SYSTEM:
        return choice
    # The language of the system's own menus, which may differ from that of its dates and numbers.
    preferred = QLocale(next(iter(QLocale.system().uiLanguages()), "en"))
    return "zh_CN" if preferred.script() == QLocale.Script.SimplifiedHanScript else "en"
