"""The folder of saved games, one file each."""

import contextlib
import os
import re
import time
import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_data_path

from scc_companion.game import Game, GameFileError
from scc_companion.game.saved import MAX_BYTES
from scc_companion.i18n import _
from scc_companion.storage.files import reason, write_atomically

_STAMP = "%Y%m%d-%H%M%S-%f"
_STAMPED = re.compile(r"\d{8}-\d{6}-\d{6}")

Now = Callable[[], datetime]


def system_time() -> datetime:
    return datetime.now(UTC)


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


def identity(game: Game) -> Hashable:
    """What all copies and versions of one game share, and no other game has."""
    return (game.started, game.seed) if game.started and game.seed is not None else game.to_json()


def completeness(name: str, game: Game) -> tuple[int, ...]:
    """Of several versions of a game, the one for which this is highest counts."""
    turns = [turn for player in game.players for turn in player.turns]
    corrected = sum(turn.entered is not None and turn.ended for turn in turns)
    # Among equals the logbook's own file counts, and not a copy of it.
    return sum(turn.done for turn in turns), corrected, int(bool(_STAMPED.match(name))), -len(name)


def distinct(games: Iterable[tuple[str, Game]]) -> Iterator[tuple[str, Game]]:
    """One version of each game. They must come in the order of their starting times, either way round."""
    for _started, together in groupby(games, key=lambda one: one[1].started):
        best: dict[Hashable, tuple[str, Game]] = {}
        for one in together:
            rival = best.setdefault(which := identity(one[1]), one)
            if rival is not one and completeness(*one) > completeness(*rival):
                best[which] = one
        yield from best.values()


def read_all(
    names: list[str], read: Callable[[str], Game], problems: list[str]
) -> Iterator[tuple[str, Game]]:
    """Every game that opens, once. A sentence about each other file is added to ``problems``."""

    def opened() -> Iterator[tuple[str, Game]]:
        for name in names:
            try:
                yield name, read(name)
            except GameFileError as error:
                problems.append(str(error))

    return distinct(opened())


def stamped(game: Game, now: Now = system_time) -> Game:
    """``game`` with a starting time and a seed, where it has none yet."""
    # 48 bits stay exact in any program that reads JSON numbers as floats.
    seed = int.from_bytes(os.urandom(6)) if game.seed is None else game.seed
    return replace(game, started=game.started or now(), seed=seed)


def read_from_elsewhere(path: Path) -> Game:
    """The game in a file. One that was never on a table gets the same identity each time it is read."""
    game = read_game(path)
    with contextlib.suppress(OSError, OverflowError, ValueError):
        written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        seed = zlib.crc32(game.to_json()) if game.seed is None else game.seed
        game = replace(game, started=game.started or written, seed=seed)
    return stamped(game)


class Logbook:
    """Games by name. A name begins with the game's starting time, so listing reads no file."""

    def __init__(self, data_dir: Path, now: Now = system_time) -> None:
        self.data_dir, self.now = data_dir, now
        self.folder = data_dir / "games"
        self._trash = data_dir / "deleted"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def history_path(self, name: str) -> Path:
        return self.data_dir / "history" / f"{name}.jsonl"

    def names(self) -> list[str]:
        """Every game, newest first. Raises ``GameFileError`` if the folder is there and cannot be read."""
        try:
            files = os.listdir(self.folder)  # noqa: PTH208 (a Path for each of thousands is slow)
        except OSError as error:
            if isinstance(error, FileNotFoundError | NotADirectoryError) and not os.path.lexists(self.folder):
                return []
            refusal = _("The logbook in {folder} cannot be read: {reason}.")
            raise GameFileError(refusal.format(folder=self.folder, reason=reason(error))) from None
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
        stamp = (game.started or self.now()).astimezone(UTC).strftime(_STAMP)
        return f"{stamp}-{os.urandom(2).hex()}"

    def load(self, name: str) -> Game:
        return read_game(self.path(name))

    def save(self, name: str, game: Game) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path(name), game.to_json())

    def find(self, game: Game) -> str | None:
        """The name under which this game, or another version of it, is saved already."""
        prefix = self.new_name(game)[:-5]
        begun_then = [name for name in self.names() if self._age(name).startswith(prefix)]
        versions = read_all(begun_then, self.load, [])
        return next((name for name, saved in versions if identity(saved) == identity(game)), None)

    def delete(self, name: str) -> None:
        """Move a game out of the logbook, to where ``restore`` finds it."""
        self._trash.mkdir(exist_ok=True)
        os.utime(self.path(name).replace(self._trash / f"{name}.json"), ns=(now := time.time_ns(), now))
        with contextlib.suppress(OSError):
            self.history_path(name).replace(self._trash / f"{name}.jsonl")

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
            if target.exists():
                target = target.with_stem(f"{target.stem}-{os.urandom(2).hex()}")
            deleted.replace(target)
            with contextlib.suppress(OSError):
                self.history_path(target.stem).parent.mkdir(exist_ok=True)
                deleted.with_suffix(".jsonl").replace(self.history_path(target.stem))
