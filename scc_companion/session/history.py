"""Undo and redo: a list of moments and a cursor."""

from collections.abc import Callable
from typing import NamedTuple

from scc_companion.game import Game
from scc_companion.game.rewind import step_back
from scc_companion.session.moment import Moment


class _Entry(NamedTuple):
    moment: Moment
    # A computer's move led here. Undo does not stop for it, as the computer would only play it again.
    automatic: bool = False


class Mark(NamedTuple):
    """A place in the history to come back to."""

    # Counted from the moment at which the game was opened.
    place: int
    moment: Moment


class History:
    """Every moment of a game at the table."""

    def __init__(self, game: Game, save: Callable[[Game], None]) -> None:
        self._entries = [_Entry(Moment(game))]
        self._cursor = self._opened_at = 0
        self._save, self._saved = save, game

    @property
    def moment(self) -> Moment:
        return self._entries[self._cursor].moment

    @property
    def previous(self) -> Moment | None:
        if not self._cursor:
            self._reach_back()
        return self._entries[self._cursor - 1].moment if self._cursor else None

    def apply(self, moment: Moment, automatic: bool = False) -> None:
        """Passing the dice after a turn's last roll changes no fact, and is no step of its own."""
        if moment.game == self.moment.game:
            self._entries[self._cursor] = self._entries[self._cursor]._replace(moment=moment)
        else:
            self._cursor += 1
            self._entries[self._cursor :] = [_Entry(moment, automatic)]

    def save(self) -> None:
        """Called once for each change, before anybody hears of it."""
        if self.moment.game != self._saved:
            self._saved = self.moment.game
            self._save(self._saved)

    @property
    def mark(self) -> Mark:
        return Mark(self._cursor - self._opened_at, self.moment)

    def forget_since(self, mark: Mark) -> None:
        self._cursor = mark.place + self._opened_at
        self._entries[self._cursor :] = [self._entries[self._cursor]._replace(moment=mark.moment)]

    @property
    def can_undo(self) -> bool:
        in_memory = any(not self._entries[place].automatic for place in range(self._cursor, 0, -1))
        first = self._entries[0].moment.game
        return in_memory or any(one.turns and not one.computer for one in first.players)

    @property
    def can_redo(self) -> bool:
        return self._cursor + 1 < len(self._entries)

    def undo(self) -> None:
        """Go back to just before the last move that a person made."""
        automatic = self.can_undo
        while automatic and self.previous is not None:
            automatic = self._entries[self._cursor].automatic
            self._cursor -= 1

    def redo(self) -> None:
        self._cursor += self.can_redo
        while self.can_redo and self._entries[self._cursor + 1].automatic:
            self._cursor += 1

    def _reach_back(self) -> None:
        """Work out one more moment from before the game was opened."""
        oldest = self._entries[0].moment
        if earlier := step_back(oldest.game):
            pairs = zip(earlier.players, oldest.game.players, strict=True)
            mover = next(new for old, new in pairs if old != new)
            self._entries[:1] = [_Entry(Moment(earlier)), _Entry(oldest, automatic=bool(mover.computer))]
            self._cursor += 1
            self._opened_at += 1
