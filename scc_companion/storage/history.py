"""Every step of one game, as a tree. Its file is only ever appended to, so no step is lost."""

import contextlib
import glob
import zlib
from bisect import bisect_left
from pathlib import Path

import msgspec
from msgspec import Struct

from scc_companion.game import Game, GameFileError
from scc_companion.storage.files import FileState, file_state, sync, write_atomically
from scc_companion.storage.versions import digest

FORMAT = 2
_MOST_BYTES = 20_000_000

# The round and the token of a turn that has run out of rolls and is not passed on yet.
Resting = tuple[int, int] | None


class _Header(Struct, tag="history"):
    format: int


class _StepLine(Struct, tag="step", omit_defaults=True):
    id: int
    parent: int | None
    # The game's JSON is ``text`` between so many characters from the start and from the end of the parent's.
    keep: tuple[int, int]
    text: str
    resting: Resting = None
    joined: bool = False


class _AtLine(Struct, tag="at", omit_defaults=True):
    step: int
    resting: Resting = None
    # Format 1: the dice of a half-typed roll.
    typed: tuple[int, ...] = ()


class _NotesLine(Struct, tag="notes"):
    """Those of the keypad's notes that have changed."""

    changed: dict[str, object]


class _DropLine(Struct, tag="drop"):
    step: int


_Line = _Header | _StepLine | _AtLine | _NotesLine | _DropLine


class Step(Struct):
    parent: int | None
    text: str
    resting: Resting
    # It is undone together with the step before it, as a computer's move is.
    joined: bool
    # Where redo goes: the latest of the steps that follow this one.
    next: int | None = None
    game: Game | None = None
    # How many moves and undos there had been when it was last on the table.
    visited: int = 0


class HistoryFile:
    def __init__(self, data: bytes = b"") -> None:
        """Lines that cannot be read, such as one that a crash cut short, are passed over."""
        self.steps: dict[int, Step] = {}
        self.at: int | None = None
        self.notes: dict[str, object] = {}
        self._ids = self._visits = self._rescued = 0
        self._left: FileState | None = None
        self.data, self._written = data, len(data)
        self._needs_sync = False
        decoder = msgspec.json.Decoder(_Line)
        for line in data.splitlines():
            with contextlib.suppress(msgspec.DecodeError, UnicodeError, KeyError):
                self._take(decoder.decode(line))
        if not data.endswith(b"\n"):
            self.data += b"\n" if data else msgspec.json.encode(_Header(FORMAT)) + b"\n"

    @classmethod
    def read(cls, path: Path) -> "HistoryFile":
        """An empty history where there is no file to read."""
        state = file_state(path)
        history = cls(read_history(path))
        history._left = state
        return history

    def _take(self, line: _Line) -> None:
        match line:
            case _StepLine(id, parent, (start, end), text, resting, joined) if id >= self._ids:
                self._ids = id + 1
                if parent is not None:
                    old, self.steps[parent].next = self.steps[parent].text, id
                    text = old[:start] + text + old[len(old) - end :]
                self.steps[id] = Step(parent, text, resting, joined)
            case _AtLine(step, resting, typed):
                self.steps[step].resting = resting
                self.at, self._visits = step, self._visits + 1
                self.steps[step].visited = self._visits
                self.notes["keys"] = [[str(face)] for face in typed]
            case _NotesLine(changed):
                self.notes |= changed
            case _DropLine(step):
                parent = self.steps.pop(step).parent
                if parent is not None:
                    siblings = [id for id, other in self.steps.items() if other.parent == parent]
                    self.steps[parent].next = max(siblings, default=None)

    def _record(self, line: _Line) -> None:
        self._take(line)
        self.data += msgspec.json.encode(line) + b"\n"

    def add(self, parent: int | None, game: Game, resting: Resting = None, joined: bool = False) -> int:
        id, text = self._ids, game.to_json().decode()
        start, end = _shared_ends("" if parent is None else self.steps[parent].text, text)
        self._record(_StepLine(id, parent, (start, end), text[start : len(text) - end], resting, joined))
        self.steps[id].game, self._needs_sync = game, True
        return id

    def drop(self, step: int) -> None:
        """Withdraw a step that never happened. One that others follow stays."""
        if self.steps[step].next is None:
            self._record(_DropLine(step))

    def stand_at(self, step: int, resting: Resting) -> None:
        if (step, resting) != (self.at, self.steps[step].resting):
            self._record(_AtLine(step, resting))

    def note(self, notes: dict[str, object]) -> None:
        """Keep what the keypad has noted. An empty value is the same as none."""
        changed = {key: one for key, one in notes.items() if (one or None) != (self.notes.get(key) or None)}
        if changed:
            self._record(_NotesLine(changed))

    @property
    def resting(self) -> Resting:
        """The turn whose dice still lie on the table, which may be the game's last."""
        return self.steps[self.at].resting if self.at in self.steps else None

    def game(self, step: int) -> Game:
        """Raises ``GameFileError``."""
        found = self.steps[step]
        found.game = found.game or Game.from_json(found.text)
        return found.game

    def present(self) -> Game | None:
        with contextlib.suppress(GameFileError):
            return self.game(self.at) if self.at is not None and self.at in self.steps else None
        return None

    def ends(self, beside: "HistoryFile | None" = None) -> list[Game]:
        """The games that no step follows, and all that a history ``beside`` lacks. The latest come first."""
        games, known = [], beside.visits() if beside else None
        for id, step in reversed(self.steps.items()):
            if step.next is None or (known is not None and digest(step.text) not in known):
                with contextlib.suppress(GameFileError):
                    games.append(self.game(id))
        return games

    def set_aside(self, game: Game) -> None:
        """Keep a version that no move here has led to."""
        alone = (step for step in self.steps.values() if step.parent is None and step.next is None)
        if digest(game) not in (digest(step.text) for step in alone):
            self.add(None, game)

    def visits(self) -> dict[str, int]:
        """By digest: the later a game was last on the table, the higher."""
        steps = sorted(self.steps.values(), key=lambda step: step.visited)
        return {digest(step.text): step.visited for step in steps}

    def is_as_left(self, path: Path) -> bool:
        return self._left is not None and self._left == file_state(path)

    def write(self, path: Path, last: bool = True) -> None:
        """Raises ``OSError``. Other steps in the file are kept beside it. ``last`` is as for ``sync``."""
        if not (self._written and self.is_as_left(path)):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not _carries_on(self.data, found := read_history(path)):
                keep_beside(path, found)
            write_atomically(path, self.data)
        elif self._written < len(self.data):
            self._left = None  # A write that fails may leave half a line.
            with path.open("ab") as file:
                file.write(self.data[self._written :])
                if self._needs_sync:  # A half-typed die is not worth the wait.
                    file.flush()
                    sync(file.fileno(), last)
        self._written, self._needs_sync, self._left = len(self.data), False, file_state(path)

    def rescue(self, path: Path) -> None:
        """Keep what was written, if another history has taken its place. Raises ``OSError``."""
        if self._rescued < self._written and path.exists() and not self.is_as_left(path):
            written = self.data[: self._written]
            if not _carries_on(read_history(path), written):
                keep_beside(path, written)
                self._rescued = self._written


def read_history(path: Path) -> bytes:
    """Nothing, where there is no file to read."""
    with contextlib.suppress(OSError):
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:
            return path.read_bytes()
    return b""


def _carries_on(later: bytes, earlier: bytes) -> bool:
    """Whether one history has every step of another."""
    if later.startswith(earlier):
        return True
    steps = HistoryFile(earlier).visits().keys()
    return bool(steps) and steps <= HistoryFile(later).visits().keys()


def keep_beside(path: Path, data: bytes) -> None:
    """Keep another history of the game, unless a file there begins with it. Raises ``OSError``."""
    beside = path.parent.glob(f"{glob.escape(path.stem)}?*.jsonl")
    if not any(read_history(other).startswith(data) for other in beside):
        write_atomically(path.with_stem(f"{path.stem}-{zlib.crc32(data):08x}"), data)


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters two texts share at the start, and then at the end."""
    most = min(len(old), len(new))
    start = bisect_left(range(1, most + 1), True, key=lambda count: old[:count] != new[:count])
    end = bisect_left(range(1, most - start + 1), True, key=lambda count: old[-count:] != new[-count:])
    return start, end
