"""The language in use, for the window, the voice and the sheets alike. English until one is chosen."""

import contextlib
import gettext
import os
from collections.abc import Iterable
from datetime import datetime

from scc_companion.assets import resource

DOMAIN = "scc_companion"
# Each language under its own name, so that it can be found from any other.
LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français"}

_language = "en"
_catalogue = gettext.NullTranslations()


def language() -> str:
    """The code of the language in use."""
    return _language


def set_language(code: str) -> None:
    """Use one of ``LANGUAGES`` from now on."""
    global _language, _catalogue
    _catalogue = gettext.NullTranslations()
    with (
        contextlib.suppress(FileNotFoundError),
        resource("locale", code, "LC_MESSAGES", f"{DOMAIN}.mo").open("rb") as file,
    ):
        _catalogue = gettext.GNUTranslations(file)
    _language = code


def best_language(wishes: Iterable[str]) -> str:
    """The first language that we have among locale names such as ``de_AT.UTF-8`` or ``fr-CA``."""
    codes = (wish.strip().lower().replace("-", "_").split(".")[0].split("_")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_locales() -> list[str]:
    """The user's locale names as the environment or the C library gives them, best first."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if chosen := next(filter(None, names), None):
        return ["en"] if chosen.split(".")[0] in ("C", "POSIX") else chosen.split(":")
    if os.name == "nt":
        import ctypes
        import locale

        code = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined, unused-ignore]
        return [locale.windows_locale.get(code, "en_US")]
    return []


def _(message: str) -> str:
    """Translate a whole sentence."""
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a sentence that depends on a number."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a word that has more than one meaning."""
    return _catalogue.pgettext(context, message)


def and_list(items: Iterable[str]) -> str:
    """``Ann, Bo and Cy`` in the language in use."""
    *most, last = items
    return _("{most} and {last}").format(most=", ".join(most), last=last) if most else last


def decimal(value: float, places: int = 1, sign: str = "-") -> str:
    """A number with the decimal mark of the language in use. ``sign="+"`` also shows a plus."""
    return f"{value:{sign}z.{places}f}".replace(".", pgettext("decimal mark", "."))


def percent(chance: float, places: int = 0) -> str:
    """A chance from 0 to 1 as a percentage."""
    return _("{number}%").format(number=decimal(100 * chance, places))


def long_date(moment: datetime | None) -> str:
    """The local day, as in ``March 22, 2026``."""
    from babel.dates import format_date

    return format_date(moment.astimezone().date(), "long", _language) if moment else ""


def date_and_time(moment: datetime | None) -> str:
    return f"{long_date(moment)}, {moment.astimezone():%H:%M}" if moment else ""
