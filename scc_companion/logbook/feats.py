"""What a player did in one game that an award can name, each with its figure."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Literal, get_args

from scc_companion.game import SCORES, Game, Rules, Turn

# From the most remarkable down. The last is true of everybody.
Kind = Literal[
    "perfect", "comeback", "dry", "quick", "bounce", "alone", "rising", "bold", "streak", "finale",
    "start", "haul", "round_best", "leader", "last_roll", "doubles", "steady", "seven", "echo", "alike",
    "matched", "latecomer", "collector", "harbour", "captains", "ships", "dolphins", "dice", "splash",
    "turns", "crew",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
# Over several games the highest of these figures stands. All others are added up.
HIGHEST: frozenset[Kind] = frozenset(
    ["comeback", "bounce", "rising", "streak", "finale", "start", "haul", "echo", "alike", "crew"]
)

_Figures = Iterator[tuple[Kind, int]]


def place_of(totals: Sequence[int], seat: int) -> int:
    """From 1. Equal totals share a place.

    >>> [place_of([9, 4, 9], seat) for seat in range(3)]
    [1, 3, 1]
    """
    return 1 + sum(total > totals[seat] for total in totals)


def counted_scores(game: Game, seat: int) -> list[int | None]:
    """A seat's score in each complete round that counts."""
    return [game.players[seat].score(round) for round in range(len(game.standings.by_round))]


def feats(game: Game) -> list[dict[Kind, int]]:
    """By seat, all that is true of the complete rounds. No figure is 0."""
    table = [counted_scores(game, seat) for seat in range(len(game.players))]
    rounds, worth = list(zip(*table, strict=True)), _worth(game.rules)
    found = []
    for seat, (player, scores) in enumerate(zip(game.players, table, strict=True)):
        # Where a score was corrected, its dice may be wrong.
        thrown = [turn for turn in player.turns[: len(rounds)] if turn.ended and turn.entered is None]
        figures = (
            *_of_scores(scores, worth, game.over),
            *_of_company(game, seat, rounds, worth),
            *_of_dice(thrown, player.rolls, worth, game.rules),
        )
        found.append({kind: figure for kind, figure in figures if figure})
    return found


@cache
def _worth(rules: Rules) -> Callable[[int], int]:
    """How many other scores a score beats under these rules."""
    return sorted(SCORES, key=rules.rank).index


def _longest(flags: Iterator[bool]) -> int:
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)


def _of_scores(scores: list[int | None], worth: Callable[[int], int], over: bool) -> _Figures:
    played = [score for score in scores if score is not None]
    afloat = [score for score in played if score]
    good = {score for score in afloat if worth(score) >= len(SCORES) / 2}
    yield "perfect", sum(worth(score) == len(SCORES) - 1 for score in afloat)
    yield "haul", max(good, key=worth, default=0)
    yield "bounce", max((now for before, now in pairwise(played) if not before), key=worth, default=0)
    yield "echo", max((score for score in afloat if afloat.count(score) > 1), key=worth, default=0)
    if (streak := _longest(score > 0 for score in played)) > 2:
        yield "streak", streak
    if (steps := _longest(worth(now) > worth(before) for before, now in pairwise(played))) > 1:
        yield "rising", steps
    if len(scores) > 1:
        yield "start", (scores[0] or 0) * (scores[0] in good)
        yield "finale", (scores[-1] or 0) * (over and scores[-1] in good)
        yield "dry", int(over and len(afloat) == len(scores))
    yield "latecomer", len(played) * (scores[:1] == [None])
    yield "seven", afloat.count(7)
    yield "collector", sum(afloat) * (worth(max(SCORES)) == len(SCORES) - 1)  # Only where more is better.
    yield "harbour", len(afloat)
    yield "dolphins", played.count(0)
    yield "turns", len(played)


def _of_company(
    game: Game, seat: int, rounds: list[tuple[int | None, ...]], worth: Callable[[int], int]
) -> _Figures:
    yield "crew", len(game.players)
    tally: Counter[Kind] = Counter()
    for scores in rounds:
        score, others = scores[seat], [one for at, one in enumerate(scores) if at != seat and one is not None]
        if score and others:
            tally["alone"] += len(others) > 1 and not any(others)
            tally["round_best"] += worth(score) >= max(map(worth, others))
            tally["matched"] += score in others
        tally["splash"] += score == 0 and 0 in others
    yield from tally.items()
    by_round = game.standings.by_round
    if len(game.players) > 1 and len(by_round) > 1:
        places = [place_of(totals, seat) for totals in by_round]
        yield "leader", sum(0 < totals[seat] == max(totals) for totals in by_round)
        yield "comeback", (max(places) - places[-1]) * game.over


def _of_dice(turns: list[Turn], rolls: int, worth: Callable[[int], int], rules: Rules) -> _Figures:
    tally: Counter[Kind] = Counter()
    alike = 0
    for turn in turns:
        allowed = turn.limit or rolls
        tally["ships"] += turn.hand.aboard > 0
        tally["captains"] += turn.hand.aboard > 1
        for roll in turn.rolls:
            tally["dice"] += len(roll.faces)
            alike = max(alike, *map(roll.faces.count, roll.faces))
        if cargoes := [hand.cargo for hand in turn.hands if hand.cargo]:
            aboard_after = len(turn.hands) - len(cargoes)
            tally["quick"] += aboard_after == 1
            tally["last_roll"] += aboard_after == allowed
            tally["bold"] += worth(sum(cargoes[-1])) > worth(sum(cargoes[0]))
            tally["doubles"] += len(set(cargoes[-1])) == 1
            tally["steady"] += len(turn.rolls) < allowed and rules.reroll != "none"
    yield from tally.items()
    yield "alike", alike * (alike > 2)
