"""Whatever the API accepts must save and open."""

import contextlib
from datetime import UTC, date, datetime, timedelta, timezone
from enum import StrEnum
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, RuleError, Rules
from scc_companion.i18n import long_date
from scc_companion.storage.games import Logbook

Word = StrEnum("Word", ["virtual", "points", "bosun", "match"])
BEGUN = Game.new(MATCH, ["Ann", "Bo"]).enter(5).enter(6).roll(6, 5, 4, 1, 2)
ODD = [
    *(None, True, False, 0, 1, -1, 4, 2**64, -(10**30), 10**5000, 1.0, 1.5, float("nan"), float("inf")),
    *("", "7", "family", " Match", "Virtual", "\ud800", "x" * 6_000, b"real", *Word),
    *(
        np.int64(4),
        np.bool_(True),
        np.str_("real"),
        np.float64(2),
        [],
        {},
        ["Cy"],
        [Player("A"), Player("B")],
    ),
    *(datetime(1970, 1, 1), datetime.min, datetime.max, date(2026, 3, 14), "2026-03-14 19:30", object()),
    datetime(1900, 1, 1, tzinfo=timezone(timedelta(minutes=19, seconds=32))),
    *(Rules(rounds=1), FAMILY, BEGUN.players[::-1], BEGUN.players[:1] * 2, list(BEGUN.players[0].turns)),
]
WAYS = {
    "rules": lambda value: Game.new(value, ["Ann"]),
    "players": lambda value: Game.new(FAMILY, value),
    "virtual": lambda value: BEGUN.roll(3, 3, virtual=value),
    "face": lambda value: BEGUN.roll(3, value),
    "hold": BEGUN.hold,
    "enter": BEGUN.enter,
    "correct": lambda value: BEGUN.correct(value, value, 4),
}
for field in Game.__struct_fields__:
    WAYS[f"game.{field}"] = lambda value, field=field: replace(BEGUN, **{field: value})
    WAYS[f"Game({field})"] = lambda value, field=field: Game(
        **{"rules": MATCH, "players": ["A"], field: value}
    )
for field in Rules.__struct_fields__:
    WAYS[f"rules.{field}"] = lambda value, field=field: Game.new(replace(MATCH, **{field: value}), ["A"])
for field in Player.__struct_fields__:
    WAYS[f"player.{field}"] = lambda value, field=field: Game(
        rules=FAMILY, players=(replace(Player("A"), **{field: value}), Player("B", token=9))
    )


def saves_and_opens_or_is_refused(way, value):
    data = None
    with contextlib.suppress(RuleError):
        data = (game := WAYS[way](value)).to_json()
    assert data is None or Game.from_json(data) == game


@pytest.mark.parametrize("way", WAYS)
def test_odd_values(way):
    for value in ODD:
        saves_and_opens_or_is_refused(way, value)


@given(st.integers() | st.floats() | st.text() | st.datetimes(timezones=st.none() | st.timezones()))
def test_any_value(value):
    for way in WAYS:
        saves_and_opens_or_is_refused(way, value)


def test_a_clear_meaning_is_kept():
    game = Game.new("Match", [Player("Ann", token=True), "Bo"]).roll(6, 5, 4, 1, 2, virtual=1)
    plain = Game.new(MATCH, [Player("Ann", token=1), "Bo"]).roll(6, 5, 4, 1, 2, virtual=True)
    assert game.to_json() == plain.to_json()
    by_hand = Game(rules=FAMILY, players=[Player("Ann"), Player("Bo")], seed="7", coach=1)
    assert by_hand.to_json() == replace(Game.new(FAMILY, ["Ann", "Bo"]), seed=7, coach=True).to_json()


@pytest.mark.parametrize("year", [1601, 1904, 1969, 1970, 2262, 3001, 9000])
def test_a_game_opens_whatever_the_clock_said(tmp_path, year):
    game, logbook = replace(BEGUN, started=datetime(year, 1, 1, tzinfo=UTC)), Logbook(tmp_path)
    logbook.save(logbook.new_name(game), game)
    assert [logbook.load(name) for name in logbook.names()] == [game]
    assert any(str(near) in long_date(game.started) for near in (year, year - 1))


def test_a_name_of_endless_accents_is_refused_on_every_way_in():
    name = "e" + "\u0323\u0301" * 1_000_000
    with pytest.raises(RuleError, match="up to 40"):
        Game.new(FAMILY, [name])
    with pytest.raises(RuleError, match="up to 40"):
        Game.from_json(BEGUN.to_json().replace(b"Ann", name.encode()))


def test_format_2_opens_whole():
    data = (Path(__file__).parent.parent / "samples" / "game-2.json").read_bytes()
    game = Game.from_json(data)
    thrown = {one.name: one.turns[-1].rolls[0].faces for one in game.players if one.turns}
    assert (game.player.name, thrown) == ("Cy", {"Ann": (6, 1, 1, 2, 3), "Cy": (6, 5, 2, 2, 1)})
    assert game.to_json() == data.replace(b'"format":2', b'"format":3')
