from msgspec.structs import replace

from scc_companion import Game, Rules
from scc_companion.game import seating
from scc_companion.logbook.awards import feats
from scc_companion.logbook.evenings import evenings, newest_first
from scc_companion.logbook.paper import Line, Pad, game_of
from scc_companion.logbook.person import Profile
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import summarise
from scripts.samples import entered
from tests.evenings import DUSK, evening_of, one_round

LOW = Rules(scoring="points", rounds=2, best_cargo="low")


def test_a_twelve_is_no_feat_where_low_is_best():
    game = entered(Game.new(LOW, ["Ann", "Bo"]), 12, 2, 11, 12)
    statistics = Statistics([summary := summarise("game", game)])
    assert "twelves" not in statistics.leagues[LOW].records
    assert (Profile([summary], "ann").twelves, Profile([summary], "ann").best_turn) == (0, 0)
    assert [("perfect" in one, "collector" in one) for one in feats(game)] == [(False, False), (True, False)]
    assert [one.player.name for one in evening_of(game).champions] == ["Bo"]


def test_a_tie_break_decides_whose_win_it_is_everywhere():
    tied = one_round(Ann=7, Bo=7)
    decider = entered(seating.tie_break(tied, "0"), 3, 9)
    games = [summarise(str(at), replace(one, started=DUSK)) for at, one in enumerate((tied, decider))]
    assert [seat.name for seat in evenings(games)[0].winners()] == ["Bo"]
    assert [(one.player.name, one.wins) for one in evening_of(tied, decider).standings] == [
        ("Bo", 1),
        ("Ann", 0),
    ]
    assert [Profile(games[::-1], person).wins for person in ("ann", "bo")] == [0, 1]
    statistics = Statistics(newest_first(games))
    assert [(one.name, one.wins) for one in statistics.leagues[tied.rules].ranking()] == [
        ("Bo", 1),
        ("Ann", 0),
    ]


def test_a_paper_game_can_outlast_its_rounds():
    race = game_of(Pad(Rules(target=80), [Line("Ann", ["2"] * 40), Line("Bo", ["x"] * 40)], open_rounds=45))
    assert (race.totals, race.ended_early) == ((80, 0), False)
    replayed = Pad(
        replace(LOW, tied_round="replay"), [Line("Ann", ["5", "2", "3"]), Line("Bo", ["5", "9", "x"])]
    )
    assert game_of(replayed).totals == (2, 0)
