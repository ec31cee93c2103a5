"""A game between two turns, reduced to what decides the winner."""

from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import SCORES, Game, Rules
from scc_companion.game.standings import best_seats, is_over

Chances = tuple[float, ...]

TOP_SCORE = SCORES[-1]
NO_SCORE = -1


class Position(NamedTuple):
    """The totals and who is still to play. It has no seed, so the solver cannot know a future roll."""

    rules: Rules
    # By seat: the rolls in a turn.
    rolls: tuple[int, ...]
    # The seats that play the rounds to come, in order.
    present: tuple[int, ...]
    # The seats still to play this round, in order. Empty once the game is over.
    waiting: tuple[int, ...]
    round: int
    totals: tuple[int, ...]
    # For points: the best score of this round so far, and the seats that have it.
    best: int = NO_SCORE
    holders: tuple[int, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Position":
        """The game as it stood before the turn in play."""
        rolls = tuple(player.rolls for player in game.players)
        present = tuple(seat for seat, player in enumerate(game.players) if not player.away)
        rules = replace(game.rules, rounds=game.rounds)
        position = cls(rules, rolls, present, game.waiting, game.round, game.totals)
        if game.rules.scoring == "total" or game.score_to_beat is None:
            return position
        scores = [player.score(game.round) for player in game.players]
        return position._replace(best=game.score_to_beat, holders=best_seats(scores))

    @property
    def rounds_after(self) -> int:
        """How many rounds can follow this one."""
        return self.rules.rounds - self.round - 1

    def turns_left(self, seat: int) -> int:
        """The most turns that ``seat`` can still play."""
        return (seat in self.waiting) + self.rounds_after * (seat in self.present) if self.waiting else 0

    def scoring(self, seat: int, score: int) -> "Position":
        """This position with a score for ``seat`` and the round left open."""
        rules, rolls, present, waiting, round, totals, best, holders = self
        if rules.scoring == "total":
            totals = (*totals[:seat], totals[seat] + score, *totals[seat + 1 :])
        elif score >= best:
            best, holders = score, (*holders, seat) if score == best else (seat,)
        waiting = tuple(other for other in waiting if other != seat)
        return Position(rules, rolls, present, waiting, round, totals, best, holders)

    def with_round_closed(self) -> "Position":
        """This position with the round closed, if everybody has played it."""
        if self.waiting:
            return self
        totals = tuple(total + (seat in self.holders) for seat, total in enumerate(self.totals))
        waiting = () if is_over(self.rules, self.round + 1, totals) else self.present
        return Position(self.rules, self.rolls, self.present, waiting, self.round + 1, totals)

    def after(self, score: int) -> "Position":
        """The position once the player in turn has scored."""
        return self.scoring(self.waiting[0], score).with_round_closed()

    def shares(self) -> Chances:
        """The win, split evenly between the seats in front."""
        winners = best_seats(self.totals)
        return tuple((seat in winners) / len(winners) for seat in range(len(self.totals)))

    def has_won(self, seat: int) -> bool:
        """Whether ``seat`` wins alone even by sinking in every turn while all the others score 12."""
        return self._at_extreme(seat, 0, TOP_SCORE)[seat] == 1

    def can_win(self, seat: int) -> bool:
        """Whether ``seat`` at least shares the win by scoring 12 in every turn while all the others sink."""
        return self._at_extreme(seat, TOP_SCORE, 0)[seat] > 0

    def _at_extreme(self, seat: int, own: int, others: int) -> Chances:
        position = self
        while position.waiting:
            position = position.after(own if position.waiting[0] == seat else others)
        return position.shares()
