"""What the logbook's pages need to know of a game, without its single rolls."""

import hashlib
from collections import Counter
from datetime import datetime
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from scc_companion.game import DiceKind, Game, Level, Player, Rules, names
from scc_companion.logbook.awards import Kind, awards, longest_afloat, runs_between
from scc_companion.logbook.counting import is_altered, is_practice, played_at
from scc_companion.people.people import People
from scc_companion.storage.versions import Version, identity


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
    # For each sum that a child added, whether it was right first time.
    first_answers: tuple[bool, ...]
    # The most turns in a row without sinking.
    afloat: int
    # The rounds, among those of ``scores``, whose turn was altered.
    altered: tuple[int, ...]

    @property
    def player(self) -> Player:
        return Player(self.name, computer=self.computer, token=self.token)

    @property
    def earned(self) -> list[int]:
        """The scores that can set a record."""
        return [score for at, score in enumerate(self.scores) if score is not None and at not in self.altered]


class Summary(Struct, frozen=True, array_like=True, gc=False):
    name: str
    # Equal for all versions of one game.
    identity: str
    version: Version
    started: datetime | None
    # When it was last played, or else when it started.
    played: datetime | None
    rules: Rules
    tie_break_of: str | None
    over: bool
    seats: tuple[Seat, ...]
    # How often each face was thrown.
    faces: dict[DiceKind, dict[int, int]]
    ended_early: bool
    round: int
    rounds: int
    from_paper: bool
    # The digests of the game's other files that have a score which it lacks.
    earlier: tuple[str, ...] = ()

    @property
    def winners(self) -> list[Seat]:
        return [seat for seat in self.by_person().values() if seat.won]

    @property
    def begun(self) -> bool:
        """Whether anybody has taken a turn, or a part of one."""
        return any(seat.scores for seat in self.seats)

    @property
    def practice(self) -> bool:
        return is_practice(seat.person for seat in self.seats if not seat.computer)

    @property
    def altered(self) -> bool:
        return any(seat.altered for seat in self.seats)

    def total_stands(self, seat: Seat) -> bool:
        """Whether that seat's total can be a best game. Points also depend on the others' turns."""
        return not (self.ended_early or (self.altered if self.rules.gives_points else seat.altered))

    def people(self) -> dict[str, Seat]:
        """As ``by_person``, without the computers."""
        return {person: seat for person, seat in self.by_person().items() if not seat.computer}

    def by_person(self) -> dict[str, Seat]:
        """Each person's seat. Where two spellings of one person both sat, it is the better one."""
        seats: dict[str, Seat] = {}
        for seat in self.seats:
            if seat.total > seats.setdefault(seat.person, seat).total:
                seats[seat.person] = seat
        return seats


def summarise(name: str, game: Game) -> Summary:
    winners, prizes, seats = game.winners, awards(game), []
    for at, player in enumerate(game.players):
        turns = player.turns[: game.round + 1]
        scores, altered = tuple(turn.score for turn in turns), list(map(is_altered, turns))
        seat = Seat(
            name=player.name,
            person=names.person_key(player.name),
            computer=player.computer,
            rolls=player.rolls,
            total=game.totals[at],
            won=at in winners,
            scores=scores,
            token=player.token,
            award=prizes[at].kind if prizes else None,
            first_answers=tuple(right for turn in player.turns for right in turn.first_answers),
            afloat=longest_afloat(runs_between(scores, altered)),
            altered=tuple(round for round, changed in enumerate(altered) if changed),
        )
        seats.append(seat)
    thrown: dict[DiceKind, list[int]] = {"real": [], "virtual": []}
    for roll in (roll for player in game.players for turn in player.turns for roll in turn.rolls):
        thrown["virtual" if roll.virtual else "real"] += roll.faces
    return Summary(
        name=name,
        identity=hashlib.sha256(repr(identity(game)).encode()).hexdigest()[:24],
        version=Version.of(game),
        started=game.started,
        played=played_at(game),
        rules=game.rules,
        tie_break_of=game.tie_break_of,
        over=game.over,
        seats=tuple(seats),
        faces={kind: Counter(faces) for kind, faces in thrown.items() if faces},
        ended_early=game.ended_early,
        round=game.round,
        rounds=game.rounds,
        from_paper=game.from_paper,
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
