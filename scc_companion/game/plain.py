"""A game's fields in the form in which they are saved, from whatever clearly means the same."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone

import msgspec
from msgspec.structs import replace

from scc_companion.game.errors import RuleError, one_of, plain_number
from scc_companion.game.player import Player
from scc_companion.game.rules import PRESETS, Rules
from scc_companion.i18n import _

# Wider than any computer's clock can be wrong, and of four digits in every time zone.
_YEARS = range(1001, 9999)
# No file's name is longer.
_LONGEST_NAME = 255


def rules(value: object) -> Rules:
    """Rules, or the name of a usual set.

    >>> rules("Match").points_needed
    3
    """
    return value if isinstance(value, Rules) else PRESETS[one_of(value, tuple(PRESETS))]


def players(value: object) -> tuple[Player, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise RuleError(_("Give the players as a list of names."))
    return tuple(player if isinstance(player, Player) else Player(player) for player in value)


def numbered(seated: tuple[Player, ...]) -> tuple[Player, ...]:
    """The players, each with a token of their own."""
    if len({player.token for player in seated}) == len(seated):
        return seated
    return tuple(replace(player, token=seat) for seat, player in enumerate(seated))


def moment(value: object) -> datetime:
    """A time, from a ``datetime``, a day, ISO text or seconds since 1970."""
    if not isinstance(value, datetime):
        try:
            if isinstance(value, date):
                value = datetime.combine(value, time())
            elif isinstance(value, str):
                value = datetime.fromisoformat(value)
            else:
                value = msgspec.convert(value, datetime, strict=False)
        except ValueError:
            value = datetime.min
    if value.year not in _YEARS:
        raise RuleError(_("Its date is impossible."))
    offset = value.utcoffset()
    if offset and offset % timedelta(minutes=1):  # The saved form has whole minutes.
        return moment(value.astimezone(UTC))
    return datetime.combine(value.date(), value.time(), None if offset is None else timezone(offset))


def instant(value: object) -> datetime:
    """A ``moment`` that compares with any other: without a zone, it is in UTC."""
    when = moment(value)
    return when if when.tzinfo else when.replace(tzinfo=UTC)


def game_name(value: object) -> str:
    text = str(plain_number(value) if isinstance(value, int) else value)
    return text.encode(errors="replace").decode()[:_LONGEST_NAME]
