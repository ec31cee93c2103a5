"""What the logbook's pages need to know of a game, without its single rolls."""

import hashlib
from collections import Counter
from datetime import datetime

from msgspec import Struct

from scc_companion.game import FACES, DiceKind, Game, Level, Rules, names
from scc_companion.storage.games import completeness, identity


class Seat(Struct, frozen=True, array_like=True, gc=False):
    name: str
    # Equal for one person's names in all games.
    person: str
    computer: Level | None
    rolls: int
    total: int
    won: bool
    # By round, up to the last that counts. A skipped or unfinished turn has none.
    scores: tuple[int | None, ...]


class Summary(Struct, frozen=True, array_like=True, gc=False):
    name: str
    # Equal for all versions of one game, of which the one with the highest completeness counts.
    identity: str
    completeness: tuple[int, ...]
    started: datetime | None
    rules: Rules
    tie_break_of: str | None
    over: bool
    seats: tuple[Seat, ...]
    # How often each face was thrown, from 1 to 6.
    faces: dict[DiceKind, tuple[int, ...]]

    def by_person(self) -> dict[str, Seat]:
        """Each person's seat. Where two spellings of one person both sat, it is the better one."""
        seats: dict[str, Seat] = {}
        for seat in self.seats:
            if seat.total > seats.setdefault(seat.person, seat).total:
                seats[seat.person] = seat
        return seats


def summarise(name: str, game: Game) -> Summary:
    winners, rounds = game.winners, game.round + 1
    seats = tuple(
        Seat(
            player.name,
            names.identity(player.name),
            player.computer,
            player.rolls,
            game.totals[seat],
            seat in winners,
            tuple(turn.score for turn in player.turns[:rounds]),
        )
        for seat, player in enumerate(game.players)
    )
    thrown: dict[DiceKind, list[int]] = {"real": [], "virtual": []}
    for player in game.players:
        for turn in player.turns:
            for roll in turn.rolls:
                thrown["virtual" if roll.virtual else "real"] += roll.faces
    counts = {kind: Counter(faces) for kind, faces in thrown.items() if faces}
    return Summary(
        name=name,
        identity=hashlib.sha256(repr(identity(game)).encode()).hexdigest()[:24],
        completeness=completeness(name, game),
        started=game.started,
        rules=game.rules,
        tie_break_of=game.tie_break_of,
        over=game.over,
        seats=seats,
        faces={kind: tuple(count[face] for face in FACES) for kind, count in counts.items()},
    )
