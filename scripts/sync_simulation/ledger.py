"""What the users did and had seen when they did it, and from that, what may be true in the end.

Only what was in front of a user counts as seen, so a doubt is always settled in the product's favour.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

CHECKS = {
    "logbook": "both computers end with the same logbook",
    "documents": "both end with the same settings, people, classes and voyage",
    "kept": "every acknowledged move is on the disk",
    "found": "and in a game, an earlier version, a history that the app reads, or deleted/",
    "twice": "no game counts twice",
    "latest": "a change to a game counts over those that it had seen",
    "present": "a game that nobody deleted, or that was restored, is in the logbook",
    "deleted": "a deleted game stays deleted, unless it was played on or restored",
    "table": "an idle window shows the version that counts",
    "edits": "a change to a document holds, unless another was made later or meanwhile",
    "treasure": "treasure is not lost, and not counted twice",
    "quiet": "writing stops when play stops",
    "error": "nothing raises an error",
}


class Failure(NamedTuple):
    check: str
    detail: str


class Turn(NamedTuple):
    round: int
    seat: int
    score: int

    def __repr__(self) -> str:
        return f"{self.round + 1}{'ab'[self.seat]}={self.score}"


Scores = tuple[Turn, ...]


class Version(NamedTuple):
    game: str
    scores: Scores

    def __repr__(self) -> str:
        return f"{self.game} {list(self.scores)}"


class _Change(NamedTuple):
    computer: str
    value: Hashable
    # The numbers of the changes that it had seen, and its own.
    covers: frozenset[int]


@dataclass
class Record:
    """The life of one game, or of one value in a document. The value None means that it is not there."""

    _changes: list[_Change] = field(default_factory=list)
    _known_to_both: frozenset[int] = frozenset()
    _deleted: frozenset[int] = frozenset()
    _deleted_on: set[str] = field(default_factory=set)
    # Where it was restored, and not deleted again.
    _restored_on: set[str] = field(default_factory=set)
    _ever_restored: bool = False

    def _seen(self, computer: str, shown: Hashable) -> frozenset[int]:
        own = [change for change in self._changes if change.computer == computer]
        if own and own[-1].value == shown:
            return self._known_to_both | own[-1].covers
        # Several changes can have led to one value, as after an undo.
        sources = [change.covers for change in self._changes if change.value == shown]
        return self._known_to_both | (frozenset.intersection(*sources) if sources else frozenset())

    def change(self, computer: str, before: Hashable, after: Hashable) -> None:
        covers = self._seen(computer, before) | {len(self._changes)}
        self._changes.append(_Change(computer, after, covers))

    def delete(self, computer: str, shown: Hashable) -> None:
        self._deleted |= self._seen(computer, shown)
        self._deleted_on.add(computer)
        self._restored_on.discard(computer)

    def restore(self, computer: str) -> None:
        self._restored_on.add(computer)
        self._ever_restored = True

    def settle(self) -> None:
        self._known_to_both = frozenset(range(len(self._changes)))

    @property
    def restored_after_deletion(self) -> bool:
        return len(self._deleted_on) == 1 and self._deleted_on <= self._restored_on

    def allowed(self) -> set[Hashable]:
        """Every value that may count once all is synced."""
        if not self._deleted_on:
            return self._latest()
        if len(self._deleted) == len(self._changes) and not self._restored_on:
            return {None}
        # What comes back from a backup may be older than what was deleted.
        return {None} | (
            {change.value for change in self._changes} if self._ever_restored else self._latest()
        )

    def _latest(self) -> set[Hashable]:
        outdated = {n for own, change in enumerate(self._changes) for n in change.covers if n != own}
        return {change.value for n, change in enumerate(self._changes) if n not in outdated}
