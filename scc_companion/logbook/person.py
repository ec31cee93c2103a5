"""Who has played: each person's history across all rules, and the family's champions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import count
from typing import NamedTuple

from scc_companion.game import Player, Rules
from scc_companion.game.named_rules import comparable
from scc_companion.logbook.evenings import evenings, newest_first
from scc_companion.logbook.stats import Statistics
from scc_companion.logbook.summary import Seat, Summary


class Profile:
    """Only finished games count, and no tie-break. Sums count from every game. Lists are newest first."""

    def __init__(self, games: Iterable[Summary], person: str) -> None:
        sat = [(game, seat) for game in newest_first(games) if (seat := game.by_person().get(person))]
        # For each sum, whether it was right first time.
        self.sums = [right for _game, seat in sat for right in reversed(seat.first_answers)]
        done = [(game, seat) for game, seat in sat if game.over and game.tie_break_of is None]
        self.games, self.wins = len(done), sum(seat.won for _game, seat in done)
        self.awards = Counter(seat.award for _game, seat in done if seat.award)
        # Of games in which high cargo is best.
        turns = [seat.earned for game, seat in done if seat.earned and not game.rules.low_wins]
        self.means = [sum(scores) / len(scores) for scores in turns]
        self.best_turn = max(map(max, turns), default=0)
        self.twelves = sum(scores.count(12) for scores in turns)
        # Of games that are won by their total and were played to the end.
        self.best_games: dict[Rules, int] = {}
        # By rival, how often the person finished ahead (1), level (0) and behind (-1).
        self.rivals: dict[str, Counter[int]] = defaultdict(Counter)
        for game, seat in done:
            if not game.rules.gives_points and game.total_stands(seat):
                rules = comparable(game.rules)
                self.best_games[rules] = max(seat.total, self.best_games.get(rules, 0))
            for rival, other in game.by_person().items():
                if rival != person:
                    self.rivals[rival][(seat.total > other.total) - (seat.total < other.total)] += 1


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
