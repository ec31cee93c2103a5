"""Undo and redo: a list of game values and a cursor."""

from collections.abc import Callable
from typing import NamedTuple

from scc_companion.game import Game
from scc_companion.game.rewind import step_back


class _Entry(NamedTuple):
    game: Game
    # A computer's move led here. Undo does not stop for it, as the computer would only play it again.
    automatic: bool = False


class History:
    """The one write path: each new value is saved before anybody hears of it."""

    def __init__(self, game: Game, save: Callable[[Game], None]) -> None:
        self._entries = [_Entry(game)]
        self._cursor = 0
        self._save = save

    @property
    def game(self) -> Game:
        return self._entries[self._cursor].game

    @property
    def previous(self) -> Game | None:
        """The value before this one."""
        if not self._cursor:
            self._reach_back()
        return self._entries[self._cursor - 1].game if self._cursor else None

    def apply(self, game: Game, automatic: bool = False) -> None:
        if game != self.game:
            self._entries[self._cursor + 1 :] = [_Entry(game, automatic)]
            self._move_to(self._cursor + 1)

    @property
    def can_undo(self) -> bool:
        in_memory = any(not self._entries[place].automatic for place in range(self._cursor, 0, -1))
        return in_memory or any(one.turns and not one.computer for one in self._entries[0].game.players)

    @property
    def can_redo(self) -> bool:
        return self._cursor + 1 < len(self._entries)

    def undo(self) -> None:
        """Go back to just before the last move that a person made."""
        automatic = self.can_undo
        while automatic and self.previous is not None:
            automatic = self._entries[self._cursor].automatic
            self._cursor -= 1
        self._move_to(self._cursor)

    def redo(self) -> None:
        cursor = self._cursor + self.can_redo
        while cursor + 1 < len(self._entries) and self._entries[cursor + 1].automatic:
            cursor += 1
        self._move_to(cursor)

    def _move_to(self, cursor: int) -> None:
        self._cursor = cursor
        self._save(self.game)

    def _reach_back(self) -> None:
        """Work out one more value from before the game was opened."""
        oldest = self._entries[0].game
        if earlier := step_back(oldest):
            mover = next(new for old, new in zip(earlier.players, oldest.players, strict=True) if old != new)
            self._entries[:1] = [_Entry(earlier), _Entry(oldest, automatic=bool(mover.computer))]
            self._cursor += 1
