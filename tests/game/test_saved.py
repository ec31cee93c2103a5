import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scc_companion import Game, RuleError
from scc_companion.game.rewind import step_back
from tests import strategies

SAMPLE = (Path(__file__).parent.parent / "samples" / "game-1.json").read_bytes()


def test_format_1_opens_whole():
    game = Game.from_json(SAMPLE)
    assert [(one.name, one.rolls, one.computer, one.away) for one in game.players] == [
        ("Łucja", 4, None, False),
        ("Grandpa", 3, None, True),
        ("Bosun", 3, "bosun", False),
        ("Late 🦜", 3, None, False),
    ]
    assert [[turn.score for turn in one.turns] for one in game.players] == [[11, None], [9], [0], [None]]
    assert (game.totals, game.current, game.turn.held_faces) == ((1, 0, 0, 0), 0, (5,))
    assert (game.seed, game.dice, game.coach, game.started.year) == (424242, "virtual", True, 2026)
    assert json.loads(game.to_json()) == json.loads(SAMPLE) | {"format": 3}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_file_that_an_editor_saved_again(encoding, ascii_only):
    text = json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True, ensure_ascii=ascii_only)
    assert Game.from_json(f" {text}\n\n".replace("\n", "\r\n").encode(encoding)) == Game.from_json(SAMPLE)


def test_text_that_still_has_its_byte_order_mark():
    assert Game.from_json("\ufeff" + SAMPLE.decode()) == Game.from_json(SAMPLE)


def test_half_a_character_in_a_name_does_not_stop_the_game_being_saved():
    game = Game.from_json(SAMPLE.replace(b"Grandpa", rb"Grandpa\ud800"))
    assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:90], "damaged"),
        (b"[]", "damaged"),
        (b"{}", "damaged"),
        (b"\xff\x00\x80", "UTF-8"),
        (b'{"format": 99, "anything": "new"}', "newer version"),
        (b" " * 5_000_001, "5 MB"),
        (b'{"x":' + b"[" * 1_000_000, "nested"),
        (SAMPLE.replace(b'"coach"', b'"couch"'), "couch"),
        (SAMPLE.replace(b'"entered":9', b'"entered":13'), "Grandpa, round 1: A turn scores 0"),
        (SAMPLE.replace(b"[6,5,4,6,2]", b"[6,5,4,6,7]"), "Łucja, round 1: A die shows"),
        (SAMPLE.replace(b"[6,5,4,6,2]", b"[6,5,3,6,2]"), "Łucja, round 1"),
        (SAMPLE.replace(b'"either"', b'"both"'), "together"),
        (SAMPLE.replace(b'"rounds":5', b'"rounds":1'), "out of order"),
        (SAMPLE.replace(b"Grandpa", b"bosun"), "Two players"),
        (SAMPLE.replace(b"2026", b"0001"), "date"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(RuleError, match=cause):
        Game.from_json(data)


@given(strategies.rules, st.integers(0, 10**6))
def test_any_game_reloads_and_rewinds_to_its_start(rules, seed):
    source = random.Random(seed)
    game = strategies.new_game(rules, source)
    for _move in range(70):
        game = strategies.any_move(game, source)
        assert Game.from_json(game.to_json()) == game
        assert (game.current is None) == bool(game.winners)
        if rules.scoring == "total":
            assert game.totals == tuple(sum(turn.score or 0 for turn in one.turns) for one in game.players)
    while earlier := step_back(game):
        assert Game.from_json(earlier.to_json()) == earlier != game
        game = earlier
    assert not any(game.totals)


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def test_fuzzed_files_are_refused_or_playable():
    source, opened = random.Random(3), 0
    oddities = [
        None,
        True,
        False,
        -1,
        0,
        1,
        3,
        6,
        13,
        10**30,
        1.5,
        "",
        "x",
        [],
        {},
        [{}],
        [True, True],
        [6, 5, 4],
    ]
    for attempt in range(6000):
        if attempt % 3:
            document = json.loads(SAMPLE)
            holder, key = source.choice(list(places(document)))
            holder[key] = source.choice(oddities)
            if attempt % 5 == 0:
                del holder[key]
            data = json.dumps(document).encode()
        else:
            data = bytearray(SAMPLE)
            data[source.randrange(len(data))] = source.randrange(256)
        try:
            game = Game.from_json(bytes(data))
        except RuleError:
            continue
        opened += 1
        while not game.over:
            game = game.enter(7)
        assert Game.from_json(game.to_json()) == game
    assert opened > 100
