import subprocess
import sys

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.storage.settings import ChildTasks, Table
from scc_companion.table import actions
from scc_companion.table.visible import Phase
from scripts.headless import headless_host, type_keys
from tests import edits
from tests.table.helpers import record

BOSUN = Player("Bosun", computer="bosun")


def test_the_host_loads_no_qt():
    code = "import sys, scc_companion.table.host; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_whole_game_against_the_computer_runs_with_no_window(tmp_path):
    host, seen = headless_host(tmp_path), []
    host.listen(seen.append)
    host.act(actions.StartAt(Table((Player("Mia"), BOSUN), dice="virtual", coach=True)))
    while host.view.visible.phase is not Phase.OVER:
        visible = host.view.visible
        if not visible.player.computer:
            host.act(actions.Go() if visible.hand.cargo or visible.phase is Phase.REST else actions.Roll())
        host.runtime.clock.advance(1)
    assert host.game.winners and host.store.logbook.load(host.name).without_stamps() == host.game
    assert {view.visible.game.seed for view in seen} == {None} != {host.game.seed}
    assert host.runtime.clock.idle


def test_the_computer_waits_for_its_pace_unless_it_is_hurried(sit):
    host = sit(FAMILY, [BOSUN, "Ann"], seed=1)
    clock = host.runtime.clock
    clock.advance(0.1)
    assert record(host) == {}
    clock.advance(0.2)
    assert host.view.visible.phase is Phase.TUMBLE
    host.act(actions.Enter())
    clock.advance(0)
    assert host.view.title == "Ann’s turn"


def test_the_computer_waits_while_the_table_is_out_of_sight_or_at_the_slow_pace_for_the_voice(tmp_path):
    speaking = [True]
    host = headless_host(tmp_path, speaking=lambda: speaking[0])
    host.store.remember(replace(host.store.settings, pace="slow"))
    host.act(actions.Start(Game.new(FAMILY, [BOSUN, "Ann"])))
    host.runtime.clock.advance(60)
    speaking[0] = False
    host.act(actions.Pause(True))
    host.runtime.clock.advance(60)
    assert record(host) == {}
    host.act(actions.Pause(False))
    host.runtime.clock.advance(60)
    assert host.view.title == "Ann’s turn"


def test_every_listener_hears_until_it_stops(sit):
    host, first, second = sit(), [], []
    stop = host.listen(first.append)
    host.listen(second.append)
    host.act(actions.Score(7))
    stop()
    host.act(actions.Score(8))
    assert [[view.visible.game.totals for view in heard] for heard in (first, second)] == [
        [(7, 0, 0)],
        [(7, 0, 0), (7, 8, 0)],
    ]


def test_a_whole_hand_and_the_next_first_roll_go_to_their_players(sit):
    host = sit()
    type_keys(host, "65111 65422 33336")
    assert record(host) == {"Ann": [4], "Bo": ["33336"]}


def test_play_returns_to_whoever_was_passed_over_with_their_dice(sit):
    host = sit()
    type_keys(host, "61111")
    host.act(actions.HandOver(2))
    type_keys(host, "65111")
    assert host.store.logbook.load(host.name).without_stamps() == host.game
    type_keys(host, "466\n 5411\n")
    assert (record(host), host.view.title) == ({"Ann": [2], "Cy": [12]}, "Bo’s turn")
    assert host.act(actions.HandOver(2)) == "Cy has no turn left in this round."


def test_the_next_games_table_follows_a_change_of_seats(tmp_path):
    host = headless_host(tmp_path)
    host.act(actions.StartAt(Table((Player("Ann"), Player("Bo")))))
    for change in (edits.join("Cy"), edits.rename(0, "Annie"), edits.move(2, -2), edits.leave(2)):
        assert host.act(change) is None
    assert [player.name for player in host.store.settings.table.players] == ["Cy", "Annie"]
    assert "Two players" in host.act(edits.join("cy"))


def test_a_tie_break_is_for_the_tied_and_its_rematch_for_everybody(sit):
    host = sit(Rules(rounds=1))
    type_keys(host, "9\n 2\n 9\n")
    assert host.view.can_tie_break
    host.act(actions.TieBreak())
    type_keys(host, "3\n 4\n")
    assert (record(host), host.view.can_tie_break) == ({"Ann": [3], "Cy": [4]}, False)
    host.act(actions.Rematch())
    assert [player.name for player in host.game.players] == ["Bo", "Cy", "Ann"]


def test_the_coach_answers_for_the_dice_that_are_on_the_table_now(sit):
    host = sit(coach=True)
    for face in (6, 5, 4, 1, 1, 6, 6):
        host.act(actions.Face(face))
    assert host.view.coach.advice == "…"
    host.runtime.clock.advance(0)
    assert host.view.coach.advice.startswith("Keep your 12.")


def test_bedtime_gives_a_winner_and_can_be_undone(sit):
    host = sit()
    type_keys(host, "+2 +3")
    assert (host.view.can_make_last, host.view.can_finish) == (True, False)
    type_keys(host, "+4 +12")
    host.act(actions.Finish())
    assert host.view.message.startswith("Round 2 does not count, as not everybody played it. Cy wins!")
    type_keys(host, "z")
    host.act(actions.LastRound())
    type_keys(host, "0 0")
    assert (host.game.winners, host.game.ended_early) == ((0,), True)


def test_a_childs_first_answer_to_each_sum_is_on_record(sit):
    host = sit()
    host.store.remember(host.store.settings.with_child_tasks("Ann", ChildTasks(adds=True)))
    type_keys(host, "65412 4 5 3 33 6 \n")
    assert host.store.logbook.load(host.name).players[0].turns[0].first_answers == (False, True)


def test_messages_and_the_keypad_follow_house_rules(sit):
    host = sit(
        replace(MATCH, crew=(1, 2, 3), best_cargo="low", leader_caps=True, tied_round="replay"), ["Ann", "Bo"]
    )
    type_keys(host, "23456")
    assert (
        host.view.message == "The 2 and the 3 don’t count without the ship. Roll five dice and look for a 1."
    )
    type_keys(host, "z 12666 12311")
    assert "1 + 1 makes 2, the least there is" in host.view.message
    type_keys(host, "\n")
    assert "so you have 2 rolls" in host.view.message
    type_keys(host, "2\n")
    assert "A tie, so this round is played again, as an extra round." in host.view.message


def test_a_point_each_for_sinking_is_explained(sit):
    host = sit(MATCH, ["Ann", "Bo"])
    type_keys(host, "0 0")
    assert "Everybody sank, which is a tie, so everybody gets a point." in host.view.message


@pytest.mark.parametrize(
    ("rounds", "keys", "totals"),
    [
        (6, "+5 +4 +3 +7 +2 65466", (12, 6, 15)),
        (6, "+5 +4 65466", (5, 4, 12)),
        (1, "+5 +4 65466", (5, 4, 12)),
        (6, "+5 +4 +3 +7 65466", (5, 4, 3)),
    ],
)
def test_finishing_keeps_a_cargo_whose_enter_was_forgotten(sit, rounds, keys, totals):
    host = sit(Rules(rounds=rounds))
    type_keys(host, keys)
    before = host.game
    assert host.view.can_finish
    assert host.act(actions.Finish()) is None
    assert (host.view.visible.phase, host.game.totals) == (Phase.OVER, totals)
    host.act(actions.Undo())
    assert host.game == before
