"""Who has won a tied game, now that its tie-break has been played."""

import contextlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scc_companion.game import Game, GameFileError
from scc_companion.logbook.evenings import newest_first
from scc_companion.logbook.summary import Summary, summarise


class Outcome(NamedTuple):
    game: Game
    # Their seats.
    winners: tuple[int, ...]

    @property
    def by_tie_break(self) -> bool:
        return self.winners != self.game.winners


def concerns_a_tie(game: Game) -> bool:
    return bool(game.tie_break_of) or len(game.winners) > 1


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
