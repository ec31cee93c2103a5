"""Who has played: each person's history across all rules, and the family's champions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import NamedTuple

from scc_companion.game import Player, Rules
from scc_companion.game.named_rules import comparable
from scc_companion.logbook.evenings import evenings, newest_first
from scc_companion.logbook.feats import Kind
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Seat, Summary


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
    # By rival, how often the person finished ahead (1), level (0) and behind (-1).
    rivals: dict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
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
                self.rivals[person][(seat.total > other.total) - (seat.total < other.total)] += 1


def profile(games: Iterable[Summary], person: str) -> Profile:
    found = Profile()
    for game in newest_first(games):
        if seat := game.by_person().get(person):
            found.sums += reversed(seat.first_answers)
            if game.over and game.tie_break_of is None:
                found.add(game, seat)
    return found


def everybody(games: Iterable[Summary]) -> dict[str, Player]:
    """By person, as they last sat, of games that come newest first. A table goes before paper."""
    seats: dict[str, Seat] = {}
    for game in sorted(games, key=lambda game: game.from_paper):
        for seat in game.seats:
            seats.setdefault(seat.person, seat)
    return {person: seat.player for person, seat in seats.items()}


def distinct_tokens(usual: Sequence[int | None]) -> list[int]:
    """Everybody's usual token. Whoever has none, or the same as somebody before them, gets a free one."""
    free = (token for token in count() if token not in usual)
    return [next(free) if one is None or one in usual[:at] else one for at, one in enumerate(usual)]


class Champions(NamedTuple):
    # Everybody who has finished a game that counts, with their wins, the most first.
    wins: list[tuple[Player, int]]
    # Of the last evening on which such a game was finished. Nobody, if the computers won it.
    winners: list[Seat]
    evening: datetime | None


def champions(games: list[Summary]) -> Champions:
    """``games`` come newest first."""
    people, ranking = everybody(games), Statistics(newest_first(games)).overall().ranking()
    wins = [(people[one.person], one.wins) for one in ranking if one.games]
    last = next((evening for evening in evenings(games) if evening.marks()), None)
    return Champions(wins, last.winners(), last.started) if last else Champions(wins, [], None)
