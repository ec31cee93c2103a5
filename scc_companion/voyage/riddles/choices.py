"""Riddles about what to do with a cargo. One roll is left, so that a picture can show every outcome."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from scc_companion.coach.outcomes import choice_outcomes
from scc_companion.game import FACES, SCORES, Rules
from scc_companion.voyage.pictures import (
    Option,
    Outcome,
    Outcomes,
    Picture,
    Verdict,
    cargo_row,
    choice_row,
)
from scc_companion.voyage.progress import RIDDLE_LEVELS
from scc_companion.voyage.riddles import sentences as words
from scc_companion.voyage.riddles.riddle import Explanation, Riddle

# How far the best choice must be ahead of the next: in mean cargo, or in the chance of the round.
CLEAR_CARGO = 1.0
CLEAR_CHANCE = 0.15

Cargo = tuple[int, ...]
# The faces that stay. Both means keep.
Hold = tuple[int, ...]
Offered = Callable[[Cargo], Sequence[Hold]]


class _Dilemma(NamedTuple):
    # How far the best choice is ahead of the next.
    lead: float
    cargo: Cargo
    # The islander's score in this round, where that is what the child plays against.
    rival: int | None
    best: Hold


def _both_or_none(cargo: Cargo) -> Sequence[Hold]:
    return [cargo, ()]


def _one_die(cargo: Cargo) -> Sequence[Hold]:
    return [(face,) for face in dict.fromkeys(cargo)]


def _any_hold(cargo: Cargo) -> Sequence[Hold]:
    return [cargo, *_one_die(cargo), ()]


def _against(rules: Rules, score: int, other: int) -> int:
    """1 if ``score`` is the better, 0 if they are equal, and otherwise -1."""
    return (rules.rank(score) > rules.rank(other)) - (rules.rank(score) < rules.rank(other))


@cache
def _worths(rules: Rules, cargo: Cargo, rival: int | None) -> dict[Hold, float]:
    """For each choice, its mean cargo, or its chance of beating ``rival``, where a tie counts half."""

    def worth(score: int) -> float:
        return rules.rank(score) if rival is None else (_against(rules, score, rival) + 1) / 2

    return {
        one.hold: round(sum(worth(score) * chance for score, chance in one.chances.items()), 9)
        for one in choice_outcomes(rules, cargo, 1)
    }


def _clear_positions(rules: Rules, offered: Offered, rival: int | None) -> Iterator[_Dilemma]:
    """Those in which one offered choice is clearly the best, and none that the rules allow is better."""
    clear = CLEAR_CARGO if rival is None else CLEAR_CHANCE
    for cargo in product(FACES, repeat=2):
        worth = _worths(rules, cargo, rival)
        best, *others = sorted(offered(cargo), key=lambda hold: -worth[hold])
        lead = worth[best] - worth[others[0]] if others else 0
        if round(lead, 6) >= clear and worth[best] == max(worth.values()) and sum(cargo) != rival:
            yield _Dilemma(lead, cargo, rival, best)


def _drawn(positions: Iterator[_Dilemma], level: int, source: Random) -> _Dilemma:
    """Each kind of answer is as likely as another. The higher the level, the smaller its lead."""
    by_answer = defaultdict(list)
    for position in sorted(positions, key=lambda one: -one.lead):
        by_answer[len(position.best)].append(position)
    alike, levels = by_answer[source.choice(sorted(by_answer))], len(RIDDLE_LEVELS)
    start = len(alike) * (level - 1) // levels
    return source.choice(alike[start : max(start + 1, len(alike) * level // levels)])


def _outcomes(rules: Rules, position: _Dilemma, hold: Hold) -> Outcomes:
    verdicts: dict[int, Verdict] = {1: "good", 0: "same", -1: "bad"}
    other = sum(position.cargo) if position.rival is None else position.rival
    ends = [(*hold, *faces) for faces in product(FACES, repeat=len(position.cargo) - len(hold))]
    ends.sort(key=lambda end: -rules.rank(sum(end)))
    rolls = tuple(Outcome(end, verdicts[_against(rules, sum(end), other)]) for end in ends)
    return Outcomes(choice_row(position.cargo, hold), rolls, hold == position.best)


def _riddle(rules: Rules, level: int, source: Random, offered: Offered, chase: bool = False) -> Riddle:
    rivals = SCORES[2:-1] if chase else (None,)
    positions = (one for rival in rivals for one in _clear_positions(rules, offered, rival))
    _, cargo, rival, best = position = _drawn(positions, level, source)
    choices = list(offered(cargo))
    islander = () if rival is None else (cargo_row((rival // 2, rival - rival // 2), "islander"),)

    # The best and another are shown, each on the same side as its answer.
    other = next(hold for hold in choices if hold != best)
    both = tuple(_outcomes(rules, position, hold) for hold in choices if hold in (best, other))
    return Riddle(
        words.choice_question(rules, cargo, choices, rival),
        Picture((*islander, cargo_row(cargo, "voyager"))),
        tuple(
            Option(choice_row(cargo, hold), words.choice_label(cargo, hold), words.choice_hint(hold, best))
            for hold in choices
        ),
        choices.index(best),
        Explanation(words.choice_line(cargo, best), Picture(islander, outcomes=both)),
    )


def keep_or_roll(rules: Rules, level: int, source: Random) -> Riddle:
    return _riddle(rules, level, source, _both_or_none)


def which_to_hold(rules: Rules, level: int, source: Random) -> Riddle:
    return _riddle(rules, level, source, _one_die)


def best_choice(rules: Rules, level: int, source: Random) -> Riddle:
    return _riddle(rules, level, source, _any_hold)


def keep_or_chase(rules: Rules, level: int, source: Random) -> Riddle:
    return _riddle(rules, level, source, _both_or_none, chase=True)


def best_chase(rules: Rules, level: int, source: Random) -> Riddle:
    return _riddle(rules, level, source, _any_hold, chase=True)
