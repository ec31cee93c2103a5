"""When a game was played, in the language in use."""

from datetime import datetime

from PySide6.QtCore import QDate, QLocale

from scc_companion.i18n import language


def day(started: datetime | None) -> str:
    if started is None:
        return ""
    local = started.astimezone()
    return QLocale(language()).toString(QDate(local.year, local.month, local.day), "d MMMM yyyy")


def day_and_time(started: datetime | None) -> str:
    return f"{day(started)}, {started.astimezone():%H:%M}" if started else ""
