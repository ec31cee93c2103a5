"""What a way of playing knows besides the game. It is saved with the history, and handed to the next way."""

import contextlib

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import Turn

# Evidence of a pause is a log-likelihood ratio: above 0 for a pause, below 0 for one run of keys.
CERTAIN = 6.0
# A habit that was used this often is no surprise any more.
STEADY = 6

ENTER, SILENCE = "\n", " "
# The keys that hold the left and the right cargo die.
HOLDS = ("<", ">")

# The kinds of the first phrases in which two readings differ.
KindPair = tuple[str, str]


class Stroke(Struct, frozen=True, array_like=True):
    # A digit, "+", ENTER, one of HOLDS, or SILENCE for the end of a run.
    key: str
    # The evidence of a pause before it.
    pause: float = -CERTAIN
    # It was a die on the screen, and so is no digit of a score.
    is_die: bool = False
    # It came so soon after the same key that one press may have made both.
    bounced: bool = False


class OtherReading(Struct, frozen=True):
    # They take the place of the turns in doubt.
    turns: tuple[Turn, ...]
    # The kind that was taken and this one, and this one's habits.
    choice: KindPair
    habits: tuple[str, ...]


class Doubt(Struct, frozen=True):
    """Turns of people, from this round and player on, that were taken on a doubtful reading."""

    round: int
    token: int
    # Their scores as they were taken. None stands for any.
    scores: tuple[int | None, ...]
    others: tuple[OtherReading, ...] = ()


class Notes(Struct, frozen=True):
    # Typed, and not on the table yet: half a roll, or what a question is about and what waits behind it.
    keys: tuple[Stroke, ...] = ()
    # How often each habit has been used, up to STEADY. Until then, below 0: how often it has failed to show.
    habits: dict[str, int] = {}
    # What the players have said: the kind that was right, and the one that was not.
    answers: tuple[KindPair, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @classmethod
    def of(cls, saved: dict[str, object]) -> "Notes":
        """None of it is a fact of the game, so notes that make no sense are passed over."""
        with contextlib.suppress(msgspec.ValidationError):
            return msgspec.convert(saved, cls)
        return cls()

    def told(self, right: str, wrong: str, habits: tuple[str, ...]) -> "Notes":
        others = tuple(one for one in self.answers if set(one) != {right, wrong})
        steady = self.habits | dict.fromkeys(habits, STEADY)
        return replace(self, answers=(*others, (right, wrong)), habits=steady)
