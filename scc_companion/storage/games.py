"""The folder of saved games, one file each."""

import contextlib
import os
import zlib
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby, pairwise
from pathlib import Path

from msgspec.structs import replace
from platformdirs import user_data_path

from scc_companion.game import Game, GameFileError
from scc_companion.game.saved import MAX_BYTES
from scc_companion.i18n import _
from scc_companion.storage.files import FileState, cannot_open, file_state, numbered, reason, write_atomically
from scc_companion.storage.history import HistoryFile, read_history
from scc_companion.storage.versions import OWN_NAME, Histories, counting_game, identity

_STAMP = "%Y%m%d-%H%M%S-%f"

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
        raise GameFileError(cannot_open(path.name, error)) from None


def read_all(
    names: list[str], read: Callable[[str], Game], problems: list[str], histories: Histories
) -> Iterator[tuple[str, Game]]:
    """The version that counts of every game that opens. A sentence about each other file joins ``problems``.

    The names must come in the order of their starting times, either way round.
    """

    def opened() -> Iterator[tuple[str, Game]]:
        for name in names:
            try:
                yield name, read(name)
            except GameFileError as error:
                problems.append(str(error))

    for _started, together in groupby(opened(), key=lambda one: one[1].started):
        games: dict[Hashable, dict[str, Game]] = {}
        for name, game in together:
            games.setdefault(identity(game), {})[name] = game
        yield from (counting_game(versions, histories) for versions in games.values())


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


def _listed(folder: Path, suffix: str) -> list[str]:
    files = os.listdir(folder)  # noqa: PTH208 (a Path for each of thousands is slow)
    return [file.removesuffix(suffix) for file in files if file.endswith(suffix) and file[0] != "."]


def _time_name(started: datetime) -> str:
    return started.astimezone(UTC).strftime(_STAMP)


class Logbook:
    """Games by name. A name begins with the game's starting time, so listing reads no file."""

    def __init__(self, data_dir: Path, now: Now = system_time, deleted: bool = False) -> None:
        """With ``deleted``, it is of the games that have been."""
        self.data_dir, self.now = data_dir, now
        self.folder = data_dir / ("deleted" if deleted else "games")
        self._histories = data_dir / ("deleted" if deleted else "history")
        # For files that were copied in by hand, under any name.
        self._ages: dict[str, tuple[FileState | None, str]] = {}

    @cached_property
    def _trash(self) -> "Logbook":
        return Logbook(self.data_dir, self.now, deleted=True)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def history_path(self, name: str) -> Path:
        return self._histories / f"{name}.jsonl"

    def names(self) -> list[str]:
        """Every game, newest first. Raises ``GameFileError`` if the folder is there and cannot be read."""
        return sorted(self._unsorted(), key=self._age, reverse=True)

    def _unsorted(self) -> list[str]:
        try:
            return _listed(self.folder, ".json")
        except OSError as error:
            if isinstance(error, FileNotFoundError | NotADirectoryError) and not os.path.lexists(self.folder):
                return []
            refusal = _("The logbook in {folder} cannot be read: {reason}.")
            raise GameFileError(refusal.format(folder=self.folder, reason=reason(error))) from None

    def _age(self, name: str) -> str:
        if OWN_NAME.match(name):
            return name
        state, age = file_state(self.path(name)), f"0{name}"
        if name not in self._ages or self._ages[name][0] != state:
            with contextlib.suppress(GameFileError):
                age = _time_name(started) if (started := self.load(name).started) else age
            self._ages[name] = state, age
        return self._ages[name][1]

    def new_name(self, game: Game) -> str:
        """A name for ``game`` that no file has."""
        return f"{_time_name(game.started or self.now())}-{os.urandom(2).hex()}"

    def load(self, name: str) -> Game:
        return read_game(self.path(name))

    def save(self, name: str, game: Game) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path(name), game.to_json())

    def versions(self, name: str | None, game: Game, read_as: Mapping[Game, Game] = {}) -> dict[str, Game]:
        """Every file of a game, which may be called ``name``. Raises ``GameFileError`` about the folder."""
        start, found = _time_name(game.started) if game.started else "0", {}
        for other in self._unsorted():
            if other == name or self._age(other).startswith(start):
                with contextlib.suppress(GameFileError):
                    saved = self.load(other)
                    saved = read_as.get(saved, saved) if other == name else saved
                    if identity(saved) == identity(game):
                        found[other] = saved
        return found

    def histories(self, names: Collection[str]) -> list[HistoryFile]:
        """Those of these files and their conflicted copies, but for any that another has carried on."""
        starts = tuple(own[0] if (own := OWN_NAME.match(name)) else name for name in names)
        try:
            files = [file for file in _listed(self._histories, ".jsonl") if file.startswith(starts)]
        except OSError:
            return []
        texts = sorted({read_history(self.history_path(file)) for file in files})
        return [HistoryFile(text) for text, after in pairwise([*texts, b""]) if not after.startswith(text)]

    def visits(self, names: Collection[str]) -> list[dict[str, int]]:
        return [history.visits() for history in self.histories(names)]

    def keep_copy(self, name: str, game: Game) -> str:
        """Save a version beside the file ``name``. Every computer calls the copy the same."""
        copy = f"{name}-{zlib.crc32(game.to_json()):08x}"
        self.save(copy, game)
        return copy

    def keep_deleted(self, name: str, game: Game, history: HistoryFile) -> None:
        """Put a version among the deleted games, unless it is there."""
        with contextlib.suppress(GameFileError):
            if game not in self._trash.versions(name, game).values():
                copy = self._trash.keep_copy(name, game)
                write_atomically(self._trash.history_path(copy), history.data)
                self._trash._mark_last([copy])

    def files_of(self, name: str) -> list[str]:
        """``name``, after the game's other files."""
        with contextlib.suppress(GameFileError):
            return [*sorted(self.versions(name, self.load(name)).keys() - {name}), name]
        return [name]

    def delete(self, name: str) -> None:
        """Move every file of a game out of the logbook, to where ``restore`` finds it."""
        self._trash._mark_last([self._move(one, self._trash) for one in self.files_of(name)])

    def _move(self, name: str, to: "Logbook") -> str:
        """Move a file and its history. Nothing is replaced, so it may get another name."""
        history = self.history_path(name)
        to.folder.mkdir(exist_ok=True)
        names = (path.stem for path in numbered(to.path(name)) if not os.path.lexists(path))
        free = next(one for one in names if not (history.exists() and to.history_path(one).exists()))
        self.path(name).replace(to.path(free))
        with contextlib.suppress(OSError):
            to.history_path(free).parent.mkdir(exist_ok=True)
            history.replace(to.history_path(free))
        return free

    def _times(self) -> dict[str, int]:
        with contextlib.suppress(OSError):
            return {name: self.path(name).stat().st_mtime_ns for name in _listed(self.folder, ".json")}
        return {}

    def _mark_last(self, names: list[str]) -> None:
        """A deleted game's time says which deletion is undone first. Some disks count in two seconds."""
        others = (time + 2 * 10**9 for name, time in self._times().items() if name not in names)
        last = max([int(self.now().timestamp() * 10**9), *others])
        for name in names:
            os.utime(self.path(name), ns=(last, last))

    def last_deleted(self) -> Path | None:
        times = self._trash._times()
        return self._trash.path(max(sorted(times), key=times.__getitem__)) if times else None

    def restore(self) -> None:
        """Bring back the game that was deleted last, with all its versions."""
        if deleted := self.last_deleted():
            for name in sorted(self._trash.files_of(deleted.stem)):
                self._trash._move(name, self)
