"""How the computer's three levels decide what to do with their cargo."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from scc_companion.coach.advice import Reason, advise, reason_for
from scc_companion.game import SCORES, Game, Level, Rules

# The Bosun keeps a cargo of this rank or better, and holds a die of which a pair would be such a cargo.
_BOSUN_KEEPS = 10

# The Deckhand and the Bosun follow a habit, whatever the position.
Habit = Literal["content", "enough", "not_enough"]


class Decision(NamedTuple):
    # The faces that stay where they are. Both means keep.
    hold: tuple[int, ...]
    reason: Reason | Habit

    @property
    def keeps(self) -> bool:
        return len(self.hold) == 2


def bosun_keeps(rules: Rules) -> int:
    """The worst score that the Bosun keeps."""
    return next(score for score in SCORES if rules.rank(score) == _BOSUN_KEEPS)


def decide(level: Level, game: Game) -> Decision:
    """What that opponent does with the cargo of the turn in play, which has a roll left.

    >>> from scc_companion import MATCH
    >>> decide("bosun", Game.new(MATCH, ["Red", "Blue"]).roll(6, 5, 4, 2, 5)).hold
    (5,)
    """
    game = replace(game, seed=None)  # The seed would tell what the dice are going to show.
    cargo, rules = game.turn.hand.cargo, game.rules
    if level == "deckhand":
        return Decision(cargo, "content")
    if level == "bosun":
        if rules.rank(sum(cargo)) >= _BOSUN_KEEPS:
            return Decision(cargo, "enough")
        good = tuple(face for face in cargo if rules.rank(2 * face) >= _BOSUN_KEEPS)
        return Decision(good if rules.reroll == "either" else (), "not_enough")
    choices = advise(game)
    return Decision(choices[0].hold, reason_for(game, choices))
