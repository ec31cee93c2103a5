"""Everything that can be asked of the host."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from scc_companion.game import Game
from scc_companion.storage.settings import Table
from scc_companion.table.position import Position

# The next roll of the turn; the same with the dice that stayed put; the next player's first roll; or the
# cargo again, both dice or one of them, whatever the table shows as held.
Meaning = Literal["roll", "whole_hand", "next_player", "both_dice", "one_die"]


class Action(Struct, frozen=True):
    pass


class Input(Action, frozen=True):
    """It goes to the way of playing, which says what it means."""


# The turn in play


class TurnAction(Input, frozen=True):
    """Something that the player in turn does."""


class Throw(Struct, frozen=True):
    """Real dice showed these faces. Only a way of playing can tell what they mean, in a ``Record``."""

    faces: tuple[int, ...]
    meaning: Meaning = "roll"
    # For "one_die": the face of the other, which is held for this roll alone.
    held: tuple[int, ...] = ()


class Score(TurnAction, frozen=True):
    """Just the score, or a child's answer to a sum."""

    score: int
    # The turn on the table is finished as it lies, and the score is the next player's.
    next_player: bool = False


class Roll(TurnAction, frozen=True):
    """Roll the virtual dice."""


class Go(TurnAction, frozen=True):
    """Keep the cargo, pass the dice, skip a question or hurry the computer."""


class Hold(TurnAction, frozen=True):
    """Hold or release the left (0) or the right (1) cargo die."""

    place: int


class Pick(TurnAction, frozen=True):
    """Bring aboard the die at this place of the roll."""

    place: int


class PickFace(TurnAction, frozen=True):
    """Bring aboard a die that shows this face."""

    face: int


class ChangeDie(TurnAction, frozen=True):
    """The die at this place of the latest real roll shows another face."""

    place: int
    face: int


class TakeBackRoll(TurnAction, frozen=True):
    pass


class HandOver(TurnAction, frozen=True):
    """Give the dice to this seat."""

    seat: int


Move = Throw | Score | Hold | Go


class Record(Action, frozen=True):
    """Keys or a camera have told of this move. It was made, so no question to a child holds it up."""

    move: Move


class Rewind(Action, frozen=True):
    """Go back to an earlier position."""

    position: Position
    # What came after it was a first reading that never happened, and is no version of the game.
    forget: bool


class Revise(Action, frozen=True):
    """The table goes to ``position``, as a step that can be undone."""

    position: Position


# Changes made away from the dice


class Change(Action, frozen=True):
    """A change to the game that leaves the turn in play alone where it can."""


class Correct(Change, frozen=True):
    round: int
    seat: int
    score: int


class Skip(Change, frozen=True):
    pass


class LastRound(Change, frozen=True):
    pass


class Finish(Change, frozen=True):
    pass


class Edit(Change, frozen=True):
    """Any other, such as to the seats or the game's options. ``change`` may raise ``RuleError``."""

    change: Callable[[Game], Game]
    news: str = ""


# The table as a whole


class Undo(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    pass


class Choose(Action, frozen=True):
    """Take one of the offers in the message line, counting from 0."""

    offer: int


class MakeUp(Action, frozen=True):
    """Play a turn that was missed."""

    round: int
    seat: int


class Several(Action, frozen=True):
    actions: tuple[Action, ...]


class SetWay(Action, frozen=True):
    """Go on in another way of playing, by its name in ``input.WAYS``."""

    way: str
    # Otherwise it lasts until another is set or the app is closed.
    remembered: bool = True
    # Why, if the players did not ask for it.
    reason: str = ""


class Seen(Input, frozen=True):
    """A camera saw dice come to rest."""

    faces: tuple[int, ...]
    # The places of the faces that are only a guess.
    unsure: frozenset[int] = frozenset()
    # The faces of earlier dice that are still in view.
    stayed: tuple[int, ...] = ()
    # The dice may only have been moved by hand.
    maybe_moved: bool = False
    # This replaces the latest throw: the rest of its dice have landed, or a doubtful one was thrown again.
    amends: bool = False
    # By place, whatever the camera needs to show a die again.
    pictures: tuple[object, ...] = ()


class Pause(Action, frozen=True):
    """While the table is out of sight, nothing moves on it."""

    paused: bool


# Which game is on the table


class GameChoice(Action, frozen=True):
    """Puts another game on the table."""


class Start(GameChoice, frozen=True):
    game: Game


class StartAt(GameChoice, frozen=True):
    """Start a game, and remember its table for the next."""

    table: Table


class Open(GameChoice, frozen=True):
    """Take up the game that the logbook calls ``name``."""

    name: str
    # An earlier version of it to go on from.
    version: Game | None = None


class OpenFile(GameChoice, frozen=True):
    """Take up the game in a file. If the logbook has that game, the file's version becomes its next step."""

    path: Path


class Rematch(GameChoice, frozen=True):
    pass


class TieBreak(GameChoice, frozen=True):
    pass


class PutAway(Action, frozen=True):
    """Leave the table empty."""


# Raw events, which the way of playing turns into actions


class Silence(Input, frozen=True):
    """The time that the way of playing asked to wait has passed."""


class Answer(Input, frozen=True):
    """An answer to the question that the way of playing has asked, counting from 0."""

    number: int


class Reread(Input, frozen=True):
    """Settle a marked turn: 0 is the reading that was taken, and the others follow."""

    round: int
    seat: int
    number: int


class Key(Input, frozen=True):
    pass


class Digit(Key, frozen=True):
    """A number key, which means whatever is being asked for."""

    digit: int


class Face(Key, frozen=True):
    """One of the six dice on the screen."""

    face: int


class Plus(Key, frozen=True):
    """The digits that follow are just the score."""


class Enter(Key, frozen=True):
    pass


class Space(Key, frozen=True):
    """Rolls virtual dice, and parts one throw of real dice from the next."""


class Backspace(Key, frozen=True):
    pass


class Cancel(Key, frozen=True):
    """Any other key, which drops a half-typed score or a selection."""


class EnteredDie(NamedTuple):
    """A die of the roll that is being typed, or of the latest whole one."""

    roll: Literal["typed", "latest"]
    place: int


class Select(Key, frozen=True):
    """The next face replaces this die."""

    die: EnteredDie
