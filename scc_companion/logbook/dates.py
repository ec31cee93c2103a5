"""The periods to which the logbook can be narrowed, and the place in its day of a game from paper."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from scc_companion.i18n import local_time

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


def place_in_day(day: date, others: Iterable[datetime], now: datetime) -> datetime:
    """A moment that puts a game after the last of ``others`` on that day. It is never shown."""
    if last := max((other for other in others if local_time(other).date() == day), default=None):
        return last + timedelta(seconds=1)
    return now if day == local_time(now).date() else datetime.combine(day, _USUAL_TIME).astimezone(UTC)
