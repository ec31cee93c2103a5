"""Days and times as people type them, and the periods to which the logbook can be narrowed."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from babel.dates import get_date_format, get_month_names

from scc_companion.game import RuleError
from scc_companion.i18n import LANGUAGES, _, language, local_time, long_date

_TIME = re.compile(r"(\d{1,2}?)(?:[:.h ]?(\d\d))?(?:\s*([ap])\.? ?m\.?|\s*(?:h|uhr))?")
_USUAL_TIME = time(19)


class Period(NamedTuple):
    """The last so many days, or one year. With neither it is all time."""

    days: int | None = None
    year: int | None = None

    def holds(self, started: datetime | None, today: date) -> bool:
        if self.days is None and self.year is None:
            return True
        if started is None:
            return False
        day = local_time(started).date()
        return day.year == self.year if self.days is None else (today - day).days < self.days


def read_day(typed: str, today: date) -> date:
    """A day in figures, in the language's order, or with the month's name. Raises ``RuleError``.

    >>> read_day("3rd March", date(2026, 1, 9))
    datetime.date(2025, 3, 3)
    """
    plain = typed.strip().casefold()
    if plain in ("", _("Today").casefold()):
        return today
    if plain == _("Yesterday").casefold():
        return today - timedelta(days=1)
    try:
        day = _day(plain, today)
    except (ValueError, OverflowError):
        refusal = _("“{typed}” is not a date. Write it like {example}.")
        example = long_date(datetime.combine(today, _USUAL_TIME))
        raise RuleError(refusal.format(typed=typed.strip()[:30], example=example)) from None
    if day > today:
        raise RuleError(_("That day has not come yet."))
    return day


def _day(plain: str, today: date) -> date:
    figures = re.findall(r"\d+", plain)
    numbers = list(map(int, figures))
    if month := _month(re.findall(r"[^\W\d]{3,}", plain)):
        day, *years = numbers
    elif figures and len(figures[0]) == 4:
        year, month, day = numbers
        years = [year]
    else:
        day, month, *years = numbers
        month_first = get_date_format("short", language()).pattern.startswith("M") and "." not in plain
        if month > 12 or (month_first and day <= 12):
            day, month = month, day
    (year,) = years or [today.year - ((month, day) > (today.month, today.day))]
    if 100 <= year < 1971:
        raise ValueError(year)
    return date(year + 2000 * (year < 100), month, day)


def _month(words: list[str]) -> int | None:
    # From the end, as a weekday comes first and can begin like a month: "mar. 3 févr.".
    for word in reversed(words):
        for code in (language(), *LANGUAGES):
            for number, name in get_month_names(locale=code).items():
                if name.casefold().startswith(word):
                    return int(number)
    return None


def read_time(typed: str) -> time:
    """Raises ``RuleError``.

    >>> read_time("7.30 pm") == read_time("19h30")
    True
    """
    if found := _TIME.fullmatch(typed.strip().casefold()):
        hour, minute = int(found[1]), int(found[2] or 0)
        if found[3] and hour <= 12:
            hour = hour % 12 + 12 * (found[3] == "p")
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise RuleError(_("“{typed}” is not a time. Write it like 19:30.").format(typed=typed.strip()[:30]))


def starting_time(day: date, clock: time | None, others: Iterable[datetime], now: datetime) -> datetime:
    """When a game of that day began. With no time it follows the day's last game, if there is one."""
    if clock is not None:
        return datetime.combine(day, clock).astimezone(UTC)
    if last := max((other for other in others if local_time(other).date() == day), default=None):
        return last + timedelta(seconds=1)
    return now if day == local_time(now).date() else datetime.combine(day, _USUAL_TIME).astimezone(UTC)
