"""What the player in turn needs when the game can end, found by playing the round out with each score."""

from collections.abc import Sequence
from enum import IntEnum, auto

from scc_companion.game import SCORES, Game, Rules
from scc_companion.game.rules import best_seats
from scc_companion.i18n import _


class _Result(IntEnum):
    """What a score brings, worst first. ``LEVEL`` and ``LEADS`` hold if those still to play all sink."""

    BEHIND = auto()
    UNKNOWN = auto()
    GOES_ON = auto()
    LEVEL = auto()
    SHARES = auto()
    LEADS = auto()
    WINS = auto()


def _winners(game: Game, played: dict[int, int]) -> tuple[int, ...]:
    """Who has won once the round is complete with these scores by seat: nobody, if the game goes on."""
    rules, round, standings = game.rules, game.round, game.standings
    scores = [played.get(seat, player.score(round)) for seat, player in enumerate(game.players)]
    before = standings.by_round[-1] if round else (0,) * len(scores)
    totals = [total + gain for total, gain in zip(before, rules.gains(scores), strict=True)]
    counted = round + 1 - standings.replayed - rules.is_replayed(scores)
    return best_seats(totals) if round + 1 == game.ends_after or rules.is_over(counted, totals) else ()


def _result(game: Game, score: int, due_to_end: bool) -> _Result:
    seat, *later = game.waiting
    best = game.rules.best_score
    # The replies that matter: all sink, all tie with this score, all get the best, or just one does.
    sunk = dict.fromkeys(later, 0)
    replies = [sunk, dict.fromkeys(later, score), dict.fromkeys(later, best)]
    replies += [sunk | {other: best} for other in later]
    ends = [_winners(game, reply | {seat: score}) for reply in replies]
    if not any(ends):
        return _Result.GOES_ON
    if not (all(ends) or (due_to_end and ends[0])):
        return _Result.UNKNOWN
    if seat not in ends[0]:
        return _Result.BEHIND
    # A missed turn can still be filled in.
    missed = any(turn.skipped for player in game.players if not player.away for turn in player.turns)
    sure = len(set(ends)) == 1 and not missed
    if len(ends[0]) > 1:
        return _Result.SHARES if sure else _Result.LEVEL
    return _Result.WINS if sure else _Result.LEADS


def _from_score(rules: Rules, scores: Sequence[int]) -> str:
    """Words for the best few scores, given worst first."""
    if len(scores) == len(SCORES) - 1:
        return _("A full crew")
    if len(scores) == 1:
        return str(scores[0])
    return (_("{score} or less") if rules.low_wins else _("{score} or more")).format(score=scores[0])


def needs_line(game: Game) -> str:
    """Empty where this turn has no say in how the game ends.

    >>> from scc_companion import Rules
    >>> game = Game.new(Rules(rounds=1), ["Ann", "Bo", "Cy"]).enter(8)
    >>> needs_line(game), needs_line(game.enter(10))
    ('9 or more takes the lead.', '11 or more wins it!')
    """
    rules, counted = game.rules, game.round + 1 - game.standings.replayed
    due_to_end = game.in_last_round or rules.is_over(counted, game.totals)
    in_reach = [total + rules.gains([rules.best_score])[0] for total in game.totals]
    if game.over or len(game.players) == 1 or not (due_to_end or rules.is_over(counted, in_reach)):
        return ""
    scores = sorted(SCORES, key=rules.rank)
    results = [_result(game, score, due_to_end) for score in scores]
    if min(results) is _Result.WINS:
        return _("Nobody can catch up now. A lap of honour!")
    if max(results) is _Result.BEHIND:
        return _("The lead is too far off this time. Roll for the fun of it!")
    lines = {
        _Result.GOES_ON: _("{score} keeps the game going."),
        _Result.LEVEL: _("{score} ties for the lead."),
        _Result.SHARES: _("{score} shares the win."),
        _Result.LEADS: _("{score} takes the lead."),
        _Result.WINS: _("{score} wins it!"),
    }
    # Before the end is in sight, a score can lead without ending the game, so only what is sure is said.
    in_sight = due_to_end or not {_Result.UNKNOWN, _Result.GOES_ON} & set(results)
    said = [_("In the lead already.")] if results[0] >= _Result.LEADS else []
    for result in sorted({results[-1], min(results[-1], _Result.LEADS)}):
        first = max((place + 1 for place, one in enumerate(results) if one < result), default=0)
        unsure = result in (_Result.LEVEL, _Result.LEADS)
        if first and results[first] is result and result in lines and (in_sight or not unsure):
            said.append(lines[result].format(score=_from_score(rules, scores[first:])))
    return " ".join(said)
