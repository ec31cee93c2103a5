"""Where each choice with a cargo can lead, judged by the cargo alone. It needs no worker process."""

from itertools import product
from typing import NamedTuple

from scc_companion.coach.solver.tactics import Hold, Tactics, holds, mixed
from scc_companion.coach.solver.turn_rules import RANKS, turn_rules
from scc_companion.game import CREW_SIZE, FACES, Hand, Rules


class Outcomes(NamedTuple):
    """One choice, with the rest of the turn played for the best cargo."""

    # The faces that stay where they are. Both means keep.
    hold: Hold
    # The chance of each final score that is possible, from the worst score to the best.
    chances: dict[int, float]
    # The mean of ``Rules.rank``, from 2 to 12. Higher is better, also where low cargo wins.
    mean_rank: float

    @property
    def keeps(self) -> bool:
        return len(self.hold) == 2


def choice_outcomes(rules: Rules, cargo: tuple[int, ...], rolls_left: int) -> list[Outcomes]:
    """Every choice that the rules allow, the best first.

    >>> from scc_companion import MATCH
    >>> [(one.hold, one.mean_rank) for one in choice_outcomes(MATCH, (6, 2), 1)]
    [((6,), 9.5), ((6, 2), 8.0), ((), 7.0), ((2,), 5.5)]
    """
    turn = turn_rules(rules)
    tactics = Tactics(turn, [RANKS], rolls_left)

    def outcomes(hold: Hold) -> Outcomes:
        hands = [Hand(CREW_SIZE, hold + faces) for faces in product(FACES, repeat=len(cargo) - len(hold))]
        left = rolls_left - 1 if len(hands) > 1 else 0
        spreads = [spread for hand in hands for spread in tactics.spreads(hand, left)]
        spread = mixed([1 / len(hands)] * len(spreads), spreads)
        chances = {score: chance for score, chance in zip(turn.scores, spread, strict=True) if chance}
        return Outcomes(hold, chances, float(tactics.worth_of(hold, rolls_left)))

    allowed = holds(rules.reroll, cargo) if rolls_left and rules.reroll != "none" else [tuple(cargo)]
    return sorted(map(outcomes, allowed), key=lambda one: -round(one.mean_rank, 9))
