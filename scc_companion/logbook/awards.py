"""Everybody's award: the feats that are true of their play, shared out to differ as far as they can."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple, get_args

from scc_companion.game import SCORES, Game, Rules, Turn
from scc_companion.logbook.counting import is_altered

# From the most remarkable down. The last is true of everybody.
Kind = Literal[
    "perfect", "comeback", "dry", "quick", "bounce", "alone", "rising", "bold", "streak", "finale",
    "start", "haul", "round_best", "leader", "last_roll", "doubles", "steady", "seven", "echo", "alike",
    "matched", "latecomer", "collector", "harbour", "captains", "ships", "dolphins", "dice", "splash",
    "turns", "crew",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
_MERIT = {kind: len(KINDS) - rank for rank, kind in enumerate(KINDS)}
# Over several games the highest of these figures stands. All others are added up.
_HIGHEST: frozenset[Kind] = frozenset(
    ["comeback", "bounce", "rising", "streak", "finale", "start", "haul", "echo", "alike", "crew"]
)
# These say nothing of scores, so a game that was never finished can earn them.
OF_TAKING_PART: frozenset[Kind] = frozenset(["captains", "ships", "dice", "turns", "crew"])

_Figures = Iterator[tuple[Kind, int]]


def place_of(totals: Sequence[int], seat: int) -> int:
    """From 1. Equal totals share a place.

    >>> [place_of([9, 4, 9], seat) for seat in range(3)]
    [1, 3, 1]
    """
    return 1 + sum(total > totals[seat] for total in totals)


def feats(game: Game) -> list[dict[Kind, int]]:
    """By seat, all that is true of the complete rounds. No figure is 0."""
    complete = range(len(game.standings.by_round))
    table = [[one.score(round) for round in complete] for one in game.players]
    altered = [[is_altered(one.turn(round)) for round in complete] for one in game.players]
    # An altered turn changes how everybody stands in its round, and from then on.
    rounds = [tuple(own[at] for own in table) for at in complete if not any(own[at] for own in altered)]
    worth, found = _worth(game.rules), []
    for seat, (player, scores) in enumerate(zip(game.players, table, strict=True)):
        # Where a score was corrected, its dice may be wrong.
        thrown = [turn for turn in player.turns[: len(scores)] if turn.ended and turn.entered is None]
        figures = (
            *_of_scores(scores, altered[seat], worth, game.over),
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


def runs_between(scores: Sequence[int | None], altered: Sequence[bool]) -> list[list[int]]:
    """The scores of the turns that were played, cut at each altered one.

    >>> runs_between([5, None, 0, 12, 7], [False, False, False, True, False])
    [[5, 0], [7]]
    """
    parts = groupby(zip(scores, altered, strict=True), key=lambda one: one[1])
    return [[score for score, _cut in part if score is not None] for cut, part in parts if not cut]


def longest_afloat(runs: list[list[int]]) -> int:
    return max((_longest(score > 0 for score in run) for run in runs), default=0)


def _of_scores(
    on_board: list[int | None], altered: list[bool], worth: Callable[[int], int], over: bool
) -> _Figures:
    scores = [None if cut else score for score, cut in zip(on_board, altered, strict=True)]
    runs, turns = runs_between(on_board, altered), len(on_board) - on_board.count(None)
    played = [score for run in runs for score in run]
    afloat = [score for score in played if score]
    good = {score for score in afloat if worth(score) >= len(SCORES) / 2}
    yield "perfect", sum(worth(score) == len(SCORES) - 1 for score in afloat)
    yield "haul", max(good, key=worth, default=0)
    after_sinking = (now for run in runs for before, now in pairwise(run) if not before)
    yield "bounce", max(after_sinking, key=worth, default=0)
    yield "echo", max((score for score in afloat if afloat.count(score) > 1), key=worth, default=0)
    if (streak := longest_afloat(runs)) > 2:
        yield "streak", streak
    rises = (_longest(worth(now) > worth(before) for before, now in pairwise(run)) for run in runs)
    if (steps := max(rises, default=0)) > 1:
        yield "rising", steps
    if len(scores) > 1:
        yield "start", (scores[0] or 0) * (scores[0] in good)
        yield "finale", (scores[-1] or 0) * (over and scores[-1] in good)
        yield "dry", int(over and len(afloat) == len(scores))
    yield "latecomer", turns * (on_board[:1] == [None])
    yield "seven", afloat.count(7)
    # Only where more is better, and where it is all the treasure that stands beside it.
    yield "collector", sum(afloat) * (worth(max(SCORES)) == len(SCORES) - 1 and not any(altered))
    yield "harbour", len(afloat)
    yield "dolphins", played.count(0)
    yield "turns", turns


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
    if len(game.players) > 1 and len(by_round) == len(rounds) > 1:
        places = [place_of(totals, seat) for totals in by_round]
        yield "leader", sum(0 < totals[seat] == max(totals) for totals in by_round)
        yield "comeback", (max(places) - places[-1]) * game.over


def _of_dice(turns: list[Turn], rolls: int, worth: Callable[[int], int], rules: Rules) -> _Figures:
    tally: Counter[Kind] = Counter()
    throws = [roll.faces for turn in turns for roll in turn.rolls]
    for turn in turns:
        allowed = turn.limit or rolls
        tally["ships"] += turn.hand.aboard > 0
        tally["captains"] += turn.hand.aboard > 1
        if cargoes := [hand.cargo for hand in turn.hands if hand.cargo]:
            aboard_after = len(turn.hands) - len(cargoes)
            tally["quick"] += aboard_after == 1
            tally["last_roll"] += aboard_after == allowed
            tally["bold"] += worth(sum(cargoes[-1])) > worth(sum(cargoes[0]))
            tally["doubles"] += len(set(cargoes[-1])) == 1
            tally["steady"] += len(turn.rolls) < allowed and rules.reroll != "none"
    yield from tally.items()
    yield "dice", sum(map(len, throws))
    alike = max((faces.count(face) for faces in throws for face in faces), default=0)
    yield "alike", alike * (alike > 2)


class Award(NamedTuple):
    kind: Kind
    figure: int


def awards(game: Game) -> tuple[Award, ...]:
    """By seat. A game that is not over has none."""
    return share_out(feats(game), game.winners) if game.over else ()


def combined(games: Iterable[Mapping[Kind, int]]) -> dict[Kind, int]:
    """One player's feats over several games."""
    figures: dict[Kind, int] = {}
    for game in games:
        for kind, figure in game.items():
            so_far = figures.get(kind, 0)
            figures[kind] = max(so_far, figure) if kind in _HIGHEST else so_far + figure
    return figures


def share_out(players: Sequence[Mapping[Kind, int]], winners: Collection[int]) -> tuple[Award, ...]:
    """One of each player's feats, with as many different kinds as there can be.

    A remarkable feat goes to whoever has the highest figure, and among equals to one who did not win.
    """
    highest = {kind: max(one.get(kind, 0) for one in players) for kind in set().union(*players)}
    claims = sorted(
        (-_MERIT[kind] * (1 + figure / highest[kind]), player in winners, player, kind)
        for player, figures in enumerate(players)
        for kind, figure in figures.items()
    )
    wishes: list[list[Kind]] = [[] for _player in players]
    holders: dict[Kind, int] = {}
    for _merit, _won, player, kind in claims:
        wishes[player].append(kind)
        if kind not in holders and player not in holders.values():
            holders[kind] = player
    for player in range(len(players)):
        if player not in holders.values():
            _make_room(player, wishes, holders, set())
    given = {player: kind for kind, player in holders.items()}
    for player, kinds in enumerate(wishes):
        given.setdefault(player, min(kinds, key=list(given.values()).count))
    return tuple(Award(given[player], figures[given[player]]) for player, figures in enumerate(players))


def _make_room(player: int, wishes: list[list[Kind]], holders: dict[Kind, int], tried: set[Kind]) -> bool:
    """Find ``player`` a kind by moving others on to their next: an augmenting path of the matching."""
    for kind in sorted(wishes[player], key=holders.__contains__):
        if kind not in tried:
            tried.add(kind)
            if kind not in holders or _make_room(holders[kind], wishes, holders, tried):
                holders[kind] = player
                return True
    return False
