import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Game, Player, RuleError
from scc_companion.game import seating
from scc_companion.game.dice import throw

# Round 2: Ann has played it, and Bo has thrown once.
GAME = Game.new(FAMILY, ["Ann", "Bo", "Cy"]).enter(2).enter(3).enter(4).enter(5).roll(6, 1, 1, 1, 1)


def totals(game):
    return {player.name: total for player, total in zip(game.players, game.totals, strict=True)}


def test_renaming():
    assert totals(seating.rename(GAME, 1, " Bob ")) == {"Ann": 7, "Bob": 3, "Cy": 4}
    with pytest.raises(RuleError, match="Two players"):
        seating.rename(GAME, 1, "ann")


def test_a_latecomer_plays_last_and_can_fill_in_what_was_missed():
    game = seating.join(GAME, Player("Di"))
    assert (game.waiting, game.players[3].score(0)) == ((1, 2, 3), None)
    assert totals(game.correct(0, 3, 9))["Di"] == 9


def test_missing_a_round_is_not_sinking_in_it():
    game = seating.join(Game.new(MATCH, ["Ann", "Bo"]).enter(0).skip(), Player("Cy"))
    assert game.totals == (1, 0, 0)


def test_leaving_keeps_the_scores_and_coming_back_keeps_the_round():
    game = seating.leave(GAME, 1)
    assert (game.player.name, totals(game)["Bo"]) == ("Cy", 3)
    game = game.enter(0).enter(0)
    assert (game.round, game.player.name) == (2, "Cy")
    back = seating.come_back(game, 1)
    assert (back.round, back.player.name, back.players[1].score(1)) == (2, "Bo", None)


def test_leaving_with_cargo_aboard_keeps_it():
    assert totals(seating.leave(GAME.roll(5, 4, 6, 6), 1))["Bo"] == 15


def test_the_last_player_cannot_leave():
    with pytest.raises(RuleError, match="at least one"):
        seating.leave(Game.new(FAMILY, ["Ann"]), 0)


def test_reseating_moves_neither_scores_nor_dice():
    before = replace(GAME, seed=5)
    game = seating.move(before, 2, -2)
    assert (totals(game), game.player.name, game.turn) == (totals(GAME), "Bo", GAME.turn)
    assert throw(game) == throw(before)
    assert game.enter(0).player.name == "Cy"


def test_a_rematch_is_started_by_the_next_player_in_their_own_colour():
    game = seating.rematch(seating.leave(GAME, 1))
    assert [(player.name, player.token, player.turns) for player in game.players] == [
        ("Cy", 2, ()),
        ("Ann", 0, ()),
    ]


def test_a_tie_break_is_one_round_among_the_winners():
    tied = Game.new(replace(MATCH, rounds=1), ["Ann", "Bo", "Cy"]).enter(9).enter(2).enter(9)
    game = seating.tie_break(tied, "tied").enter(4).enter(6)
    assert ([player.name for player in game.players], game.winners) == (["Ann", "Cy"], (1,))
    with pytest.raises(RuleError, match="tied"):
        seating.tie_break(game, "decided")


def test_a_rematch_and_a_tie_break_keep_the_dice_and_the_coach():
    tied = replace(Game.new(replace(FAMILY, rounds=1), ["Ann", "Bo"]), dice="virtual", coach=True)
    tied = tied.enter(9).enter(9)
    for game in (seating.rematch(tied), seating.tie_break(tied, "tied")):
        assert (game.dice, game.coach) == ("virtual", True)


def test_a_second_tie_break_still_decides_the_first_game():
    tied = Game.new(replace(FAMILY, rounds=1), ["Ann", "Bo"]).enter(9).enter(9)
    tied_again = seating.tie_break(tied, "first").enter(0).enter(0)
    assert seating.tie_break(tied_again, "second").tie_break_of == "first"


def test_a_winner_who_left_is_not_in_the_tie_break():
    game = seating.leave(Game.new(replace(FAMILY, rounds=1), ["Ann", "Bo", "Cy"]).enter(9), 0)
    tied = game.enter(9).enter(9)
    assert tied.winners == (0, 1, 2)
    assert [player.name for player in seating.tie_break(tied, "tied").players] == ["Bo", "Cy"]
