"""The summaries of all games, kept in a file so that only new and changed games are read again."""

import contextlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec

from scc_companion.game import Game, GameFileError
from scc_companion.logbook.summary import Seat, Summary, summarise
from scc_companion.storage.files import write_atomically
from scc_companion.storage.games import Logbook
from scc_companion.version import __version__

# Another release may summarise a game differently.
_MADE_BY = " ".join([__version__, *Summary.__struct_fields__, *Seat.__struct_fields__])

# A file's size, time and number. Every save changes the number, even where the clock is coarse.
_State = tuple[int, int, int]


class _Cache(msgspec.Struct):
    made_by: str
    entries: list[tuple[_State, Summary]]


def summaries(
    logbook: Logbook,
    names: list[str],
    unsaved: Mapping[str, Game],
    problems: list[str],
    progress: Callable[[int, int], None],
) -> list[Summary]:
    """Every game that opens, once, in the order of ``names``. Other files add to ``problems``."""
    file = logbook.data_dir / "cache" / "summaries.json"
    old, folder = _load(file), str(logbook.folder)
    new: dict[str, tuple[_State, Summary]] = {}
    best: dict[str, Summary] = {}
    identities: dict[str | None, str] = {}
    try:
        for number, name in enumerate(names):
            state = None if name in unsaved else _state(f"{folder}{os.sep}{name}.json")
            if name in old and old[name][0] == state:
                summary = old[name][1]
            else:
                progress(number, len(names))
                try:
                    summary = summarise(name, unsaved.get(name) or logbook.load(name))
                except GameFileError as error:
                    problems.append(str(error))
                    continue
            if state:
                new[name] = state, summary
            identities[name] = summary.identity
            if summary.completeness > best.setdefault(summary.identity, summary).completeness:
                best[summary.identity] = summary
    finally:
        # Also after a visit that was cut short, which the next one then carries on.
        if any(old.get(name) != entry for name, entry in new.items()):
            both = old | new
            _save(file, [both[name] for name in names if name in both and name.isprintable()])
    # A tie-break may name another version of its game than the one that counts, as after a restore.
    return [
        msgspec.structs.replace(one, tie_break_of=best[identities[one.tie_break_of]].name)
        if one.tie_break_of in identities
        else one
        for one in best.values()
    ]


def _state(path: str) -> _State | None:
    try:
        found = os.stat(path)  # noqa: PTH116 (a Path for each of thousands is slow)
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns, found.st_ino


def _load(file: Path) -> dict[str, tuple[_State, Summary]]:
    with contextlib.suppress(OSError, ValueError, RecursionError):
        cache = msgspec.json.decode(file.read_bytes(), type=_Cache)
        if cache.made_by == _MADE_BY:
            return {entry[1].name: entry for entry in cache.entries}
    return {}


def _save(file: Path, entries: list[tuple[_State, Summary]]) -> None:
    with contextlib.suppress(OSError):  # Without it, the totals only take longer.
        file.parent.mkdir(exist_ok=True)
        write_atomically(file, msgspec.json.encode(_Cache(_MADE_BY, entries)))
