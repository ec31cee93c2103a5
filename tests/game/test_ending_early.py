import json

import pytest

from scc_companion import FAMILY, MATCH, Game, RuleError, Rules, win_chances
from scripts.samples import entered


def test_the_round_in_play_becomes_the_last():
    game = entered(Game.new(FAMILY, ["Ann", "Bo"]), 5, 9, 12).last_round()
    assert not game.over
    assert win_chances(game) == win_chances(entered(Game.new(Rules(rounds=2), ["Ann", "Bo"]), 5, 9, 12))
    game = game.enter(2)
    assert (game.over, game.totals, game.winners, game.ended_early) == (True, (17, 11), (0,), True)
    assert (Game.from_json(game.to_json()), json.loads(game.to_json())["format"]) == (game, 3)


def test_finishing_leaves_an_incomplete_round_on_record_and_out_of_the_totals():
    game = entered(Game.new(FAMILY, ["Ann", "Bo", "Cy"]), 5, 9, 2, 12).roll(6, 1, 1, 1, 1).finish()
    assert (game.totals, game.winners, game.players[0].score(1), game.counts(1)) == (
        (5, 9, 2),
        (1,),
        12,
        False,
    )
    assert Game.from_json(game.to_json()) == game
    assert game.correct(0, 0, 11).winners == (0,)


def test_a_game_that_ends_when_it_would_have_anyway_did_not_end_early():
    match = entered(Game.new(MATCH, ["Ann", "Bo"]), 9, 2, 9, 2, 9).last_round().enter(2)
    whole = Game.new(Rules(rounds=1), ["Ann"])
    assert (match.over, match.ended_early, whole.last_round()) == (True, False, whole)


def test_there_must_be_a_whole_round_to_finish_and_a_game_to_end():
    with pytest.raises(RuleError, match="everybody has had a turn"):
        Game.new(FAMILY, ["Ann", "Bo"]).enter(5).finish()
    for end in (Game.finish, Game.last_round):
        with pytest.raises(RuleError, match="over"):
            end(Game.new(Rules(rounds=1), ["Ann"]).enter(5))
