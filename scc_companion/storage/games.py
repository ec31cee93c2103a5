"""The folder of saved games, one file each."""

import contextlib
import os
import re
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_data_path

from scc_companion.game import Game, GameFileError
from scc_companion.game.saved import MAX_BYTES
from scc_companion.i18n import _
from scc_companion.storage.files import reason, write_atomically

_STAMP = "%Y%m%d-%H%M%S-%f"
_STAMPED = re.compile(r"\d{8}-\d{6}-\d{6}")


def default_data_dir() -> Path:
    return user_data_path("scc-companion", appauthor=False)


def read_limited(path: Path) -> bytes:
    """Enough of a file to open it or to know that it is too large."""
    if path.exists() and not path.is_file():  # Reading a pipe would wait for ever.
        raise GameFileError(_("It is not a file."))
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_game(path: Path) -> Game:
    """The game in a file. Raises ``GameFileError``, naming the file and the cause."""
    try:
        return Game.from_json(read_limited(path))
    except (OSError, GameFileError) as error:
        cause = f"{reason(error)}." if isinstance(error, OSError) else str(error)
        name = os.fsencode(path.name).decode(errors="replace")
        raise GameFileError(_("{file} cannot be opened. {reason}").format(file=name, reason=cause)) from None


def read_all(
    names: list[str], read: Callable[[str], Game], problems: list[str]
) -> Iterator[tuple[str, Game]]:
    """Every game that opens. A sentence about each other file is added to ``problems``."""
    for name in names:
        try:
            yield name, read(name)
        except GameFileError as error:
            problems.append(str(error))


def stamped(game: Game) -> Game:
    """``game`` with a starting time and a seed, where it has none yet."""
    # 48 bits stay exact in any program that reads JSON numbers as floats.
    seed = int.from_bytes(os.urandom(6)) if game.seed is None else game.seed
    return replace(game, started=game.started or datetime.now(UTC), seed=seed)


class Logbook:
    """Games by name. A name begins with the game's starting time, so listing reads no file."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self.folder = data_dir / "games"
        self._trash = data_dir / "deleted"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def names(self) -> list[str]:
        """Every game, newest first."""
        try:
            files = os.listdir(self.folder)  # noqa: PTH208 (a Path for each of thousands is slow)
        except OSError:
            return []
        names = [file[:-5] for file in files if file.endswith(".json") and not file.startswith(".")]
        return sorted(names, key=self._age, reverse=True)

    def _age(self, name: str) -> str:
        if _STAMPED.match(name):
            return name
        with contextlib.suppress(GameFileError):  # Copied in by hand, under any name.
            if started := self.load(name).started:
                return started.astimezone(UTC).strftime(_STAMP)
        return f"0{name}"

    def new_name(self, game: Game) -> str:
        """A name for ``game`` that no file has."""
        stamp = (game.started or datetime.now(UTC)).astimezone(UTC).strftime(_STAMP)
        return f"{stamp}-{os.urandom(2).hex()}"

    def load(self, name: str) -> Game:
        return read_game(self.path(name))

    def save(self, name: str, game: Game) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path(name), game.to_json())

    def find(self, game: Game) -> str | None:
        """The name under which exactly this game is saved already."""
        prefix = self.new_name(game)[:-5]
        for name in self.names():
            with contextlib.suppress(GameFileError):
                if name.startswith(prefix) and self.load(name) == game:
                    return name
        return None

    def delete(self, name: str) -> None:
        """Move a game out of the logbook, to where ``restore`` finds it."""
        self._trash.mkdir(exist_ok=True)
        os.utime(self.path(name).replace(self._trash / f"{name}.json"), ns=(now := time.time_ns(), now))

    def last_deleted(self) -> Path | None:
        try:
            return max(self._trash.glob("*.json"), key=lambda path: path.stat().st_mtime_ns, default=None)
        except OSError:
            return None

    def restore(self) -> None:
        """Bring back the game that was deleted last."""
        if deleted := self.last_deleted():
            target = self.folder / deleted.name
            self.folder.mkdir(exist_ok=True)
            deleted.replace(
                target.with_stem(f"{target.stem}-{os.urandom(2).hex()}") if target.exists() else target
            )
