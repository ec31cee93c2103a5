"""Turning the settings and the system's preferences into the look and the language."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QLibraryInfo, Qt, QTranslator
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from scc_companion import i18n, palette
from scc_companion.storage.settings import Settings
from scc_companion.ui.widgets.theme import DARK, LIGHT, look

# A desktop's usual text, in pixels, is no larger than this.
_USUAL_TEXT = 15
_translator = QTranslator()


def apply_look(settings: Settings) -> None:
    hints = QGuiApplication.styleHints()
    system_is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    dark = settings.theme == "dark" or (settings.theme == "system" and system_is_dark)
    look.colours = DARK if dark else LIGHT
    system_is_still = hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    look.reduced_motion = settings.motion == "reduced" or (settings.motion == "system" and system_is_still)
    wanted = settings.text_size or 100 * QFontInfo(QApplication.font()).pixelSize() / _USUAL_TEXT
    look.text_scale = min(max(wanted / 100, 1), 1.5)

    # Qt's own dialogs take their colours from here.
    colours, role = look.colours, QPalette.ColorRole
    made = QPalette(QColor(colours.card), QColor(colours.page))
    own = dict.fromkeys((role.WindowText, role.Text, role.ButtonText), colours.text)
    own |= {role.Base: colours.card, role.Highlight: palette.BLUE, role.HighlightedText: palette.WHITE}
    for one, colour in own.items():
        for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
            made.setColor(group, one, QColor(colour))
    QApplication.setPalette(made)


def _wishes(settings: Settings) -> Iterator[str]:
    yield settings.language or ""
    yield from i18n.system_locales()
    # Qt also knows the preferences of macOS, but is slow to ask.
    from PySide6.QtCore import QLocale

    yield from QLocale.system().uiLanguages()


def apply_language(settings: Settings) -> None:
    code = i18n.best_language(_wishes(settings))
    i18n.set_language(code)
    # For Qt's own dialogs and names of keys.
    QCoreApplication.removeTranslator(_translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and _translator.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(_translator)
