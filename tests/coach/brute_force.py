"""A second solver that shares nothing with the first: it tries the game's own moves, die by die."""

from collections import Counter
from itertools import combinations_with_replacement, permutations

import pytest

from scc_companion import advise, win_chances
from scc_companion.coach.advice import is_exact
from scc_companion.game import FACES

THROWS = {
    dice: [
        (faces, len(set(permutations(faces))) / 6**dice)
        for faces in combinations_with_replacement(FACES, dice)
    ]
    for dice in range(1, 6)
}


def blend(weighted):
    return tuple(
        sum(column) for column in zip(*([weight * x for x in row] for row, weight in weighted), strict=True)
    )


class BruteForce:
    """Each row holds every seat's chance, and last the mean score of the turn in play.

    Where a round leads back to its own start, the first solver's answer for that start is put in, and must
    come out again. Only the right answer does.
    """

    def __init__(self, for_cargo=False):
        self.for_cargo = for_cargo
        self.known, self.steps, self.open, self.claims = {}, {}, set(), {}

    def chances(self, game):
        if game.over:
            return tuple((seat in game.winners) / len(game.winners) for seat in range(len(game.players)))
        return self.row(game)[:-1]

    def row(self, game):
        cargo = game.turn.hand.cargo
        return self.remembered(self.best, game, cargo) if cargo else self.remembered(self.rolled, game, ())

    def remembered(self, work, game, dice):
        key = work, *self.standing(game), game.turn.hand.aboard, game.rolls_left, *sorted(dice)
        if key in self.open and key not in self.known and len(game.waiting) == len(game.players):
            return self.claims.setdefault(key, (*win_chances(game), 0))
        if key not in self.known:
            self.open.add(key)
            self.known[key] = work(game)
            assert self.known[key][:-1] == pytest.approx(self.claims.get(key, self.known[key])[:-1], abs=1e-8)
        return self.known[key]

    def standing(self, game):
        rules = game.rules
        if rules.gives_points:
            scores = game.totals, *(player.score(game.round) for player in game.players)
        else:
            scores = tuple(total - (0 if rules.target else game.totals[0]) for total in game.totals)
        round = 0 if rules.target else game.round - game.standings.replayed
        opens = rules.leader_caps and game.turn.opens_round
        turns = [player.turn(game.round) for player in game.players] if rules.leader_caps else []
        cap = [len(turn.rolls) for turn in turns if turn and turn.opens_round and turn.ended]
        return scores, round, game.ends_after and game.ends_after - game.round, game.waiting, opens, *cap

    def best(self, game):
        rows = self.choices(game).values()
        if not self.for_cargo:
            top = max(row[game.current] for row in rows)
            rows = [row for row in rows if row[game.current] > top - 1e-12]
        sign = -1 if game.rules.best_cargo == "low" else 1
        return max(rows, key=lambda row: round(sign * row[-1], 9))

    def choices(self, game):
        """By the held faces in rising order."""
        rows = {tuple(sorted(game.turn.hand.cargo)): self.after(game, game.keep())}
        singles = [(face,) for face in game.turn.hand.cargo if game.rules.reroll == "either"]
        return rows | {hold: self.remembered(self.rolled, game.hold(*hold), hold) for hold in [*singles, ()]}

    def rolled(self, game):
        return blend(
            (self.after(game, game.roll(*faces)), chance)
            for faces, chance in self.throws(game.turn, game.rules.crew)
        )

    def throws(self, turn, crew):
        """One throw for each hand that can follow, with the chance of that hand."""
        key = turn.hand, turn.held
        if key not in self.steps:
            chances, examples = Counter(), {}
            for faces, chance in THROWS[turn.dice_to_throw]:
                chances[examples.setdefault(turn.hand.after(faces, turn.held, crew), faces)] += chance
            self.steps[key] = chances.items()
        return self.steps[key]

    def after(self, before, game):
        score = game.players[before.current].score(before.round)
        if score is None:
            return self.row(game)
        return (score,) if self.for_cargo else (*self.chances(game), score)


def check_against_brute_force(game):
    """Chances and advice before the turn in play and at three points of it."""
    for_win, for_cargo, states = BruteForce(), BruteForce(for_cargo=True), [game]
    if not game.turn.rolls:
        ship, captain, crew = game.rules.crew
        other = next(face for face in FACES if face not in game.rules.crew)
        states += [game.roll(ship, captain, other, other, other), game.roll(ship, captain, crew, 6, 2)]
        if game.rolls_left > 1:
            states.append(game.roll(ship, other, other, other, other).roll(captain, crew, 4, 4))
    for state in states:
        assert is_exact(state)
        assert win_chances(state) == pytest.approx(for_win.chances(state), abs=1e-7)
        if choices := {tuple(sorted(choice.hold)): choice for choice in advise(state)}:
            wins = {hold: row[state.current] for hold, row in for_win.choices(state).items()}
            means = {hold: row[-1] for hold, row in for_cargo.choices(state).items()}
            assert {hold: one.win_chance for hold, one in choices.items()} == pytest.approx(wins, abs=1e-7)
            assert {hold: one.expected_cargo for hold, one in choices.items()} == pytest.approx(means)
