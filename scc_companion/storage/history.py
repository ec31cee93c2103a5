"""Every step of one game, as a tree. Its file is only ever appended to, so no step is lost."""

import contextlib
from bisect import bisect_left
from pathlib import Path

import msgspec
from msgspec import Struct

from scc_companion.game import Game, GameFileError
from scc_companion.storage.files import sync, write_atomically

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


class HistoryFile:
    def __init__(self, data: bytes = b"") -> None:
        """Lines that cannot be read, such as one that a crash cut short, are passed over."""
        self.steps: dict[int, Step] = {}
        self.at: int | None = None
        self.notes: dict[str, object] = {}
        self._ids = 0
        self._data, self._written = bytearray(data), len(data)
        self._needs_sync = False
        decoder = msgspec.json.Decoder(_Line)
        for line in data.splitlines():
            with contextlib.suppress(msgspec.DecodeError, UnicodeError, KeyError):
                self._take(decoder.decode(line))
        if not data.endswith(b"\n"):
            self._data += b"\n" if data else msgspec.json.encode(_Header(FORMAT)) + b"\n"

    @classmethod
    def read(cls, path: Path) -> "HistoryFile":
        """An empty history where there is no file to read."""
        with contextlib.suppress(OSError):
            if path.is_file() and path.stat().st_size <= _MOST_BYTES:
                return cls(path.read_bytes())
        return cls()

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
                self.at = step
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
        self._data += msgspec.json.encode(line) + b"\n"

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

    def abandoned(self, present: Game) -> dict[int, Game]:
        """The versions that end with a score which ``present`` lacks, the latest first."""
        versions: dict[int, Game] = {}
        for id in reversed([id for id, step in self.steps.items() if step.next is None]):
            with contextlib.suppress(GameFileError):
                scores = _scores(self.game(id))
                if not any(scores <= _scores(other) for other in (present, *versions.values())):
                    versions[id] = self.game(id)
        return versions

    @property
    def unwritten(self) -> bool:
        return self._written < len(self._data) and bool(self.steps)

    def write(self, path: Path) -> None:
        """Raises ``OSError``. A file that is not as it was left is written anew."""
        try:
            as_left = 0 < self._written == path.stat().st_size
        except FileNotFoundError:
            as_left = False
        if not as_left:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, bytes(self._data))
        elif self.unwritten:
            with path.open("ab") as file:
                file.write(self._data[self._written :])
                if self._needs_sync:  # A half-typed die is not worth the wait.
                    file.flush()
                    sync(file.fileno())
        self._written, self._needs_sync = len(self._data), False


def _scores(game: Game) -> set[tuple[int, int, int]]:
    turns = ((one.token, round, turn.score) for one in game.players for round, turn in enumerate(one.turns))
    return {(token, round, score) for token, round, score in turns if score is not None}


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters two texts share at the start, and then at the end."""
    most = min(len(old), len(new))
    start = bisect_left(range(1, most + 1), True, key=lambda count: old[:count] != new[:count])
    end = bisect_left(range(1, most - start + 1), True, key=lambda count: old[-count:] != new[-count:])
    return start, end
