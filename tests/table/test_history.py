import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scc_companion import FAMILY, MATCH, Game, Player, Rules
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.versions import earlier_versions
from scc_companion.table import actions
from scc_companion.table.history import History
from scc_companion.table.input.notes import Notes, Stroke
from scc_companion.table.position import Position
from scripts.headless import headless_host, type_keys
from tests import edits, strategies
from tests.table.helpers import record


def relaunched(host):
    again = headless_host(host.store.logbook.data_dir)
    again.act(actions.Open(host.name))
    return again


@settings(max_examples=30)
@given(strategies.rules, st.integers(0, 10**6))
def test_undo_and_redo_retrace_every_value_also_from_the_file(tmp_path_factory, rules, seed):
    source, saved, file = random.Random(seed), [], HistoryFile()
    values = [strategies.new_game(rules, source)]
    history = History(values[0], file, saved.append)
    for _move in range(40):
        history.apply(Position(strategies.any_move(history.position.game, source)))
        history.save({})
        values += [saved[-1]] * (saved[-1] != values[-1])
    file.write(path := tmp_path_factory.mktemp("history") / "game.jsonl")
    for one in (history, History(values[-1], HistoryFile.read(path), saved.append)):
        for expected in reversed(values[:-1]):
            one.undo()
            assert one.position.game == expected
        assert not one.can_undo
        for expected in values[1:]:
            one.redo()
            assert one.position.game == expected
        assert not one.can_redo


def test_undo_reaches_back_through_a_game_that_has_no_history():
    values = [Game.new(MATCH, ["Ann", "Bo"])]
    for move, *faces in (
        ("roll", 6, 5, 4, 6, 1),
        ("hold", 6),
        ("roll", 2),
        ("keep",),
        ("enter", 7),
        ("skip",),
    ):
        values.append(getattr(values[-1], move)(*faces))
    history = History(values[-1], HistoryFile(), lambda game: None)
    for expected in reversed(values[:-1]):
        history.undo()
        assert history.position.game == expected
    assert not history.can_undo


def test_undo_passes_over_the_computer_also_after_opening():
    start = Game.new(FAMILY, [Player("Bosun", computer="bosun"), "Ann"]).roll(6, 5, 4, 6, 6).keep()
    history = History(start.enter(5).roll(6, 5, 4, 6, 6).keep(), HistoryFile(), lambda game: None)
    history.undo()
    assert (history.position.game, history.can_undo) == (start, False)
    history.redo()
    assert history.position.game.totals == (24, 5)


def test_a_relaunch_between_any_two_undos_changes_nothing(sit):
    host = sit()
    games = [host.game]
    for action in (
        *map(actions.Score, (5, 6, 7, 8)),
        edits.join("Di"),
        actions.Correct(0, 3, 9),
        edits.move(2, -2),
        edits.leave(2),
        actions.Score(4),
        actions.Correct(0, 1, 12),
    ):
        assert host.act(action) is None
        games.append(host.game)
    for step, expected in [
        *((actions.Undo(), game) for game in games[-2::-1]),
        *((actions.Redo(), game) for game in games[1:]),
    ]:
        host = relaunched(host)
        host.act(step)
        assert host.game == expected


def test_the_coach_is_no_move_and_leaves_redo_alone(sit):
    host = sit(Rules(rounds=2))
    type_keys(host, "+2 +3 +4 +5 +6 +7 zzzz")
    host.act(edits.options(coach=True))
    host = relaunched(host)
    type_keys(host, "yyyy")
    assert (host.game.totals, host.game.coach) == ((7, 9, 11), True)


def test_undone_scores_outlive_a_new_move_and_can_be_brought_back(sit):
    host = sit(Rules(rounds=1))
    type_keys(host, "+2 +3 +4")
    finished = host.game
    type_keys(host, "zz +9")
    host = relaunched(host)
    (version,) = host.store.earlier_versions(host.name)
    host.act(actions.Open(host.name, version))
    assert host.game == version == finished
    type_keys(host, "z")
    assert host.game.totals == (2, 9, 0)


def test_a_first_reading_is_no_version_but_a_reading_that_was_swapped_can_be_undone(sit):
    host = sit()
    type_keys(host, "65111 456 33253")
    assert host.store.earlier_versions(host.name) == []
    type_keys(host, "65466 0 a")
    assert record(host) == {"Ann": [11], "Bo": [0]}
    type_keys(host, "z")
    assert record(host) == {"Ann": [11], "Bo": [12], "Cy": [0]}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("61111 54", "22\n", {"Ann": [4]}),
        ("56654 332", "53", {"Ann": [11], "Bo": ["33253"]}),
        ("56654 65412", "b\n", {"Ann": [3]}),
        ("12312 12312 12312", "\b1\n", {"Ann": [0]}),
    ],
)
def test_half_typed_dice_and_an_open_question_survive_a_relaunch(sit, before, after, expected):
    host = sit()
    type_keys(host, before, pause=3 if len(before) != 9 else 0.6)
    again = relaunched(host)
    assert again.view.visible == host.view.visible
    type_keys(again, after)
    assert record(again) == expected


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-30],
        lambda data: b"\xff\x00" + data,
        lambda data: data[: len(data) // 2] + b"{}\n[]\n" + data[len(data) // 2 :],
    ],
)
def test_a_damaged_history_never_keeps_a_game_from_opening(sit, damage):
    host = sit()
    type_keys(host, "+2 +3 +4 +5")
    path = host.store.logbook.history_path(host.name)
    path.write_bytes(damage(path.read_bytes()))
    again = relaunched(host)
    assert again.game == host.game
    type_keys(again, "+6")
    again = relaunched(again)
    type_keys(again, "z")
    assert again.game == host.game


def test_a_game_that_was_changed_while_the_app_was_closed_has_the_old_one_an_undo_away(sit):
    host = sit()
    type_keys(host, "+2 +3")
    host.store.logbook.save(host.name, host.game.correct(0, 0, 12))
    again = relaunched(host)
    assert again.game.totals == (12, 3, 0)
    type_keys(again, "z")
    assert again.game == host.game


def test_history_format_1_opens_whole():
    file = HistoryFile.read(Path(__file__).parent.parent / "samples" / "history-1.jsonl")
    present = file.game(file.at)
    assert (present.totals, Notes.of(file.notes).keys) == ((11, 9), (Stroke("6"), Stroke("1")))
    assert [game.totals for game in earlier_versions(present, file.ends())] == [(11, 7)]


def test_history_format_2_opens_whole():
    file = HistoryFile.read(Path(__file__).parent.parent / "samples" / "history-2.jsonl")
    notes = Notes.of(file.notes)
    assert (file.game(file.at).totals, [one.key for one in notes.keys]) == ((11, 12, 0), ["6", "1"])
    assert (notes.answers, [one.scores for one in notes.doubts]) == ((("crew_then_sum", "roll"),), [(12,)])
