"""The language in use, for the window, the voice and the sheets alike. English until one is chosen."""

import contextlib
import gettext
import os
import re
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


def N_(message: str) -> str:
    """Mark a sentence for the catalogues, where it is declared before a language is chosen."""
    return message


def translated(marked: str) -> str:
    """A sentence that was marked with ``N_``, in the language in use."""
    return marked and _catalogue.gettext(marked)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Translate a sentence that depends on a number."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a word that has more than one meaning."""
    return _catalogue.pgettext(context, message)


# Babel is imported on first use, since it is slow to load and the first screen does not need it.


def and_list(items: Iterable[str]) -> str:
    """``Ann, Bo and Cy`` in the language in use."""
    from babel.lists import format_list

    # British English has no comma before "and".
    return format_list(list(items), locale="en_GB" if _language == "en" else _language)


def _digits(places: int) -> str:
    return "#,##0." + "0" * places if places else "#,##0"


def decimal(value: float, places: int = 1, sign: str = "-") -> str:
    """A number as the language in use writes it. ``sign="+"`` also shows a plus."""
    from babel.numbers import format_decimal

    digits = _digits(places)
    rounded = round(value, places) or 0  # Never "-0.0".
    return format_decimal(rounded, f"+{digits};-{digits}" if sign == "+" else digits, _language)


def percent(chance: float, places: int = 0) -> str:
    """A chance from 0 to 1 as a percentage."""
    from babel import Locale
    from babel.numbers import format_percent

    pattern = Locale.parse(_language).percent_formats[None].pattern
    return format_percent(
        round(chance, places + 2) or 0, re.sub("[#,0]+", _digits(places), pattern), _language
    )


def local_time(when: datetime) -> datetime:
    """``when`` in the local time zone, or as it is where Windows has none: before 1970 and after 3000."""
    try:
        return when.astimezone()
    except (OSError, OverflowError, ValueError):
        return when


def long_date(when: datetime | None) -> str:
    """The local day, as in ``March 22, 2026``."""
    from babel.dates import format_date

    return format_date(local_time(when).date(), "long", _language) if when else ""
