from datetime import UTC, datetime, timedelta, timezone

from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game
from scc_companion.logbook.evenings import evening_of, evenings
from scc_companion.logbook.summary import summarise

SEVEN = datetime(2026, 3, 21, 19, tzinfo=UTC)


def begun(name, hours, rules=FAMILY, players=("Ann", "Bo"), zone=UTC):
    started = None if hours is None else (SEVEN + timedelta(hours=hours)).astimezone(zone)
    return summarise(name, replace(Game.new(rules, players), started=started))


def test_an_evening_lasts_while_each_game_begins_within_three_hours_of_the_one_before():
    games = [
        begun("c", 6, players=["Cy"]),
        begun("x", None),
        begun("d", 9.001),
        begun("a", 0),
        begun("y", None),
        begun("b", 3, MATCH, zone=timezone(timedelta(hours=-8))),
    ]
    assert ["".join(game.name for game in one.games) for one in evenings(games)] == ["d", "abc", "x", "y"]
    assert evening_of(games, "b").started == SEVEN
    assert evening_of(games, "z") is None
    assert evenings([]) == []
