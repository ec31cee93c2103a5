from msgspec.structs import replace

from scc_companion import FAMILY, Game, Rules
from scc_companion.logbook.export import rows_of
from scc_companion.logbook.person import Profile
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import as_known, summarise
from scc_companion.people.people import People
from scripts.samples import entered

SHORT = Rules(rounds=2)
MERGED = People().merged("Mimi", into="Mia")


def known(*games):
    return as_known([summarise("game", game) for game in games], MERGED)


def league(games, rules):
    return Statistics(games).leagues[rules]


def test_merged_spellings_are_one_person_also_where_both_sat():
    games = known(
        entered(Game.new(SHORT, ["Mimi", "Bo"]), 12, 6, 0, 6),
        entered(Game.new(SHORT, ["Mia", "Bo", "Mimi"]), 2, 3, 9, 2, 3, 9),
        entered(Game.new(SHORT, ["Mia", "Bo"]), 12),
    )
    mia = Profile(games, "mia")
    assert (mia.games, mia.wins, mia.best_games, mia.twelves, mia.means) == (2, 2, {SHORT: 18}, 1, [6, 9])
    assert mia.rivals == {"bo": {1: 1, 0: 1}}
    assert mia.awards.total() == 2
    careers = league(games, SHORT).ranking()
    assert [(one.name, one.games, one.scored / one.turns, one.twelves) for one in careers] == [
        ("Mia", 2, 7.5, 1),
        ("Bo", 2, 4.5, 0),
    ]


def test_a_game_that_ended_early_is_won_but_sets_no_record_for_a_total():
    games = known(entered(Game.new(FAMILY, ["Mia", "Bo"]), 12, 2).finish())
    family, mia = league(games, FAMILY), Profile(games, "mia")
    assert (family.careers["mia"].wins, family.careers["mia"].best_game) == (1, None)
    assert (set(family.records), mia.wins, mia.best_games) == ({"afloat", "twelves"}, 1, {})


def test_sums_count_also_in_a_game_that_was_left():
    game = Game.new(FAMILY, ["Mimi"]).roll(6, 5, 4, 3, 3).keep()
    game = game.with_turn(0, 0, replace(game.players[0].turns[0], first_answers=(False,)))
    assert Profile(known(game), "mia").sums == [False]


def test_the_export_follows_merges_but_keeps_one_games_players_apart():
    def players(names, people):
        return [row.player for row in rows_of("game", entered(Game.new(SHORT, names), 2, 3), people)]

    assert players(["MIMI", "bo"], People()) == ["MIMI", "bo"]
    assert players(["MIMI", "bo"], MERGED) == ["Mia", "bo"]
    assert players(["Mimi", "Mia"], MERGED) == ["Mimi", "Mia"]
