"""The files of one game that this window writes. What another program puts there is never lost."""

import contextlib
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError, Turn
from scc_companion.storage.games import Logbook, read_limited, stamped
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.versions import counting_game, digest, earlier_versions, identity

# Times in JSON are often read no more finely than this.
_TICK = timedelta(milliseconds=1)
_LONG_AGO = datetime(1001, 1, 1, tzinfo=UTC)


def _played_on(before: Game, after: Game) -> bool:
    """Whether a turn that was still to be played has got further."""
    players = {player.token: player for player in after.players}

    def progress(turn: Turn | None) -> tuple[bool, int]:
        return (turn.done, len(turn.rolls)) if turn else (False, 0)

    waiting = (before.players[seat] for seat in before.waiting)
    return any(
        progress(players[one.token].turn(before.round)) > progress(one.turn(before.round))
        for one in waiting
        if one.token in players
    )


class OpenGame:
    def __init__(self, logbook: Logbook, name: str, game: Game, on_disk: bool) -> None:
        self._logbook, self._name = logbook, name
        # With its stamps. A file that a program made is given a time and a seed only when it changes.
        self.game = stamped(game, logbook.now)
        self._dated = {game: self.game} if self.game != game else {}
        self.history = HistoryFile.read(logbook.history_path(name))
        self.unsaved = not on_disk
        # What was last found on the disk: no file of this game, or something else in its own file.
        self.deleted = self.displaced = False
        # The digests of the versions that have been found to have a score which the game lacks.
        self.earlier: set[str] = set()
        # The latest stamp of any version that has been seen.
        self._latest = game.changed or _LONG_AGO
        # By digest, so that undo and redo move no game to another evening.
        self._played: dict[str, datetime | None] = {}
        # The bytes that were last put in the game's file.
        self._written: bytes | None = None
        # The history's size at the last ``save``. What ``sit_down`` adds to it is no reason to write.
        self._noted: int | None = None
        self._history_unsaved = False
        # Where the version came from: a change in this window, or another program while it was open.
        self._made = self._followed = False
        # The versions that this window has kept a copy of. One that is then deleted stays so.
        self._kept: set[tuple[str, datetime | None]] = set()
        if on_disk and (last := self.history.present()) and digest(self.game) not in self.history.visits():
            self._leave_behind(last)

    def sit_down(self) -> Game:
        """The game as the table has it."""
        self._noted = None
        return self.game.without_stamps()

    def save(self, game: Game) -> None:
        """Take the game from the table, and stamp it if it has changed."""
        self._history_unsaved |= self._noted not in (None, len(self.history.data))
        self._noted, before = len(self.history.data), self.game
        if game != before.without_stamps():
            played = self._logbook.now() if _played_on(before, game) else before.played or game.started
            self._played.setdefault(digest(before), before.played or game.started)
            self.game = replace(game, played=self._played.setdefault(digest(game), played))
            self.stamp()

    def stamp(self, after: datetime | None = None) -> None:
        """Make this version later than every one that has been seen, whatever the clock says."""
        now = self._logbook.now().astimezone(UTC)
        self._latest = max(now, self._latest + _TICK, (after or _LONG_AGO) + _TICK)
        self.game = replace(self.game, played=self.game.played or self.game.started, changed=self._latest)
        self.unsaved, self._made, self._followed = True, True, False

    def write(self) -> None:
        """Write what is waiting. Raises ``OSError``."""
        logbook, name = self._logbook, self._name
        # Nobody deletes a game by taking away the whole folder.
        self.unsaved |= not logbook.folder.is_dir()
        if self.unsaved:
            self._make_room()
        if self.history.steps and (self.unsaved or self._history_unsaved):
            self.history.write(logbook.history_path(name), last=not self.unsaved)
            self._history_unsaved = False
        if self.unsaved:
            logbook.save(name, self.game)
            self._written, self.unsaved = self.game.to_json(), False
            self.deleted = self.displaced = False

    def _make_room(self) -> None:
        """Keep whatever is in the game's file, unless the history has it."""
        logbook, path = self._logbook, self._logbook.path(self._name)
        try:
            found = read_limited(path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except GameFileError as error:
            raise OSError(str(error).rstrip(".")) from None
        if found == self._written:
            return
        other = None
        with contextlib.suppress(GameFileError):
            other = Game.from_json(found)
            other = self._dated.get(other, other)
        if other is None or identity(other) != identity(self.game):
            # It may be a newer release's, or half copied, so it is kept byte for byte.
            path.replace(logbook.path(logbook.new_name(other or self.game)))
            return
        if other.changed and other.changed >= self._latest and self._made:
            self.stamp(after=other.changed)
        if digest(other) not in self.history.visits():
            logbook.keep_copy(self._name, other)
            self._leave_behind(other)

    def _leave_behind(self, other: Game) -> None:
        """Put a version that does not count in the history, where it has a score to keep or no stamp."""
        if lacking := earlier_versions(self.game, [other]):
            self.earlier.add(digest(other))
        if lacking or not (other.changed or digest(other) in self.history.visits()):
            self.history.set_aside(other.without_stamps())
            self._noted = self._noted and len(self.history.data)

    def look(self) -> bool:
        """Whether the game has given way to a later version on the disk. Raises ``OSError``.

        It writes only where what this window has would otherwise be on no disk.
        """
        logbook, name, ours = self._logbook, self._name, self.game
        if self.unsaved:
            return False
        try:
            found = logbook.versions(name, ours, self._dated)
        except GameFileError:
            return False
        self._latest = max([self._latest, *(game.changed for game in found.values() if game.changed)])
        vanished = not logbook.path(name).exists()
        self.deleted, self.displaced = vanished and not found, not vanished and name not in found
        # An older release's file has been played on, if a stamped version has taken its place.
        passed_on = name in found and found[name].changed and not (ours.changed or ours.played)
        held = ours in found.values() or vanished or passed_on
        rivals = found if held else found | {f"{name}~": ours}
        winner = counting_game(rivals, logbook.visits)[1] if rivals else ours
        if self._made and not vanished:
            self.history.rescue(logbook.history_path(name))
        if ours not in found.values() and (key := (digest(ours), ours.changed)) not in self._kept:
            if vanished and self._made:
                logbook.keep_deleted(name, ours, self.history)
                self._kept.add(key)
            elif not vanished and winner == ours and not self._followed:
                logbook.keep_copy(name, ours)
                self._kept.add(key)
        self.game = winner
        moved = winner.without_stamps() != ours.without_stamps()
        if moved:
            self._made, self._followed = False, True
            if not self.history.is_as_left(path := logbook.history_path(name)) and path.exists():
                self.history = HistoryFile.read(path)
        for other in [*found.values(), *[ours] * moved]:
            if other != winner and digest(other) != digest(winner) and digest(other) not in self.earlier:
                self._leave_behind(other)
        return moved
