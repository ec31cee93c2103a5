"""Statistics, gathered one game at a time so that the window can go on meanwhile."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec.structs import replace

from scc_companion.game import PRESETS, DiceKind, Game, Rules
from scc_companion.game.names import identity

Feat = Literal["best_game", "margin", "afloat", "twelves"]


@dataclass
class Career:
    """One person's games under one set of rules."""

    name: str
    games: int = 0
    wins: int = 0
    best_game: int | None = None
    turns: int = 0
    scored: int = 0
    twelves: int = 0

    @property
    def mean_turn(self) -> float | None:
        return self.scored / self.turns if self.turns else None


class Record(NamedTuple):
    value: int
    names: tuple[str, ...]
    started: datetime | None


@dataclass
class League:
    """The games that can be compared with each other."""

    games: int = 0  # finished ones
    careers: dict[str, Career] = field(default_factory=dict)
    records: dict[Feat, Record] = field(default_factory=dict)

    def ranking(self) -> list[Career]:
        return sorted(self.careers.values(), key=lambda one: (-one.wins, -one.games, identity(one.name)))

    def add(self, game: Game) -> None:
        self.games += game.over
        winners = game.winners
        for seat, player in enumerate(game.players):
            scores = [turn.score for turn in player.turns[: game.round + 1] if turn.score is not None]
            career = self.careers.setdefault(identity(player.name), Career(player.name))
            career.turns += len(scores)
            career.scored += sum(scores)
            career.twelves += scores.count(12)
            if not game.over:
                continue
            total = game.totals[seat]
            career.games += 1
            career.wins += seat in winners
            career.best_game = max(total, career.best_game or 0)
            if player.computer:  # The records are the family's.
                continue
            others = game.totals[:seat] + game.totals[seat + 1 :]
            runs = (len(list(run)) for afloat, run in groupby(scores, key=bool) if afloat)
            feats: dict[Feat, int] = {
                "best_game": total,
                "margin": total - max(others, default=total),
                "afloat": max(runs, default=0),
                "twelves": scores.count(12),
            }
            for feat, value in feats.items():
                self._challenge(feat, Record(value, (player.name,), game.started))

    def _challenge(self, feat: Feat, claim: Record) -> None:
        record = self.records.get(feat, Record(0, (), None))
        if claim.value > record.value:
            self.records[feat] = claim
        elif claim.value == record.value > 0 and identity(claim.names[0]) not in map(identity, record.names):
            self.records[feat] = record._replace(names=record.names + claim.names)


def comparable(rules: Rules) -> Rules:
    """``rules`` without what makes no difference to a score: the word for the two dice."""
    presets = (preset for preset in PRESETS.values() if replace(rules, word=preset.word) == preset)
    return next(presets, replace(rules, word="treasure"))


class Statistics:
    """Add games newest first, so that each person keeps the latest spelling of their name."""

    def __init__(self) -> None:
        self.leagues: dict[Rules, League] = {}
        self.faces: dict[DiceKind, Counter[int]] = {"real": Counter(), "virtual": Counter()}

    def add(self, game: Game) -> None:
        for player in game.players:
            for turn in player.turns:
                for roll in turn.rolls:
                    counts = self.faces["virtual" if roll.virtual else "real"]
                    for face in roll.faces:
                        counts[face] += 1
        # The game that was tied has been counted, with its shared win.
        if game.tie_break_of is None:
            self.leagues.setdefault(comparable(game.rules), League()).add(game)
