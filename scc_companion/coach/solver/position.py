"""A game between two turns, reduced to what decides the winner."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.coach.solver.turn_rules import RANKS, TurnRules, turn_rules
from scc_companion.game import Game, Rules
from scc_companion.game.rules import best_seats
from scc_companion.game.turn import capped_rolls

Chances = tuple[float, ...]

TOP_RANK = RANKS[-1]
NO_SCORE = -1


class Contest(NamedTuple):
    """The totals and who is still to play. It has no seed, so the solver cannot know a future roll."""

    rules: Rules
    # By seat: the rolls in a turn that nobody caps.
    rolls: tuple[int, ...]
    # The seats that play the rounds to come, in order.
    present: tuple[int, ...]
    # The seats still to play this round, in order. Empty once the game is over.
    waiting: tuple[int, ...]
    # The rounds before this one, not counting replayed ones.
    round: int
    totals: tuple[int, ...]
    # By seat: the rolls in this round.
    allowed: tuple[int, ...]
    # The seat that is still to cap this round's rolls.
    opener: int | None
    # The players chose to stop after this many further rounds.
    stop: int | None
    # For points: the rank of this round's best score so far, and the seats that have it.
    best: int = NO_SCORE
    holders: tuple[int, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Contest":
        """The game as it stood before the turn in play."""
        rules, players, waiting = game.rules, game.players, game.waiting
        rolls = allowed = tuple(player.rolls for player in players)
        present = tuple(seat for seat, player in enumerate(players) if not player.away)
        opener = None
        if rules.leader_caps and waiting:
            allowed = tuple(
                replace(game, handed_to=player.token).rolls_allowed if seat in waiting else player.rolls
                for seat, player in enumerate(players)
            )
            turns = [player.turn(game.round) for player in players]
            opening = (seat for seat in waiting if (turn := turns[seat]) and turn.opens_round)
            opener = next(opening, None) if any(turns) else waiting[0]
        counted = game.round - game.standings.replayed
        stop = None if game.ends_after is None else game.ends_after - game.round - 1
        position = cls(rules, rolls, present, waiting, counted, game.totals, allowed, opener, stop)
        if not rules.gives_points or game.score_to_beat is None:
            return position
        holders = rules.round_winners([player.score(game.round) for player in players])
        return position._replace(best=rules.rank(game.score_to_beat), holders=holders)

    @property
    def turn(self) -> TurnRules:
        return turn_rules(self.rules)

    @property
    def rounds_after(self) -> int:
        """How many rounds can follow this one, where the rules are not open-ended."""
        usual = self.rules.rounds - self.round - 1
        return usual if self.stop is None else min(usual, self.stop)

    @property
    def in_last_round(self) -> bool:
        """Whether the game is sure to end with this round."""
        rules = self.rules
        return self.stop == 0 or (rules.is_over(self.round + 1, self.totals) and not rules.replays_ties)

    @property
    def round_begun(self) -> bool:
        return self != self.opening(self.present)

    def opening(self, waiting: tuple[int, ...]) -> "Contest":
        """The start of a round that these seats play."""
        opener = waiting[0] if waiting and self.rules.leader_caps else None
        rules, rolls, present, _, round, totals = self[:6]
        return Contest(rules, rolls, present, waiting, round, totals, rolls, opener, self.stop)

    def capped(self, spare: int) -> tuple[int, ...]:
        """By seat: the rolls in this round once the opener has stopped with ``spare`` rolls unused."""
        if self.opener is None:
            return self.allowed
        used = self.allowed[self.opener] - spare
        return tuple(capped_rolls(own, used) for own in self.rolls)

    def scoring(self, seat: int, score: int, spare: int = 0) -> "Contest":
        """This position with a score for ``seat``, who left ``spare`` rolls unused, and the round open."""
        rules, rolls, present, waiting, round, totals, allowed, opener, stop, best, holders = self
        if not rules.gives_points:
            totals = (*totals[:seat], totals[seat] + score, *totals[seat + 1 :])
        elif (rank := rules.rank(score)) >= best:
            best, holders = rank, (*holders, seat) if rank == best else (seat,)
        if seat == opener:
            allowed, opener = self.capped(spare), None
        waiting = tuple(other for other in waiting if other != seat)
        return Contest(rules, rolls, present, waiting, round, totals, allowed, opener, stop, best, holders)

    def with_round_closed(self) -> "Contest":
        """This position with the round closed, if everybody has played it."""
        if self.waiting:
            return self
        rules, totals, round = self.rules, self.totals, self.round + 1
        if self.holders:
            # Only who has the best score decides the points, so any score can stand for it.
            scores = [0 if seat in self.holders else None for seat in range(len(totals))]
            totals = tuple(map(sum, zip(totals, rules.gains(scores), strict=True)))
            round -= rules.is_replayed(scores)
        over = self.stop == 0 or rules.is_over(round, totals)
        closed = self._replace(round=round, totals=totals, stop=self.stop and self.stop - 1)
        return closed.opening(() if over else self.present)

    def after(self, score: int, spare: int = 0) -> "Contest":
        """The position once the player in turn has scored, with ``spare`` rolls unused."""
        return self.scoring(self.waiting[0], score, spare).with_round_closed()

    def shares(self) -> Chances:
        """The win, split evenly between the seats in front."""
        winners = best_seats(self.totals)
        return tuple((seat in winners) / len(winners) for seat in range(len(self.totals)))

    def has_won(self, seat: int) -> bool:
        """Whether ``seat`` wins alone even by sinking in every turn, whatever the others score."""
        rivals = [other for other in range(len(self.totals)) if other != seat]
        # Rivals who tie take nothing where ties are replayed, so there each is tried alone.
        teams = [[rival] for rival in rivals] if self.rules.replays_ties else [rivals]
        return all(start._at_extreme(team)[seat] == 1 for start in self._with_replay() for team in teams)

    def can_win(self, seat: int) -> bool:
        """Whether ``seat`` can at least share the win by having the best cargo in every turn."""
        return any(start._at_extreme([seat])[seat] > 0 for start in self._with_replay())

    def _with_replay(self) -> list["Contest"]:
        """This position, and the one after a replay if a turn that is still to come can force one."""
        if not (self.rules.replays_ties and self.waiting and self.holders):
            return [self]
        return [self, self._replace(waiting=(), holders=(*self.holders, *self.waiting)).with_round_closed()]

    def _at_extreme(self, lucky: Collection[int]) -> Chances:
        """The end of a game in which the ``lucky`` always have the best cargo and the others always sink."""
        position, top = self, self.turn.scores[-1]
        while position.waiting:
            before, position = position, position.after(top if position.waiting[0] in lucky else 0)
            stalls = self.rules.open_ended and not any(seat in lucky for seat in self.present)
            if stalls and len(before.waiting) == 1:
                break
        return position.shares()
