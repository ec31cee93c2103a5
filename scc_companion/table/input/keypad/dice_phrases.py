"""The phrases of a table that types its dice: what the manual asks for, and the habits that people have."""

from collections.abc import Iterator, Sequence

from scc_companion.game.turn import CREW_SIZE
from scc_companion.table import throws
from scc_companion.table.actions import Go, Hold, Meaning, Score, Throw
from scc_companion.table.input.keypad.phrase import NEVER, Phrase, Sense, ends, haste, hesitation
from scc_companion.table.input.keypad.score_phrases import FACE_KEYS, SCORE_KEYS, announced, two_dice_added
from scc_companion.table.input.notes import CERTAIN, ENTER, HOLDS, Stroke
from scc_companion.table.position import Position

Strokes = Sequence[Stroke]
# Hardly anybody rolls a cargo of this rank again.
_FINE_CARGO = 10
# Dearer than any one pause, so that a hesitation after a turn's first die is never taken for it.
_LONE_NUMBER = CERTAIN + 0.5
_SCORE_HABITS = ("bare_score", "score_without_enter", "cargo_alone", "crew_then_sum")


def _rank(position: Position) -> int:
    return position.game.rules.rank(sum(position.turn.hand.cargo))


def _rolling_again(position: Position) -> float:
    """The cost of giving up the cargo that is aboard."""
    if not position.turn.hand.cargo or any(position.turn.held) or _rank(position) < _FINE_CARGO:
        return 0
    return 2.5 if _rank(position) == _FINE_CARGO else 4


def _passing(sense: Sense, position: Position) -> Sense:
    """``sense`` after a turn that was passed on without Enter. A poor cargo is seldom kept."""
    if position.resting:
        return sense.plus(0, "last_roll_without_enter")
    fine = _rank(position) >= _FINE_CARGO or _score_of(sense) == 0
    poor = 0 if fine else 2.5 if _rank(position) >= 7 else 3.5
    return sense.plus(poor, "dice_without_enter")


def _is_fresh(position: Position) -> bool:
    return position.takes_real_dice and not position.turn.rolls


def _next_is_a_person(position: Position) -> bool:
    return position.takes_real_dice and position.can_pass and position.passed.takes_real_dice


# Dice


def _throw(position: Position, text: str, strokes: Strokes, meaning: Meaning) -> Iterator[Sense]:
    if set(text) <= FACE_KEYS and (count := throws.counts(position).get(meaning)):
        sense = Sense(hesitation(strokes[1:]))
        throw = Throw(tuple(map(int, text)), meaning)
        yield sense if len(text) < count else sense._replace(whole=True, move=throw, needs_pause=1)


def _roll(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    for sense in _throw(position, text, strokes, "roll"):
        if not sense.whole:
            yield sense
            continue
        hand = position.turn.hand
        unlike: tuple[str, ...] = ("enter_after_each_throw",) if position.turn.rolls else _SCORE_HABITS
        unlike += ("whole_hand",) * bool(hand.aboard) + ("sum_of_later_roll",) * bool(hand.cargo)
        yield sense.plus(_rolling_again(position))._replace(unlike=unlike)


def _whole_hand(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    for sense in _throw(position, text, strokes, "whole_hand"):
        if throws.may_be_whole_hand(position, text):
            # A hand that is typed again tends to start with what is aboard, which thrown dice seldom do.
            stayed = "".join(map(str, throws.set_aside(position)))
            in_order = 0.7 * len(stayed) * (sense.whole and text.startswith(stayed))
            yield sense.plus(_rolling_again(position) - in_order, "whole_hand")


def _next_roll(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    for sense in _throw(position, text, strokes, "next_player"):
        nobodys = sense.whole and not _next_is_a_person(position)
        own = nobodys and "whole_hand" in throws.counts(position) and throws.may_be_whole_hand(position, text)
        yield _passing(sense._replace(left_out=nobodys).plus(NEVER * own), position)


def _one_die(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    """The better die was held, or else the other, without its key."""
    if text in FACE_KEYS and "one_die" in throws.counts(position) and not any(position.turn.held):
        cargo = sorted(set(position.turn.hand.cargo), reverse=not position.game.rules.low_wins)
        for place, face in enumerate(cargo):
            throw = Throw((int(text),), "one_die", (face,))
            yield ends(throw, 3 * place, "hold_without_key")._replace(needs_pause=2)


def _dice_that_count(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    """Ship, captain and crew as they come, and then the cargo, or 0 or Enter for a turn that sank."""
    if not _is_fresh(position):
        return
    crew, sense = "".join(map(str, position.game.rules.crew)), Sense(0, ("dice_that_count",))
    if crew.startswith(text) or (text[:-1] == crew and text[-1] in FACE_KEYS):
        yield sense
    elif text[:CREW_SIZE] == crew and set(text) <= FACE_KEYS:
        throw = Throw(tuple(map(int, text)))
        yield sense._replace(cost=hesitation(strokes[-1:]), whole=True, move=throw, needs_pause=1)
    elif 1 < len(text) <= CREW_SIZE and crew.startswith(text[:-1]) and text[-1] in ("0", ENTER):
        # One die and Enter is a score, as the manual has it.
        yield sense._replace(cost=6 if text == crew[0] + ENTER else 2, whole=True, move=Score(0))


def _hold(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if text in HOLDS and "one_die" in throws.counts(position):
        yield ends(Hold(HOLDS.index(text)))._replace(unlike=("hold_without_key",))


# Enter


def _pass(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if text == ENTER and position.takes_real_dice and position.can_pass:
        yield ends(Go())._replace(unlike=("dice_without_enter", "sum_again"))


def _enter_after_throw(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if text == ENTER and position.turn.rolls and throws.dice_to_throw(position):
        sense = ends(None, 0, "enter_after_each_throw")
        yield sense._replace(before_others=NEVER) if position.can_pass else sense


# Scores


def _ended(score: int, text: str, digits: int) -> Iterator[Sense]:
    """The ways to end a number that is whole after so many keys of ``text``: Enter, or only a pause."""
    if len(text) == digits:
        yield Sense()
        sense = ends(Score(score), 0, "score_without_enter")
        yield sense._replace(needs_pause=2, before_dice=_LONE_NUMBER + 0.5)
    elif text[digits:] == ENTER:
        yield ends(Score(score))._replace(unlike=(*_SCORE_HABITS, "dice_that_count"))


def _bare(text: str, strokes: Strokes) -> Iterator[Sense]:
    """A score with no + in front of it."""
    digits = text.removesuffix(ENTER)
    if any(one.is_die for one in strokes):
        return
    if text == "1":
        yield Sense()
    elif text == "10":
        yield ends(Score(10))
    elif digits in SCORE_KEYS and digits != "0":
        for sense in _ended(SCORE_KEYS[digits], text, len(digits)):
            yield sense.plus(hesitation(strokes[1 : len(digits)]))


def _number(text: str, strokes: Strokes) -> Iterator[tuple[Sense, bool]]:
    """Any score, and whether it is bare."""
    if text == "0" or text[0] == "+":
        yield from ((sense, False) for sense in announced(text.removeprefix("+")))
    else:
        yield from ((sense, True) for sense in _bare(text, strokes))


def _score_of(sense: Sense) -> int | None:
    return sense.move.score if isinstance(sense.move, Score) else None


def _could_be_a_roll(position: Position, text: str) -> float:
    """One die beside a held one is too common to be doubted lightly."""
    return 4.5 * (any(position.turn.held) and text[0] in FACE_KEYS and text[0] != "1")


def _own_score(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if not position.takes_real_dice or position.resting:
        return
    for sense, bare in _number(text, strokes):
        if not position.turn.rolls:
            yield sense.plus(0, "bare_score") if bare else sense
        elif not position.turn.hand.cargo:  # It may as well be the start of a roll, and Enter too soon.
            yield sense.plus(2.5 * (set(text) <= {*FACE_KEYS, ENTER}), "sum_of_later_roll") if bare else sense
        elif bare:
            again = 4 * (_rank(position) >= _FINE_CARGO) + _could_be_a_roll(position, text)
            yield sense.plus(again, "sum_of_later_roll")
        else:  # With cargo aboard a player cannot sink any more.
            yield sense.plus(6 * (_score_of(sense) == 0))


def _sum_again(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if position.takes_real_dice and position.can_pass:
        lying = sum(position.turn.hand.cargo)
        for sense, _bare in _number(text, strokes):
            if _score_of(sense) == lying:
                passing = sense._replace(move=Go(), before_dice=0)
                yield passing.plus(_could_be_a_roll(position, text), "sum_again")
            elif not sense.whole and str(lying).startswith(text.removeprefix("+")):
                yield sense.plus(0, "sum_again")


def _for_next(sense: Sense) -> Sense:
    match sense.move:
        case Score(score):
            return sense._replace(move=Score(score, next_player=True))
        case Throw(faces):
            return sense._replace(move=Throw(faces, "next_player"))
    return sense


def _without_enter(phrase: Phrase) -> Phrase:
    """A phrase that begins a turn, where the turn before was not passed on."""

    def read(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
        if _next_is_a_person(position):
            for sense in phrase.read(position.passed, text, strokes):
                cost = _could_be_a_roll(position, text) + 2 * (not position.resting)
                yield _passing(_for_next(sense), position).plus(cost)

    return phrase._replace(kind=f"next_{phrase.kind}", read=read)


def _next_score(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    if not (position.takes_real_dice and position.can_pass):
        return
    for sense, bare in _number(text, strokes):
        score = _score_of(sense)
        if _next_is_a_person(position):
            sense = _for_next(sense)._replace(before_dice=sense.before_dice / 2)
            cost = _could_be_a_roll(position, text) + 2.5 * (score == sum(position.turn.hand.cargo))
            sense = _passing(sense, position).plus(cost)
            yield sense.plus(0, "bare_score") if bare else sense
        elif score == 0:
            yield ends(Go(), 0, "dice_without_enter")._replace(left_out=True)


def _added(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    """After a pause, the first number is likelier a score of its own."""
    for sense in two_dice_added(position, text, strokes):
        yield sense.plus(2 + hesitation(strokes[1:2]))


def _lone_number(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    """A number before a turn's first throw, which is left out."""
    if _is_fresh(position) and not any(one.is_die for one in strokes):
        if text == "1":
            yield Sense(_LONE_NUMBER)
        elif SCORE_KEYS.get(text):
            sense = ends(None, _LONE_NUMBER + hesitation(strokes[1:]))
            yield sense._replace(left_out=True, needs_pause=2, before_others=NEVER)


def _cargo_alone(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    """11 and 12 are likelier scores."""
    if _is_fresh(position) and set(text[:2]) <= FACE_KEYS:
        cost = hesitation(strokes[1:2]) + 3.5 * (text[:2] in SCORE_KEYS)
        senses = _ended(sum(map(int, text[:2])), text, 2) if text[1:] else [Sense()]
        for sense in senses:  # The manual lets a score take the place of two dice that are half typed.
            yield sense.plus(cost, "cargo_alone")._replace(before_others=8 * bool(sense.needs_pause))


def _crew_then_sum(position: Position, text: str, strokes: Strokes) -> Iterator[Sense]:
    said, number = text[:CREW_SIZE], text[CREW_SIZE:]
    if not _is_fresh(position) or len(set(said) & set(map(str, position.game.rules.crew))) < len(said):
        return
    for sense in _bare(number, strokes[CREW_SIZE:]) if number else [Sense()]:
        # Digits that are faces too are a sum only after a pause.
        rushed = number and set(number) <= {*FACE_KEYS, ENTER} and strokes[CREW_SIZE].pause <= 0
        cost = hesitation(strokes[1:CREW_SIZE]) / 2 + (3 + 2 * haste(strokes[CREW_SIZE]) if rushed else 0)
        yield sense._replace(before_dice=0).plus(cost, "crew_then_sum")


_SHORTHAND = (
    Phrase("roll", _dice_that_count, is_dice=True),
    Phrase("cargo_alone", _cargo_alone),
    Phrase("crew_then_sum", _crew_then_sum),
)
PHRASES: tuple[Phrase, ...] = (
    Phrase("roll", _roll, needs_pause=1, is_dice=True),
    Phrase("whole_hand", _whole_hand, is_dice=True),
    Phrase("next_roll", _next_roll, is_dice=True),
    Phrase("one_die", _one_die, is_dice=True),
    Phrase("hold", _hold, needs_pause=0, is_dice=True),
    Phrase("pass", _pass, needs_pause=0),
    Phrase("enter_after_throw", _enter_after_throw, needs_pause=0),
    Phrase("score", _own_score),
    Phrase("sum_again", _sum_again),
    Phrase("next_score", _next_score),
    Phrase("added", _added),
    Phrase("lone_number", _lone_number),
    *_SHORTHAND,
    *map(_without_enter, _SHORTHAND),
)
# Whatever their costs, these are asked about until the players have answered.
ALWAYS_ASKED = ({"crew_then_sum", "roll"}, {"whole_hand", "next_roll"}, {"cargo_alone", "roll"})
