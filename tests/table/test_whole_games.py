"""Where features meet: whole evenings against a model of the game, and what is made of them afterwards."""

import csv
import random
import shutil

import pytest
from msgspec.structs import replace

from scc_companion import Game, Rules, cli
from scc_companion.coach.review import review
from scc_companion.i18n import set_language
from scc_companion.logbook.cache import summaries
from scc_companion.logbook.export import export
from scc_companion.logbook.summary import summarise
from scc_companion.logbook.tonight import tonight
from scc_companion.storage.backup import back_up
from scc_companion.storage.restore import restore
from scc_companion.table import actions
from scripts.headless import headless_host, type_keys
from tests.cases import first_quick
from tests.sheets.samples import texts
from tests.table.game_night import GameNight, any_table


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(0).randbytes)  # A rematch's dice.
    monkeypatch.setattr("os.fsync", lambda handle: None)


def two_games(folder, seed):
    night = GameNight(folder / "data", seed)
    night.play(actions.Start(replace(any_table(night.source).new_game(), seed=seed)))
    night.play(actions.TieBreak() if night.host.view.can_tie_break else actions.Rematch())
    set_language("en")
    return night


def winners(true):
    return {
        seat.name for seat, total in zip(true.seats, true.totals, strict=True) if total == max(true.totals)
    }


def people(true):
    return {seat.name for seat in true.seats if not seat.computer}


def counted(true):
    """The round, the name and the score of each turn that counts."""
    turns = ((round, seat.name, seat.turns.get(round)) for round in range(true.round) for seat in true.seats)
    return [(round + 1, name, turn.score) for round, name, turn in turns if turn and turn.score is not None]


@pytest.mark.parametrize("seed", first_quick(5, range(20)))
def test_every_score_is_true_at_the_table_and_in_the_logbook(tmp_path, seed):
    night = two_games(tmp_path, seed)
    store, file = night.host.store, tmp_path / "games.csv"
    assert sorted(store.names()) == sorted(night.finished)
    export(file, store.names(), store.read, lambda done, total: None)
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    games = [summarise(name, store.read(name)) for name in night.finished]
    for summary, true in zip(games, night.finished.values(), strict=True):
        exported = [row for row in rows if row["game"] == summary.name]
        assert [(int(row["round"]), row["player"], int(row["score"])) for row in exported] == counted(true)
        assert {seat.name for seat in summary.seats if seat.won} == winners(true)
        assert all(seat.award for seat in summary.seats)
    evening = tonight(games, None, store.read)
    first = next(iter(night.finished.values()))
    if len(people(first)) > 1:
        won = [seat.name for one in evening.results for seat in one.winners]
        computers = {seat.name for game in games for seat in game.seats if seat.computer}
        assert sum(one.wins for one in evening.standings) == sum(name not in computers for name in won)
        assert bool(evening.champions) == bool(set(won) - computers)


@pytest.mark.parametrize("seed", range(20, 23))
def test_the_review_and_the_sheets_name_the_true_winners(tmp_path, seed):
    night = two_games(tmp_path, seed)
    game, won = night.host.game, winners(night.true)
    moments = review(game).moments
    assert len(moments) == len(counted(night.true)) + 1
    assert [sum(position.chances) for position in moments] == pytest.approx([1] * len(moments), abs=1e-3)
    assert {one.name for one, chance in zip(game.players, moments[-1].chances, strict=True) if chance} == won
    # Practice wins no evening.
    for sheet in ("result", "evening") if len(people(night.true)) > 1 else ("result",):
        file = tmp_path / f"{sheet}.pdf"
        assert cli.main(["--data-dir", str(night.folder), "print", sheet, "-o", str(file)]) == 0
        assert all(name in texts(file.read_bytes())[0] for name in won)


def test_a_tie_break_settles_its_game_when_restored_over_an_earlier_version(tmp_path):
    host = headless_host(tmp_path / "new")
    host.act(actions.Start(Game.new(Rules(rounds=1), ["Ann", "Bo"])))
    type_keys(host, "+5")
    shutil.copytree(tmp_path / "new", tmp_path / "old")
    type_keys(host, "+5")
    host.act(actions.TieBreak())
    type_keys(host, "+4 +9")
    back_up(tmp_path / "new", tmp_path / "backup.zip", {}, lambda done, total: None)
    restore(tmp_path / "backup.zip", tmp_path / "old", lambda done, total: None)
    store = headless_host(tmp_path / "old").store
    games = summaries(store.logbook, store.names(), {}, [], lambda done, total: None)
    assert [seat.name for one in tonight(games, None, store.read).results for seat in one.winners] == ["Bo"]
