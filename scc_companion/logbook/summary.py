"""What the logbook's pages need to know of a game, without its single rolls."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import FACES, DiceKind, Game, Level, Rules, names
from scc_companion.logbook.awards import awards
from scc_companion.logbook.feats import Kind
from scc_companion.storage.games import completeness, identity
from scc_companion.storage.people import People


class Seat(Struct, frozen=True, array_like=True, gc=False):
    name: str
    # Equal for one person's names in all games. It follows merges only after ``as_known``.
    person: str
    computer: Level | None
    rolls: int
    total: int
    won: bool
    # By round, up to the last that counts. A skipped or unfinished turn has none.
    scores: tuple[int | None, ...]
    token: int
    award: Kind | None
    # For each sum of a little sailor, whether it was right first time.
    first_answers: tuple[bool, ...]
    # The most turns in a row without sinking.
    afloat: int


class Summary(Struct, frozen=True, array_like=True, gc=False):
    name: str
    # Equal for all versions of one game, of which the one with the highest completeness counts.
    identity: str
    completeness: tuple[int, ...]
    started: datetime | None
    # When it was last played, or else when it started.
    played: datetime | None
    rules: Rules
    tie_break_of: str | None
    over: bool
    seats: tuple[Seat, ...]
    # How often each face was thrown, from 1 to 6.
    faces: dict[DiceKind, tuple[int, ...]]
    ended_early: bool
    round: int
    rounds: int

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(seat.total for seat in self.seats)

    @property
    def begun(self) -> bool:
        """Whether anybody has taken a turn, or a part of one."""
        return any(seat.scores for seat in self.seats)

    def by_person(self) -> dict[str, Seat]:
        """Each person's seat. Where two spellings of one person both sat, it is the better one."""
        seats: dict[str, Seat] = {}
        for seat in self.seats:
            if seat.total > seats.setdefault(seat.person, seat).total:
                seats[seat.person] = seat
        return seats


def _longest_afloat(scores: Iterable[int | None]) -> int:
    runs = groupby((score for score in scores if score is not None), key=bool)
    return max((len(list(run)) for afloat, run in runs if afloat), default=0)


def summarise(name: str, game: Game) -> Summary:
    winners, rounds, prizes = game.winners, game.round + 1, awards(game)
    seats = tuple(
        Seat(
            player.name,
            names.person_key(player.name),
            player.computer,
            player.rolls,
            game.totals[seat],
            seat in winners,
            tuple(turn.score for turn in player.turns[:rounds]),
            player.token,
            prizes[seat].kind if prizes else None,
            tuple(right for turn in player.turns for right in turn.first_answers),
            _longest_afloat(turn.score for turn in player.turns[:rounds]),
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
        played=game.played or game.started,
        rules=game.rules,
        tie_break_of=game.tie_break_of,
        over=game.over,
        seats=seats,
        faces={kind: tuple(count[face] for face in FACES) for kind, count in counts.items()},
        ended_early=game.ended_early,
        round=game.round,
        rounds=game.rounds,
    )


def as_known(games: list[Summary], people: People) -> list[Summary]:
    """``games`` with everybody as they have been renamed and merged. A hasty "mira" gives way to "Mira"."""
    spelled = {(seat.name, seat.person) for game in games for seat in game.seats}
    capitalised = {name.lower(): name for name, _person in sorted(spelled) if name.istitle()}

    @cache
    def known(name: str) -> tuple[str, str]:
        return people.name_of(capitalised.get(name, name)), people.key(name)

    def seated(seat: Seat) -> Seat:
        name, person = known(seat.name)
        return replace(seat, name=name, person=person)

    if all(known(name) == (name, person) for name, person in spelled):
        return games
    return [replace(game, seats=tuple(map(seated, game.seats))) for game in games]
