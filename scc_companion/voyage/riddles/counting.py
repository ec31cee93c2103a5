"""Riddles that are answered by adding and comparing."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from scc_companion.game import FACES, SCORES, Rules
from scc_companion.i18n import _
from scc_companion.voyage.pictures import (
    UNKNOWN,
    UNKNOWN_PAIR,
    Option,
    Picture,
    PictureRow,
    Track,
    Who,
    cargo_row,
    crew_dice,
    dice,
)
from scc_companion.voyage.riddles import sentences as words
from scc_companion.voyage.riddles.riddle import Explanation, Riddle, option_count, shuffled_riddle

_SUMS = SCORES[1:]
_PAIRS = tuple(product(FACES, repeat=2))
# By level.
_SUMS_TO_ADD = {1: range(3, 6), 2: range(6, 9), 3: range(9, 13)}
_GAPS_TO_SEE = {1: range(4, 11), 2: range(2, 4), 3: range(2)}
_DISTANCES = {1: range(3, 6), 2: range(5, 9), 3: range(8, 13)}


def _making(total: int, source: Random) -> tuple[int, ...]:
    return source.choice([pair for pair in _PAIRS if sum(pair) == total])


def _near(right: int, among: Iterable[int], level: int, source: Random) -> list[int]:
    """``right``, and then wrong numbers, which lie closer to it as the level rises."""
    gap = 3 if level == 1 else 1
    others = sorted(set(among) - {right}, key=lambda one: (abs(abs(one - right) - gap), source.random()))
    return [right, *others[: option_count(level) - 1]]


def _numbers(numbers: Iterable[int], hint: Callable[[int], str]) -> list[Option]:
    return [Option(PictureRow(number=number), str(number), hint(number)) for number in numbers]


def _cargoes(pairs: Iterable[tuple[int, ...]]) -> list[Option]:
    return [
        Option(cargo_row(pair, summed=False), words.dice_label(pair), words.sum_line(pair)) for pair in pairs
    ]


def _summed(pairs: list[tuple[int, ...]]) -> tuple[PictureRow, ...]:
    """The first is the right one."""
    return tuple(cargo_row(pair, mark=None if place else "right") for place, pair in enumerate(pairs))


def how_much(rules: Rules, level: int, source: Random) -> Riddle:
    cargo = _making(source.choice(_SUMS_TO_ADD[level]), source)
    asked = Picture((PictureRow((*crew_dice(), *dice(cargo, "cargo"))),))
    why = Explanation(words.sum_line(cargo), Picture(_summed([cargo])))
    hint = _("Count the pips on the {left} and the {right}.").format(left=cargo[0], right=cargo[1])
    options = _numbers(_near(sum(cargo), _SUMS, level, source), lambda number: hint)
    return shuffled_riddle(_("How much treasure is this?"), asked, options, why, source)


def which_makes(rules: Rules, level: int, source: Random) -> Riddle:
    total = source.choice(_SUMS_TO_ADD[level])
    pairs = [_making(one, source) for one in _near(total, _SUMS, level, source)]
    why = Explanation(words.sum_line(pairs[0]), Picture(_summed(pairs)))
    asked = Picture((PictureRow(dice(UNKNOWN_PAIR, "cargo"), number=total),))
    return shuffled_riddle(_("Which dice make {sum}?").format(sum=total), asked, _cargoes(pairs), why, source)


def who_takes_it(rules: Rules, level: int, source: Random) -> Riddle:
    """Level 3 brings ties, and turns that sank."""
    cargoes = [*_PAIRS, *[()] * (len(_PAIRS) // 3 if level == 3 else 0)]
    while True:
        both = source.choices(cargoes, k=2)
        if not all(both) or abs(sum(both[0]) - sum(both[1])) in _GAPS_TO_SEE[level]:
            break
    everybody: tuple[Who, ...] = ("voyager", "islander")
    scores = [sum(cargo) for cargo in both]
    winners = tuple(everybody[seat] for seat in rules.round_winners(scores))
    groups = [everybody[:1], everybody[1:], everybody][: option_count(level)]
    seats = list(zip(both, everybody, strict=True))
    turns = (cargo_row(cargo, who, summed=level == 1) for cargo, who in seats)
    asked = Picture((*turns, PictureRow(dice([UNKNOWN]), mark="point")))
    shown = tuple(cargo_row(cargo, who, mark="point" if who in winners else None) for cargo, who in seats)
    why = Explanation(words.round_line(rules, scores), Picture(shown))
    hint = _("You have {sum}, and I have {score}.").format(sum=scores[0], score=scores[1])
    labels = (_("You do"), _("I do"), _("Both of us"))
    options = tuple(
        Option(PictureRow(who=who), label, hint) for who, label in zip(groups, labels, strict=False)
    )
    return Riddle(_("Who gets the point with these dice?"), asked, options, groups.index(winners), why)


def which_beats(rules: Rules, level: int, source: Random) -> Riddle:
    ranked = sorted(_SUMS, key=rules.rank)
    place = source.randrange(4, len(ranked) - 2)
    best = ranked[-1] if level == 1 else ranked[place + 1]
    weaker = ranked[:2] if level == 1 else ranked[place - 3 : place + (level == 3)]
    pairs = [_making(one, source) for one in (best, *source.sample(weaker, option_count(level) - 1))]
    rival = cargo_row(_making(ranked[place], source), "islander")
    shown = Picture((rival, cargo_row(pairs[0], "voyager", mark="point")))
    why = Explanation(words.round_line(rules, [best, ranked[place]]), shown)
    question = _("I have {score}. Which dice beat mine?").format(score=ranked[place])
    asked = Picture((rival, PictureRow(dice(UNKNOWN_PAIR, "cargo"), ("voyager",), mark="point")))
    return shuffled_riddle(question, asked, _cargoes(pairs), why, source)


def _on_the_way(rules: Rules, level: int, source: Random) -> tuple[Track, int]:
    assert rules.target
    distance = source.choice(_DISTANCES[level])
    return Track(rules.target - distance, rules.target), distance


def how_far(rules: Rules, level: int, source: Random) -> Riddle:
    track, distance = _on_the_way(rules, level, source)
    shown = Picture((PictureRow(number=distance, mark="right"),), track._replace(gain=distance))
    why = Explanation(words.sum_line((track.total, distance)), shown)
    options = _numbers(
        _near(distance, _SUMS, level, source), lambda more: words.sum_line((track.total, more))
    )
    question = _("You have {total}. How much more to reach {target}?").format(**track._asdict())
    return shuffled_riddle(question, Picture(track=track), options, why, source)


def which_arrives(rules: Rules, level: int, source: Random) -> Riddle:
    track, distance = _on_the_way(rules, level, source)
    short = [one for one in _SUMS if one < distance]
    pairs = [_making(one, source) for one in _near(distance, short, level, source)]
    shown = Picture(_summed(pairs[:1]), track._replace(gain=distance))
    why = Explanation(f"{words.sum_line(pairs[0])} {words.sum_line((track.total, distance))}", shown)
    question = _("You have {total}. Which dice take you to {target}?").format(**track._asdict())
    return shuffled_riddle(question, Picture(track=track), _cargoes(pairs), why, source)
