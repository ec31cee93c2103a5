"""A second solver that shares nothing with the first: it tries the game's own moves, die by die."""

from collections import Counter
from itertools import combinations_with_replacement, permutations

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
    """Each row holds every seat's chance, and last the mean score of the turn in play."""

    def __init__(self, for_cargo=False):
        self.for_cargo = for_cargo
        self.known, self.steps = {}, {}

    def chances(self, game):
        if game.over:
            return tuple((seat in game.winners) / len(game.winners) for seat in range(len(game.players)))
        return self.row(game)[:-1]

    def row(self, game):
        cargo = game.turn.hand.cargo
        return self.remembered(self.best, game, cargo) if cargo else self.remembered(self.rolled, game, ())

    def remembered(self, work, game, dice):
        if game.rules.scoring == "points":
            standing = game.totals, *(player.score(game.round) for player in game.players)
        else:
            standing = tuple(total - game.totals[0] for total in game.totals)
        key = work, standing, game.round, game.waiting, game.turn.hand.aboard, game.rolls_left, *sorted(dice)
        if key not in self.known:
            self.known[key] = work(game)
        return self.known[key]

    def best(self, game):
        rows = self.choices(game).values()
        if not self.for_cargo:
            top = max(row[game.current] for row in rows)
            rows = [row for row in rows if row[game.current] > top - 1e-12]
        return max(rows, key=lambda row: round(row[-1], 9))

    def choices(self, game):
        """By the held faces in rising order."""
        rows = {tuple(sorted(game.turn.hand.cargo)): self.after(game, game.keep())}
        singles = [(face,) for face in game.turn.hand.cargo if game.rules.reroll == "either"]
        return rows | {hold: self.remembered(self.rolled, game.hold(*hold), hold) for hold in [*singles, ()]}

    def rolled(self, game):
        return blend(
            (self.after(game, game.roll(*faces)), chance) for faces, chance in self.throws(game.turn)
        )

    def throws(self, turn):
        """One throw for each hand that can follow, with the chance of that hand."""
        key = turn.hand, turn.held
        if key not in self.steps:
            chances, examples = Counter(), {}
            for faces, chance in THROWS[turn.dice_to_throw]:
                chances[examples.setdefault(turn.hand.after(faces, turn.held), faces)] += chance
            self.steps[key] = chances.items()
        return self.steps[key]

    def after(self, before, game):
        score = game.players[before.current].score(before.round)
        if score is None:
            return self.row(game)
        return (score,) if self.for_cargo else (*self.chances(game), score)
