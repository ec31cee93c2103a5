"""The games in the order of play: the evenings that they make, and the ties that later ones decide."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.logbook.counting import LONGEST_PAUSE
from scc_companion.logbook.summary import Seat, Summary, summarise


class Merit(NamedTuple):
    """How somebody stands on an evening. The greater mark is the better."""

    wins: int = 0
    # Where low cargo is best, a 2 counts as much as a 12 otherwise does.
    treasure: int = 0


class Evening(NamedTuple):
    """A run of games that were each last played within three hours of the one before."""

    # Oldest first, finished or not. There is at least one.
    games: tuple[Summary, ...]

    @property
    def started(self) -> datetime | None:
        """When its first game began, unless that one was taken up again from an earlier evening."""
        began, played = self.games[0].started, self.games[0].played
        return began if began and played and abs(played - began) <= LONGEST_PAUSE else played

    def results(self) -> list[Summary]:
        """The games that were begun, without practice, and without tie-breaks of this evening's games."""
        names = {game.name for game in self.games}
        return [one for one in self.games if one.begun and not one.practice and one.tie_break_of not in names]

    def marks(self) -> dict[str, Merit]:
        """For every person in a finished game."""
        marks: dict[str, Merit] = {}
        for game in self.results():
            for person, seat in game.people().items() if game.over else ():
                wins, treasure = marks.get(person, Merit())
                gained = sum(map(game.rules.rank, filter(None, seat.scores)))
                marks[person] = Merit(wins + seat.won, treasure + gained)
        return marks

    def winners(self) -> list[Seat]:
        """There are none where the computers won every game."""
        marks = self.marks()
        seats = {person: seat for game in self.results() for person, seat in game.people().items()}
        return [seats[person] for person, mark in marks.items() if mark.wins and mark == max(marks.values())]


def _settled(games: Sequence[Summary]) -> list[Summary]:
    """``games``, which come oldest first, with each tied one won by the winners of its last tie-break."""
    decides: dict[str | None, str] = {}
    deciders: dict[str, Summary] = {}
    for game in games:
        # A tie-break may itself be tied.
        tied = decides[game.name] = decides.get(game.tie_break_of, game.name)
        if game.over and tied != game.name:
            deciders[tied] = game
    return [_decided(game, deciders[game.name]) if game.name in deciders else game for game in games]


def _decided(game: Summary, tie_break: Summary) -> Summary:
    by_person = {seat.person: seat.won for seat in sorted(tie_break.seats, key=lambda seat: seat.won)}
    # Somebody who was renamed in the tie-break has kept their token.
    by_token = {seat.token: seat.won for seat in tie_break.seats}
    seats = tuple(
        replace(seat, won=seat.won and by_person.get(seat.person, by_token.get(seat.token, False)))
        for seat in game.seats
    )
    # After a correction, those of the tie-break may be no winners of the game.
    return replace(game, seats=seats) if any(seat.won for seat in seats) else game


def newest_first(games: Iterable[Summary]) -> list[Summary]:
    """In the order of play, with the winners after any tie-break. The undated games come last."""
    every = list(games)
    dated = sorted((one for one in every if one.played), key=lambda one: (one.played, one.name))
    return _settled([one for one in reversed(every) if not one.played] + dated)[::-1]


def evenings(games: Iterable[Summary]) -> list[Evening]:
    """The evenings, newest first, of games in any order. Each undated game is one of its own, at the end."""
    runs: list[list[Summary]] = []
    later = None
    for game in newest_first(games):
        if not (later and game.played and later - game.played <= LONGEST_PAUSE):
            runs.append([])
        runs[-1].append(game)
        later = game.played
    return [Evening(tuple(reversed(run))) for run in runs]


class Outcome(NamedTuple):
    game: Game
    # Their seats.
    winners: tuple[int, ...]

    @property
    def by_tie_break(self) -> bool:
        return self.winners != self.game.winners


def latest_outcome(games: Sequence[Summary], load: Callable[[str], Game]) -> Outcome | None:
    """Of the finished game that was played last. ``games`` is the logbook."""
    for game in newest_first(games):
        if game.over:
            with contextlib.suppress(GameFileError):  # It has gone since it was summarised.
                return outcome(load(game.name), games, load)
    return None


def outcome(game: Game, games: Sequence[Summary], load: Callable[[str], Game]) -> Outcome:
    """Of ``game`` or, if that is a tie-break, of the game that it decided. ``games`` is the logbook."""
    identity = summarise("", game).identity
    known = {one.name: one for one in newest_first(games)}
    found = next((one for one in known.values() if one.identity == identity), None)
    if found and found.tie_break_of in known:
        with contextlib.suppress(GameFileError):  # It has gone since it was summarised.
            game, found = load(found.tie_break_of), known[found.tie_break_of]
    decided = found and found not in games and winning_seats(game, found)
    return Outcome(game, decided or game.winners)


def winning_seats(game: Game, summary: Summary) -> tuple[int, ...]:
    """Those of the game's winners whom its ``summary`` still has as winners."""
    won = {seat.token for seat in summary.seats if seat.won}
    return tuple(seat for seat in game.winners if game.players[seat].token in won)
