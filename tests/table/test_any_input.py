"""Seeded random keys, throws and changes, at any pace and under any rules, given to the host."""

import random

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.storage.settings import ChildTasks
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scripts.headless import headless_host, press, type_keys
from tests import edits
from tests.cases import first_quick

RULES = [
    FAMILY,
    MATCH,
    Rules(rounds=2, reroll="none"),
    Rules(target=20, leader_caps=True, crew=(1, 2, 3)),
    replace(MATCH, rounds=2, best_cargo="low", tied_round="replay", leader_caps=True),
]


def any_action(source, view):
    def faces(count):
        return tuple(source.choice((1, 2, 3, 4, 4, 5, 5, 6, 6)) for _die in range(count))

    seat = source.randrange(len(view.visible.game.players))
    return source.choice(
        [
            actions.Face(*faces(1)),
            actions.Select(actions.EnteredDie(source.choice(["typed", "latest"]), source.randrange(5))),
            actions.Score(source.choice([0, 2, 9, 12])),
            actions.Pick(source.randrange(5)),
            actions.Seen(faces(source.choice([1, 2, 3, 4, 5, 5, 6])), stayed=faces(2)),
            actions.Seen(faces(5), frozenset([source.randrange(5)]), amends=source.random() < 0.3),
            actions.HandOver(seat),
            actions.Correct(source.randrange(2), seat, 7),
            actions.SetWay(source.choice(["dice", "dice", "scores", "camera"])),
            source.choice([actions.Skip(), actions.Cancel(), actions.LastRound(), actions.Finish()]),
            source.choice([edits.leave(seat), edits.come_back(seat), edits.move(seat, -1)]),
            source.choice([edits.join("Di"), edits.options(dice=source.choice(["real"] * 3 + ["virtual"]))]),
        ]
    )


@pytest.mark.parametrize("seed", first_quick(2, range(10)))
def test_the_game_is_always_saved_and_can_be_undone_to_its_start(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)
    source, host = random.Random(seed), headless_host(tmp_path)
    host.store.remember(host.store.settings.with_child_tasks("Mia", ChildTasks(finds=True, adds=True)))
    players = ["Ann", Player("Mia", rolls=4), "Bo", Player("Hand", computer="deckhand")][: 2 + seed % 3]
    host.act(actions.Start(replace(Game.new(RULES[seed % len(RULES)], players), seed=seed)))
    start, seen = host.game, set()
    for _step in range(500):
        if host.view.visible.phase is Phase.OVER and source.random() < 0.3:
            press(host, "z")
        elif source.random() < 0.2:
            host.act(any_action(source, host.view))
        else:
            press(host, source.choice("1234456565412346540_789+<>ab\n\n\b\bzy"))
        host.runtime.clock.advance(source.choice([0.1] * 5 + [0.9, 4]))
        assert host.store.logbook.load(host.name).without_stamps() == host.game
        assert len(host.view.offers) <= 3 and host.view.visible.places_to_fill <= 5
        seen.add(host.game)
    again = headless_host(tmp_path)
    again.act(actions.Open(host.name))
    while again.view.can_undo:
        press(again, "z")
    assert (again.game, len(seen) > 15) == (start, True)


@pytest.mark.parametrize("seed", first_quick(2, range(10)))
def test_whatever_came_before_a_first_roll_can_be_typed(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda handle: None)
    source, host, typed = random.Random(seed), headless_host(tmp_path), 0
    players = ["Ann", Player("Hand", computer="deckhand"), "Bo"]
    for _step in range(400):
        if not host.game or host.game.over:
            host.act(actions.Start(replace(Game.new(RULES[seed % len(RULES)], players), seed=seed)))
        if source.random() < 0.4:
            host.act(any_action(source, host.view))
        else:
            press(host, source.choice("1234560+ab\n\n\bzy"))
        host.runtime.clock.advance(source.choice([0.1, 4, 30]))
        view, visible = host.view, host.view.visible
        waiting = visible.phase is Phase.THROW and visible.places_to_fill == 5 and not visible.turn.rolls
        plain = not (
            visible.virtual or not visible.shows_dice or visible.typed or view.offers or view.can_cancel
        )
        if waiting and plain and not visible.player.computer:
            type_keys(host, " 23233")
            assert [roll.faces for roll in host.view.visible.turn.rolls] == [(2, 3, 2, 3, 3)]
            typed += 1
    assert typed > 3
