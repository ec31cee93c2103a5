"""Undo and redo over the saved steps of a game. A new move after an undo starts a branch."""

import contextlib
from collections.abc import Callable

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.game.rewind import step_back
from scc_companion.storage.history import HistoryFile
from scc_companion.table.position import Position


class History:
    def __init__(self, game: Game, file: HistoryFile, save: Callable[[Game], None]) -> None:
        """``game`` is the game as it is saved, which counts even where ``file`` says otherwise."""
        self._file, self._save = file, save
        self.position = Position(game)
        self._step = self._find(game)
        self.position = self._position_at(self._step)
        # What the keypad had noted when the game was last on the table. Its keys were for that very step.
        self.notes = file.notes | ({} if self._step == file.at else {"keys": []})

    def _find(self, game: Game) -> int:
        file = self._file
        if file.at is None or file.at not in file.steps:
            return self._from_facts(game)
        # The history is written first, so a crash can leave it a little ahead of the game.
        for step in (file.at, *reversed(file.steps)):
            with contextlib.suppress(GameFileError):
                if self._position_at(step).game == game:
                    return step
        return file.add(file.at, game)

    def _from_facts(self, game: Game) -> int:
        """Steps for a game that has no history. They follow the order of play, as nothing else is known."""
        games = [game]
        while earlier := step_back(games[-1]):
            games.append(earlier)
        before = games.pop()
        step = self._file.add(None, before)
        for after in reversed(games):
            movers = (new for old, new in zip(before.players, after.players, strict=True) if old != new)
            step, before = self._file.add(step, after, joined=any(one.computer for one in movers)), after
        return step

    def _position_at(self, step: int) -> Position:
        """The coach is no move, so it stays as it is now."""
        game, coach = self._file.game(step), self.position.game.coach
        game = game if game.coach == coach else replace(game, coach=coach)
        return Position(game, self._file.steps[step].resting)

    def apply(self, position: Position, automatic: bool = False) -> None:
        """``automatic`` is for a computer's move: undo does not stop there, as it would be played again."""
        before, self.position = self.position, position
        if replace(position.game, coach=before.game.coach) == before.game:  # As when resting dice are passed.
            self._file.stand_at(self._step, position.resting)
        else:
            self._step = self._file.add(self._step, position.game, position.resting, automatic)

    def save(self, notes: dict[str, object]) -> None:
        """Called once for each change, before anybody hears of it."""
        self._file.stand_at(self._step, self.position.resting)
        self._file.note(notes)
        self._save(self.position.game)

    def rewind(self, position: Position, forget: bool) -> None:
        """Go back to an earlier position. ``forget`` is for steps that were misread, and never happened."""
        later: list[int] = []
        step: int | None = self._step
        while step is not None and self._position_at(step).game != position.game:
            later.append(step)
            step = self._file.steps[step].parent
        if step is None:
            self.apply(position)
            return
        for one in later if forget else ():
            self._file.drop(one)
        self._step, self.position = step, position

    def _undone(self) -> int | None:
        """The step just before the last move that a person made."""
        step = self._file.steps[self._step]
        while step.joined and step.parent is not None:
            step = self._file.steps[step.parent]
        return step.parent

    @property
    def can_undo(self) -> bool:
        return self._undone() is not None

    @property
    def can_redo(self) -> bool:
        return self._file.steps[self._step].next is not None

    def undo(self) -> None:
        self._go_to(self._undone())

    def redo(self) -> None:
        steps = self._file.steps
        step = steps[self._step].next
        while step is not None and (later := steps[step].next) is not None and steps[later].joined:
            step = later
        self._go_to(step)

    def _go_to(self, step: int | None) -> None:
        if step is not None:
            self.position, self._step = self._position_at(step), step
