"""One person's history, across all rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from scc_companion.game import Player, Rules
from scc_companion.game.named_rules import comparable
from scc_companion.logbook.evenings import evenings, settled
from scc_companion.logbook.feats import Kind
from scc_companion.logbook.summary import Seat, Summary
from scc_companion.people.people import People


@dataclass
class HeadToHead:
    """How often the person finished ahead of a rival, level with them, and behind them."""

    rival: Seat
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass
class Profile:
    """Only finished games count, and no tie-break. Sums count from every game."""

    games: int = 0
    wins: int = 0
    # These two and the means are of games in which high cargo is best.
    best_turn: int = 0
    twelves: int = 0
    # Of games that are won by their total and were played to the end.
    best_games: dict[Rules, int] = field(default_factory=dict)
    awards: Counter[Kind] = field(default_factory=Counter)
    rivals: dict[str, HeadToHead] = field(default_factory=dict)
    # The mean turn of each game, newest first.
    means: list[float] = field(default_factory=list)
    # For each sum, newest first, whether it was right first time.
    sums: list[bool] = field(default_factory=list)

    def add(self, game: Summary, seat: Seat) -> None:
        self.games += 1
        self.wins += seat.won
        scores = seat.earned
        if scores and not game.rules.low_wins:
            self.means.append(sum(scores) / len(scores))
            self.best_turn = max(self.best_turn, *scores)
            self.twelves += scores.count(12)
        if not game.rules.gives_points and game.total_stands(seat):
            rules = comparable(game.rules)
            self.best_games[rules] = max(seat.total, self.best_games.get(rules, 0))
        if seat.award:
            self.awards[seat.award] += 1
        for person, other in game.by_person().items():
            if person != seat.person:
                meeting = self.rivals.get(person) or self.rivals.setdefault(person, HeadToHead(other))
                meeting.ahead += seat.total > other.total
                meeting.level += seat.total == other.total
                meeting.behind += seat.total < other.total


def profile(games: Iterable[Summary], person: str) -> Profile:
    found = Profile()
    for game in reversed(settled([game for one in reversed(evenings(games)) for game in one.games])):
        if seat := game.by_person().get(person):
            found.sums += reversed(seat.first_answers)
            if game.over and game.tie_break_of is None:
                found.add(game, seat)
    return found


def everybody(games: Iterable[Summary]) -> dict[str, Seat]:
    """Each person's latest seat, of games that come newest first. One at a table goes before one on paper."""
    seats: dict[str, Seat] = {}
    for game in sorted(games, key=lambda game: game.from_paper):
        for seat in game.seats:
            seats.setdefault(seat.person, seat)
    return seats


def seats_without_games(players: Iterable[Player], people: People) -> dict[str, Seat]:
    """By person, what stands for these players where the logbook has no game of theirs."""
    return {
        (person := people.key(one.name)): Seat(
            people.name_of(one.name), person, None, one.rolls, 0, False, (), one.token, None, (), 0, ()
        )
        for one in players
    }
