"""Virtual dice in the air, and the length of a computer's turn."""

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player
from scc_companion.table import actions
from scc_companion.table.remark import Cue
from scc_companion.table.visible import Phase
from scripts.headless import headless_host

BOSUN = Player("Bosun", computer="bosun")


def play_out(host):
    """A person who rolls once more with a low cargo, and waits for the dice."""
    while (visible := host.view.visible).phase is not Phase.OVER:
        if not (visible.player.computer or host.view.flight):
            rolls = visible.can_roll and (visible.cargo_sum or 0) < 8
            host.act(actions.Roll() if rolls else actions.Go())
        host.runtime.clock.advance(0.5)


@pytest.mark.parametrize("rules", [replace(FAMILY, rounds=3), replace(MATCH, rounds=3)])
@pytest.mark.parametrize("seed", range(3))
def test_in_the_air_the_view_is_the_one_from_before_the_throw(sit, rules, seed):
    host = sit(rules, ["Ann", BOSUN], dice="virtual", seed=seed, coach=True)
    views = [host.view]

    def check(view):
        before = next(one for one in reversed(views) if not one.flight)
        views.append(view)
        if view.flight:
            saved = host.store.logbook.load(host.name).players[view.visible.seat].turns[view.visible.round]
            assert saved.rolls == (*view.visible.turn.rolls, saved.rolls[-1])
            assert saved.rolls[-1].faces == view.flight.faces
            assert view.visible == replace(before.visible, phase=Phase.TUMBLE)
            assert {view.message, view.spoken} <= {"", before.message}
            assert view.cue in (Cue.TUMBLE, Cue.NONE)
            for name in ("title", "offers", "can_make_last", "can_finish", "can_tie_break"):
                assert getattr(view, name) == getattr(before, name)
            assert view.coach == before.coach or before.coach.advice == "…"

    host.listen(check)
    play_out(host)
    rolls = sum(len(turn.rolls) for player in host.game.players for turn in player.turns)
    assert sum(view.cue is Cue.TUMBLE for view in views) == rolls


@pytest.mark.parametrize(
    "key",
    [actions.Space(), actions.Enter(), actions.Digit(0), actions.Hold(0), actions.Choose(0), actions.Roll()],
)
def test_a_key_in_the_air_only_brings_the_dice_to_rest(sit, key):
    host = sit(MATCH, dice="virtual", seed=5)
    host.act(actions.Roll())
    thrown = host.game
    assert host.act(key) is None
    assert (host.game, host.view.flight, host.view.cue) == (thrown, None, Cue.LAND)


@pytest.mark.parametrize("rolls", [3, 5])
@pytest.mark.parametrize("rules", [FAMILY, MATCH])
def test_a_computers_turn_takes_at_most_four_seconds_even_while_the_voice_speaks(tmp_path, rules, rolls):
    host = headless_host(tmp_path, speaking=lambda: True)
    game = Game.new(rules, ["Ann", replace(BOSUN, rolls=rolls)])
    host.act(actions.Start(replace(game, dice="virtual", seed=rolls)))
    began = {}
    host.listen(
        lambda view: began.setdefault((view.visible.round, view.visible.seat), host.runtime.clock.now())
    )
    play_out(host)
    lengths = [began[round + 1, 0] - began[round, 1] for round in range(2)]
    assert 1.5 < min(lengths) <= max(lengths) <= 4
