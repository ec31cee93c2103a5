"""One turn: the dice that were thrown, and what the rules make of them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game.errors import RuleError, whole_number
from scc_companion.game.house_rules import FACES, USUAL_CREW, Crew
from scc_companion.game.rules import Rules
from scc_companion.i18n import _, ngettext

DICE = 5
ROLLS = 3
# Ship, captain and crew. The rules say which faces they are.
CREW_SIZE = 3
SCORES = (0, *range(2, 13))

Holds = tuple[bool, bool]  # the left and the right cargo die
NO_HOLDS: Holds = (False, False)


def capped_rolls(own: int, first_used: int) -> int:
    """The rolls of a player who usually has ``own``, where the round's first player sets the cap.

    >>> capped_rolls(3, 2), capped_rolls(5, 2)
    (2, 4)
    """
    return min(own, first_used + own - ROLLS)


class Roll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The dice thrown, and which cargo dice were held while they were."""

    faces: tuple[int, ...]
    held: Holds = NO_HOLDS
    virtual: bool = False


class Hand(NamedTuple):
    """What a player has: how many of ship, captain and crew, and then the cargo.

    >>> Hand().after([5, 4, 3, 2, 2])
    Hand(aboard=0, cargo=())
    >>> Hand().after([6, 5, 3, 3, 3]).after([6, 4, 3])
    Hand(aboard=3, cargo=(6, 3))
    """

    aboard: int = 0
    cargo: tuple[int, ...] = ()

    def boarding(self, faces: Sequence[int], crew: Crew = USUAL_CREW) -> tuple[int, ...]:
        """The positions in ``faces`` of the dice that go aboard, in order."""
        found = []
        for needed in crew[self.aboard :]:
            if needed not in faces:
                break
            found.append(faces.index(needed))
        return tuple(found)

    def after(self, faces: Sequence[int], held: Holds = NO_HOLDS, crew: Crew = USUAL_CREW) -> "Hand":
        """The hand once ``faces`` have been thrown."""
        if self.cargo:
            thrown = iter(faces)
            dice = zip(self.cargo, held, strict=True)
            return Hand(self.aboard, tuple(die if stays else next(thrown) for die, stays in dice))
        boarding = self.boarding(faces, crew)
        aboard = self.aboard + len(boarding)
        if aboard < CREW_SIZE:
            return Hand(aboard)
        return Hand(aboard, tuple(face for place, face in enumerate(faces) if place not in boarding))


class Turn(Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """The facts of one turn. ``Game`` decides whose it is and when it may change."""

    rolls: tuple[Roll, ...] = ()
    held: Holds = NO_HOLDS
    # The dice have had their last word: the cargo was kept, or no roll is left.
    ended: bool = False
    # Just the score, or a correction. It counts instead of the dice, which stay on record.
    entered: int | None = None
    # That score was typed in while the game's dice were virtual, for a turn without a roll.
    virtual: bool = False
    # Skipped, or missed by a latecomer: no score, which is not the same as 0.
    skipped: bool = False
    # For each sum that a child added up in this turn, whether the first answer was right.
    first_answers: tuple[bool, ...] = ()
    # Settled by the first roll: the faces that it was rolled for; and where the first player caps the rolls,
    # whether this was that player, and how many rolls this turn had if fewer than usual.
    crew: Crew = USUAL_CREW
    opens_round: bool = False
    limit: int | None = None

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """The empty hand, then the hand after each roll."""
        hands = [Hand()]
        for roll in self.rolls:
            hands.append(hands[-1].after(roll.faces, roll.held, self.crew))
        return tuple(hands)

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def done(self) -> bool:
        return self.ended or self.skipped or self.entered is not None

    @cached_property
    def score(self) -> int | None:
        """``None`` while the turn goes on, and for a skipped one."""
        if self.entered is not None:
            return self.entered
        return sum(self.hand.cargo) if self.ended else None

    @property
    def dice_to_throw(self) -> int:
        return DICE - self.hand.aboard - sum(self.held)

    @property
    def held_faces(self) -> tuple[int, ...]:
        return tuple(face for face, stays in zip(self.hand.cargo, self.held, strict=False) if stays)

    def roll(self, faces: Sequence[int], rules: Rules, allowed: int, virtual: bool = False) -> "Turn":
        """Throw the dice that are not set aside, as one of ``allowed`` rolls."""
        if not (count := self.dice_to_throw):
            raise RuleError(_("Both dice are held. Keep them, or let one go to roll it."))
        if len(faces) != count:
            refusal = ngettext("This roll takes {count} die.", "This roll takes {count} dice.", count)
            raise RuleError(refusal.format(count=count))
        refusal = _("A die shows 1 to 6.")
        thrown = Roll(tuple(whole_number(face, FACES, refusal) for face in faces), self.held, bool(virtual))
        turn = replace(self, rolls=(*self.rolls, thrown), crew=rules.crew)
        last = len(turn.rolls) >= min(allowed, self.limit or allowed)
        ended = last or (turn.hand.cargo and rules.reroll == "none")
        return replace(turn, held=NO_HOLDS, ended=True) if ended else turn

    def hold(self, held: Holds, rules: Rules) -> "Turn":
        if not self.hand.cargo:
            raise RuleError(_("Find the ship, the captain and the crew before you hold a die."))
        if sum(held) == 1 and rules.reroll != "either":
            raise RuleError(_("In this game the two dice are rolled again together."))
        return replace(self, held=(bool(held[0]), bool(held[1])))

    def places_of(self, faces: Sequence[int]) -> Holds:
        """Which cargo dice show ``faces``. Of two alike, the one already held is taken first."""
        cargo = self.hand.cargo
        if not cargo:
            return NO_HOLDS
        free = sorted(range(2), key=lambda place: not self.held[place])
        refusal = _("You can only hold the dice that you have: {left} and {right}.")
        for face in faces:
            showing = [cargo[place] for place in free]
            face = whole_number(face, showing, refusal.format(left=cargo[0], right=cargo[1]))
            del free[showing.index(face)]
        return (0 not in free, 1 not in free)

    def keep(self) -> "Turn":
        if not self.hand.cargo:
            raise RuleError(_("There is nothing to keep yet. First find the ship, the captain and the crew."))
        return replace(self, held=NO_HOLDS, ended=True)

    def scored(self, score: int, virtual: bool = False) -> "Turn":
        """This turn with ``score`` as its result, whatever the dice say. ``virtual`` are the dice in use."""
        score = whole_number(score, SCORES, _("A turn scores 0, or 2 to 12."))
        as_thrown = self.ended and score == sum(self.hand.cargo)
        virtual = self.virtual or (virtual and not self.rolls and self.entered is None)
        entered = None if as_thrown else score
        return replace(self, held=NO_HOLDS, skipped=False, entered=entered, virtual=virtual)

    def before_roll(self, number: int) -> "Turn":
        """The turn as it stood just before roll ``number``, counting from 0."""
        begun = Turn(crew=self.crew, opens_round=self.opens_round, limit=self.limit) if number else Turn()
        answers = self.first_answers[: sum(bool(hand.cargo) for hand in self.hands[: number + 1])]
        return replace(begun, rolls=self.rolls[:number], held=self.rolls[number].held, first_answers=answers)


SKIPPED = Turn(skipped=True)
