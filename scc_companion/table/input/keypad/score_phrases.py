"""The phrases of Just the scores."""

from collections.abc import Iterator, Sequence

from scc_companion.game import FACES, SCORES
from scc_companion.table.actions import Go, Score
from scc_companion.table.input.keypad.phrase import Phrase, Sense, ends, hesitation
from scc_companion.table.input.notes import ENTER, Stroke
from scc_companion.table.position import Position

_DIGITS = frozenset("0123456789")
FACE_KEYS = frozenset(map(str, FACES))
SCORE_KEYS = {str(score): score for score in SCORES}


def announced(text: str) -> Iterator[Sense]:
    """A number that needs no Enter, since only 1 can have a second digit."""
    if text in SCORE_KEYS:
        yield ends(Score(SCORE_KEYS[text]))
    elif text in ("", "1"):
        yield Sense()
    elif text[:-1] in ("", "1") and (text[-1] in _DIGITS or text[-1] == ENTER):
        yield ends(None, 1)._replace(left_out=True)


def _score(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    if position.takes_real_dice and text[0] in _DIGITS:
        yield from (sense._replace(needs_pause=2 * (text in FACE_KEYS)) for sense in announced(text))


def _plus_score(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    if position.takes_real_dice and text[0] == "+":
        yield from announced(text[1:])


def two_dice_added(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    """``6+5``."""
    if position.takes_real_dice and not position.resting and text[1:2] in "+" and set(text[::2]) <= FACE_KEYS:
        sense = Sense(1.5 * hesitation(strokes[1:2]), ("adds_with_plus",))
        yield sense if len(text) < 3 else sense._replace(whole=True, move=Score(int(text[0]) + int(text[2])))


def _bouncing(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    if len(text) == 1 and text in _DIGITS and strokes[0].bounced:
        yield ends(None, -2.5, "bouncing_key")._replace(left_out=True)


def _bouncing_one(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    """``110`` is likelier 11 and a 0, but may be 10."""
    if position.takes_real_dice and text[:2] in ("1", "11") and all(one.bounced for one in strokes[1:2]):
        if len(text) < 3:
            yield Sense(3, ("bouncing_key",))
        elif text[1:] in SCORE_KEYS:
            yield ends(Score(int(text[1:])), 1 + hesitation(strokes[2:]), "bouncing_key")


def _enter(position: Position, text: str, strokes: Sequence[Stroke]) -> Iterator[Sense]:
    if text == ENTER and position.takes_real_dice:
        yield ends(Go() if position.can_pass else None)


PHRASES: tuple[Phrase, ...] = (
    Phrase("score", _score, needs_pause=0),
    Phrase("score", _plus_score),
    Phrase("added", two_dice_added, needs_pause=0),
    Phrase("bounce", _bouncing, needs_pause=0),
    Phrase("bounce", _bouncing_one, needs_pause=0),
    Phrase("enter", _enter, needs_pause=0),
)
