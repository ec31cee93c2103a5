"""Turns that were taken on a doubtful reading: their marks, and the game as each other reading has it."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import Game, RuleError, Turn
from scc_companion.narration.readings import turn_label
from scc_companion.table.actions import Reread
from scc_companion.table.input.notes import Doubt, KindPair, Notes, OtherReading
from scc_companion.table.position import Position
from scc_companion.table.remark import Offer

# The message line has room for this many buttons, and a button for this many turns.
MOST_READINGS = 3
_TURNS_IN_A_LABEL = 2


class Played(NamedTuple):
    round: int
    seat: int
    turn: Turn

    @property
    def score(self) -> int | None:
        """Also of a cargo that has not been kept yet."""
        return self.turn.score if self.turn.done else sum(self.turn.hand.cargo) or None


def played(game: Game) -> list[Played]:
    """The turns that people have begun, in the order of play."""
    people = [(seat, one.turns) for seat, one in enumerate(game.players) if not one.computer]
    return [
        Played(round, seat, turns[round])
        for round in range(max((len(turns) for _seat, turns in people), default=0))
        for seat, turns in people
        if round < len(turns) and not turns[round].skipped
    ]


def scores_of(game: Game) -> tuple[int, ...]:
    return tuple(one.score for one in played(game) if one.score is not None)


def _first_difference(readings: Sequence[Sequence[Played]]) -> int:
    """The first turn whose score differs, or the one before it where a reading ends there."""
    alike = takewhile(lambda turns: len({one.score for one in turns}) == 1, zip(*readings, strict=False))
    return max(0, min(len(list(alike)), *(len(turns) - 1 for turns in readings)))


def labels(games: Sequence[Game]) -> list[str]:
    """What tells each of these readings from the others."""
    readings = [played(game) for game in games]
    start = _first_difference(readings)

    def said(game: Game, turns: Sequence[Played]) -> Iterator[str]:
        for place in range(start, min(len(turns), start + _TURNS_IN_A_LABEL)):
            turn, others = turns[place].turn, [other[place : place + 1] for other in readings]
            its_own = any(not one or one[0].turn.rolls[: len(turn.rolls)] != turn.rolls for one in others)
            yield turn_label(game.players[turns[place].seat], turn, its_own)

    return [", ".join(said(game, turns)) for game, turns in zip(games, readings, strict=True)]


def doubt_between(taken: Game, others: Sequence[tuple[Game, KindPair, tuple[str, ...]]]) -> Doubt | None:
    """None while the reading that was taken has no turn to mark."""
    ours, theirs = played(taken), [played(game) for game, _choice, _habits in others]
    if not ours:
        return None
    start = _first_difference([ours, *theirs])
    shared = 0
    # The latest turns are no part of the doubt where all readings have the same dice for them.
    for turns in zip(*(reversed(one[start:]) for one in (ours, *theirs)), strict=False):
        if len({(one.turn.rolls, one.turn.entered) for one in turns}) > 1 or turns[0].score is not None:
            break
        shared += 1
    return Doubt(
        ours[start].round,
        taken.players[ours[start].seat].token,
        tuple(one.score if one.turn.done else None for one in ours[start : len(ours) - shared]),
        tuple(
            OtherReading(tuple(one.turn for one in turns[start : len(turns) - shared]), choice, habits)
            for turns, (_game, choice, habits) in zip(theirs, others, strict=True)
        ),
    )


def _place(doubt: Doubt, game: Game, turns: Sequence[Played]) -> int | None:
    """Where the doubt begins among ``turns``, if they are still as they were taken."""
    for place, one in enumerate(turns):
        if (one.round, game.players[one.seat].token) == (doubt.round, doubt.token):
            now = turns[place : place + len(doubt.scores)]
            same = all(score in (None, one.score) for score, one in zip(doubt.scores, now, strict=False))
            return place if same and len(now) == len(doubt.scores) else None
    return None


def standing(doubts: Sequence[Doubt], game: Game) -> dict[tuple[int, int], list[Doubt]]:
    """By round and seat. A doubt stands until the round after it has ended, or its turns change."""
    recent = [doubt for doubt in dict.fromkeys(doubts) if doubt.round + 1 >= game.round]
    turns, found = played(game) if recent else [], defaultdict(list)
    for doubt in recent:
        if (place := _place(doubt, game, turns)) is not None:
            found[turns[place].round, turns[place].seat].append(doubt)
    return dict(found)


def _dealt(game: Game, old: Sequence[Played], turns: Sequence[Turn]) -> Game:
    """``game`` with ``turns`` in place of ``old``, its latest. Each goes to whoever is in turn."""
    if len(turns) == len(old):
        for one, turn in zip(old, turns, strict=True):
            game = game.with_turn(one.round, one.seat, turn)
        return game
    whole, first = game, (old[0].round, old[0].seat)
    for seat, player in enumerate(game.players):
        kept = tuple(turn for round, turn in enumerate(player.turns) if (round, seat) < first)
        game = game.with_player(seat, replace(player, turns=kept))
    waiting = list(turns)
    while not game.over:
        own = whole.players[game.seat_in_play].turn(game.round)
        if own and (own.skipped or game.player.computer) and game.turn != own:
            game = game.with_turn(game.round, game.seat_in_play, own)
        elif waiting and not game.player.computer:
            game = _with(game, waiting.pop(0))
        else:
            break
    if waiting and not game.over:
        raise RuleError
    return game


def _with(game: Game, turn: Turn) -> Game:
    """The player in turn may have fewer or more rolls than ``turn`` took. Then its score is enough."""
    position = Position(game).with_rolls(turn.rolls)
    if turn.score is None:
        return position.game
    if position.can_pass and sum(position.turn.hand.cargo) == turn.score:
        return position.passed.game
    return (game if position.resting else position.game).enter(turn.score)


def _others(doubts: Sequence[Doubt], game: Game) -> list[tuple[OtherReading, Game]]:
    """The other readings that still fit the turns since, one for each outcome."""
    turns = played(game)
    found: dict[tuple[int, ...], tuple[OtherReading, Game]] = {}
    for doubt in doubts:
        place = _place(doubt, game, turns) or 0
        later = [one.turn for one in turns[place + len(doubt.scores) :]]
        for other in doubt.others:
            ended = (one if one.done or not later else one.scored(sum(one.hand.cargo)) for one in other.turns)
            with contextlib.suppress(RuleError):
                version = _dealt(game, turns[place:], [*ended, *later])
                version.to_json()  # It refuses a game that cannot have been played.
                found.setdefault(scores_of(version), (other, version))
    found.pop(scores_of(game), None)
    return list(found.values())[: MOST_READINGS - 1]


def readings(notes: Notes, game: Game, round: int, seat: int) -> tuple[Offer, ...]:
    """For a marked turn: the reading that was taken, and then the others."""
    if not (doubts := standing(notes.doubts, game).get((round, seat))):
        return ()
    games, player = [game, *(version for _other, version in _others(doubts, game))], game.players[seat]
    named = labels(games) if games[1:] else [turn_label(player, player.turns[round], False)]
    return tuple(Offer(named[number], Reread(round, seat, number), one) for number, one in enumerate(games))


def reread(notes: Notes, game: Game, choice: Reread) -> tuple[Notes, Game]:
    """The mark goes, and the table learns from the choice."""
    marks, chosen = standing(notes.doubts, game), game
    for number, (other, version) in enumerate(_others(marks.pop((choice.round, choice.seat), []), game), 1):
        taken, its = other.choice
        if choice.number == 0:
            notes = notes.told(taken, its, ())
        elif choice.number == number:
            notes, chosen = notes.told(its, taken, other.habits), version
    # The other marks go wherever their turns have gone.
    old, new, moved = [one[:2] for one in played(game)], played(chosen), []
    for spot, doubts in marks.items():
        place = old.index(spot) + (len(new) - len(old)) * (spot > (choice.round, choice.seat))
        for round, seat, _turn in new[place : place + 1]:
            moved += [replace(doubt, round=round, token=chosen.players[seat].token) for doubt in doubts]
    return replace(notes, doubts=tuple(moved)), chosen
