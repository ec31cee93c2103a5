"""The files of one game that this window writes. Whatever another program puts there is never overwritten."""

import zlib
from datetime import timedelta

from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.storage.games import Logbook, identity, read_limited
from scc_companion.storage.history import HistoryFile


class OpenGame:
    def __init__(self, logbook: Logbook, name: str, game: Game, on_disk: bool) -> None:
        self._logbook, self._name = logbook, name
        self.game = game
        self.history = HistoryFile.read(logbook.history_path(name))
        # The game as it was last written, or None if it never was.
        self._written = game if on_disk else None
        # The bytes that were last found in the file or put there.
        self._seen: bytes | None = None
        # Hashes of all that the file has held while it was ours, and so of what the history has too.
        self._ours = {hash(game.to_json())}

    @property
    def unsaved(self) -> bool:
        return self.game != self._written

    def write(self) -> str | None:
        """Bring the files up to date. Raises ``OSError``.

        Returns the name under which a stranger that was found in the game's file is kept.
        """
        path, data = self._logbook.path(self._name), self.game.to_json()
        try:
            found = read_limited(path)
        except (FileNotFoundError, NotADirectoryError):
            found, self._written = None, None
        except GameFileError as error:
            raise OSError(str(error).rstrip(".")) from None
        kept, theirs = None, self._parsed(found) if found not in (None, self._seen) else self._written
        if (
            found is not None
            and found != self._seen
            and not (theirs and hash(theirs.to_json()) in self._ours)
        ):
            kept = self._keep_stranger(theirs)
        self._written, self._seen = theirs, found
        if self.history.steps:
            self.history.write(self._logbook.history_path(self._name))
        if self.unsaved:
            self._logbook.save(self._name, self.game)
            self._written, self._seen = self.game, data
            self._ours.add(hash(data))
        return kept

    @staticmethod
    def _parsed(found: bytes | None) -> Game | None:
        try:
            return Game.from_json(found or b"")
        except GameFileError:
            return None

    def _keep_stranger(self, other: Game | None) -> str:
        logbook = self._logbook
        if other is None:  # Perhaps a newer version's, or half copied: it is kept byte for byte.
            name = logbook.new_name(self.game)
            logbook.path(self._name).replace(logbook.path(name))
            return name
        if identity(other) == identity(self.game) and other.started:
            # The two have gone separate ways, so each is a game of its own.
            other = replace(
                other, started=other.started + timedelta(microseconds=1 + zlib.crc32(other.to_json()) % 9999)
            )
        name = logbook.new_name(other)
        logbook.save(name, other)
        return name
