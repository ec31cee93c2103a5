from functools import cache

import pytest
from msgspec.structs import replace

from scc_companion import FAMILY, MATCH, Rules, advise
from scc_companion.coach import opponents
from scc_companion.coach.opponents import decide
from scc_companion.coach.solver.forecast import outcomes
from scc_companion.coach.solver.position import Contest
from scc_companion.coach.solver.tactics import best_spread, mean
from scc_companion.game import LEVELS, SCORES
from scripts import tournament
from tests.coach.brute_force import BruteForce
from tests.coach.tables import table, with_cargo


class Habit(BruteForce):
    """The chance of each score for a level that pays no heed to the position."""

    def __init__(self, level):
        super().__init__()
        self.level = level

    def best(self, game):
        return self.choices(game)[tuple(sorted(decide(self.level, game).hold))]

    def after(self, before, game):
        score = game.players[0].score(0)
        return self.row(game) if score is None else [score == one for one in SCORES]


@pytest.mark.parametrize(
    ("level", "rules", "expected"),
    [
        ("deckhand", FAMILY, 3.483728),
        ("deckhand", MATCH, 3.483728),
        ("bosun", FAMILY, 3.957959),
        ("bosun", MATCH, 4.282745),
        ("admiral", FAMILY, 4.084580),
        ("admiral", MATCH, 4.316351),
    ],
)
def test_the_mean_turn_of_each_level_playing_alone(level, rules, expected):
    assert mean(Habit(level).row(table(rules, 1)), SCORES) == pytest.approx(expected, abs=5e-7)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "knows_the_bosun", "expected"),
    [(FAMILY, True, 0.524848), (MATCH, True, 0.507315), (FAMILY, False, 0.5248), (MATCH, False, 0.5073)],
)
def test_the_best_play_beats_the_bosun_only_just(rules, knows_the_bosun, expected):
    bosun = Habit("bosun").row(table(rules, 1))

    @cache
    def chance(position, seat):
        if not position.waiting:
            return position.shares()[seat]
        if rules.scoring == "total" and (least := min(position.totals)):
            return chance(position._replace(totals=tuple(total - least for total in position.totals)), seat)
        worths = [chance(position.after(score), seat) for score in SCORES]
        if position.waiting[0] != seat:
            return mean(bosun, worths)
        aim = worths if knows_the_bosun else [row[seat] for row in outcomes(position)]
        return mean(best_spread(position.turn, aim, 3), worths)

    start = Contest.of(table(rules))
    assert (chance(start, 0) + chance(start, 1)) / 2 == pytest.approx(
        expected, abs=5e-7 if knows_the_bosun else 5e-5
    )


@pytest.mark.parametrize(
    ("scores", "cargo", "hold", "reason"),
    [
        ([3], (2, 2), (2, 2), "won"),
        ([12], (6, 6), (6, 6), "top"),
        ([11], (5, 5), (), "only_hope"),
        ([], (6, 4), (6, 4), "cargo"),
        ([], (1, 2), (), "cargo"),
        ([8], (4, 4), (), "bold"),
    ],
)
def test_the_admiral_knows_why(scores, cargo, hold, reason):
    assert decide("admiral", with_cargo(table(Rules(rounds=1), 2, scores), *cargo)) == (hold, reason)


def test_no_opponent_sees_the_seed(monkeypatch):
    seen = []
    monkeypatch.setattr(opponents, "advise", lambda game: seen.append(game.seed) or advise(game))
    game = with_cargo(table(MATCH), 5, 4)
    for level in LEVELS:
        assert len({decide(level, replace(game, seed=seed)) for seed in range(5)}) == 1
    assert seen == [None] * 5


@pytest.mark.parametrize("rules", [FAMILY, MATCH])
def test_the_three_levels_finish_a_game_that_follows_from_its_seed(rules):
    game = tournament.play(rules, LEVELS, seed=7)
    assert game.winners
    assert game == tournament.play(rules, LEVELS, seed=7)
