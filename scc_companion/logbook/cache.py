"""The summaries of all games, kept in a file so that only new and changed games are read again."""

import os
from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import Game, GameFileError
from scc_companion.logbook.summary import Seat, Summary, summarise
from scc_companion.storage.cache_file import CacheFile
from scc_companion.storage.files import FileState, file_state
from scc_companion.storage.games import Logbook
from scc_companion.storage.versions import counting
from scc_companion.version import __version__

# Another release may summarise a game differently.
_MADE_BY = " ".join([__version__, *Summary.__struct_fields__, *Seat.__struct_fields__])


class _Cache(Struct):
    made_by: str
    entries: list[tuple[FileState, Summary]]


def summaries(
    logbook: Logbook,
    names: list[str],
    unsaved: Mapping[str, Game],
    problems: list[tuple[str, str]],
    progress: Callable[[int, int], None],
) -> list[Summary]:
    """Every game that opens, once, in the order of ``names``. Other files join ``problems``, by name."""
    file, folder = CacheFile(logbook.data_dir, "summaries.json", _Cache), str(logbook.folder)
    kept = file.read()
    old = {entry[1].name: entry for entry in kept.entries} if kept and kept.made_by == _MADE_BY else {}
    new: dict[str, tuple[FileState, Summary]] = {}
    versions: dict[str, dict[str, Summary]] = {}
    try:
        for number, name in enumerate(names):
            state = None if name in unsaved else file_state(f"{folder}{os.sep}{name}.json")
            if name in old and old[name][0] == state:
                summary = old[name][1]
            else:
                progress(number, len(names))
                try:
                    summary = summarise(name, unsaved.get(name) or logbook.load(name))
                except GameFileError as error:
                    problems.append((name, str(error)))
                    continue
            if state:
                new[name] = state, summary
            versions.setdefault(summary.identity, {})[name] = summary
    finally:
        # Also after a visit that was cut short, which the next one then carries on.
        if any(old.get(name) != entry for name, entry in new.items()):
            both = old | new
            file.keep(_Cache(_MADE_BY, [both[name] for name in names if name in both and name.isprintable()]))
    best = [_counting(files, logbook) for files in versions.values()]
    # A tie-break may name another version of its game than the one that counts, as after a restore.
    counts_as: dict[str | None, str] = {name: one.name for one in best for name in versions[one.identity]}
    return [replace(one, tie_break_of=counts_as.get(one.tie_break_of, one.tie_break_of)) for one in best]


def _counting(versions: dict[str, Summary], logbook: Logbook) -> Summary:
    def scores(game: Summary) -> set[tuple[int, int, int | None]]:
        return {
            (one.token, *turn) for one in game.seats for turn in enumerate(one.scores) if turn[1] is not None
        }

    if len(versions) == 1:
        return next(iter(versions.values()))
    winner = versions[counting({name: one.version for name, one in versions.items()}, logbook.visits)]
    earlier = {one.version.digest for one in versions.values() if not scores(one) <= scores(winner)}
    return replace(winner, earlier=tuple(sorted(earlier)))
