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
_installed: list[QTranslator] = []


def apply_look(settings: Settings) -> None:
    hints = QGuiApplication.styleHints()
    system_is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    look.colours = (
        DARK if settings.theme == "dark" or (settings.theme == "system" and system_is_dark) else LIGHT
    )
    system_is_still = hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    look.reduced_motion = settings.motion == "reduced" or (settings.motion == "system" and system_is_still)
    wanted = settings.text_size or 100 * QFontInfo(QApplication.font()).pixelSize() / _USUAL_TEXT
    look.text_scale = min(max(wanted / 100, 1), 1.5)

    # Qt's own dialogs take their colours from here.
    colours, role = look.colours, QPalette.ColorRole
    made = QPalette(QColor(colours.card), QColor(colours.page))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), colours.text),
        ((role.Base,), colours.card),
        ((role.Highlight,), palette.BLUE),
        ((role.HighlightedText,), palette.WHITE),
    ):
        for one in roles:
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
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code != "en":  # For Qt's own dialogs and names of keys.
        translator = QTranslator()
        if translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
