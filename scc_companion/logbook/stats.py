"""Statistics, added up from the summaries of games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from scc_companion.game import DiceKind, Rules
from scc_companion.game.named_rules import comparable
from scc_companion.game.names import identity
from scc_companion.logbook.summary import Summary

Feat = Literal["best_game", "margin", "afloat", "twelves"]
_FEATS: tuple[Feat, ...] = get_args(Feat)


@dataclass
class Career:
    """One person's finished games under one set of rules, without practice."""

    name: str
    person: str
    games: int = 0
    wins: int = 0
    best_game: int | None = None
    turns: int = 0
    scored: int = 0
    twelves: int = 0


class Record(NamedTuple):
    value: int
    names: tuple[str, ...]
    played: datetime | None
    people: set[str]


@dataclass
class League:
    """The games that can be compared with each other."""

    games: int = 0  # finished ones, without practice
    careers: dict[str, Career] = field(default_factory=dict)
    records: dict[Feat, Record] = field(default_factory=dict)
    # By person, the best total. Practice counts here alone.
    personal_bests: dict[str, int] = field(default_factory=dict)

    def ranking(self) -> list[Career]:
        return sorted(self.careers.values(), key=lambda one: (-one.wins, -one.games, identity(one.name)))

    def add(self, game: Summary) -> None:
        counts = game.over and not game.practice
        self.games += counts
        ranked = sorted([seat.total for seat in game.by_person().values()], reverse=True)
        has_margin = counts and not game.ended_early and not game.altered
        for seat in game.people().values():
            if (career := self.careers.get(seat.person)) is None:
                career = self.careers[seat.person] = Career(seat.name, seat.person)
            stands = game.over and game.total_stands(seat)
            if stands:
                self.personal_bests[seat.person] = max(seat.total, self.personal_bests.get(seat.person, 0))
            if not counts:
                continue
            scores, total = seat.earned, seat.total * stands
            twelves = 0 if game.rules.low_wins else scores.count(12)
            career.turns += len(scores)
            career.scored += sum(scores)
            career.twelves += twelves
            career.games += 1
            career.wins += seat.won
            if stands:
                career.best_game = max(total, career.best_game or 0)
            margin = total - ranked[1] if has_margin else 0
            for feat, value in zip(_FEATS, (total, margin, seat.afloat, twelves), strict=True):
                record = self.records.get(feat)
                if value > (record.value if record else 0):
                    self.records[feat] = Record(value, (seat.name,), game.played, {seat.person})
                elif record and value == record.value and seat.person not in record.people:
                    names, people = (*record.names, seat.name), record.people | {seat.person}
                    self.records[feat] = record._replace(names=names, people=people)


class Statistics:
    def __init__(self, games: Iterable[Summary]) -> None:
        """``games`` are as ``newest_first`` gives them, so that each person keeps their latest spelling."""
        self.leagues: dict[Rules, League] = {}
        self.faces: dict[DiceKind, Counter[int]] = {"real": Counter(), "virtual": Counter()}
        for game in games:
            for kind, counts in game.faces.items():
                self.faces[kind].update(counts)
            # The game that was tied counts, with the winners of its tie-break.
            if game.tie_break_of is None:
                self.leagues.setdefault(comparable(game.rules), League()).add(game)

    def overall(self) -> League:
        """Games and wins over all rules. No other figure can be compared."""
        whole = League(sum(league.games for league in self.leagues.values()))
        for one in (one for league in self.leagues.values() for one in league.careers.values()):
            career = whole.careers.setdefault(one.person, Career(one.name, one.person))
            career.games += one.games
            career.wins += one.wins
        return whole
