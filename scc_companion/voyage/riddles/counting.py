"""Riddles that are answered by adding and comparing."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random

from scc_companion.game import FACES, SCORES, Rules
from scc_companion.i18n import _
from scc_companion.voyage.pictures import UNKNOWN, Picture, Row, Track, Who, cargo_row, crew_dice, dice
from scc_companion.voyage.riddles.riddle import Option, Riddle, dice_label

_SUMS = SCORES[1:]
_PAIRS = tuple(product(FACES, repeat=2))
_UNKNOWN_CARGO = dice((UNKNOWN, UNKNOWN), "cargo")
# By level.
_SUMS_TO_ADD = {1: range(3, 6), 2: range(6, 9), 3: range(9, 13)}
_GAPS_TO_SEE = {1: range(4, 11), 2: range(2, 4), 3: range(2)}
_DISTANCES = {1: range(3, 6), 2: range(5, 9), 3: range(8, 13)}


def _sum_line(cargo: Sequence[int]) -> str:
    return _("{left} + {right} makes {sum}.").format(left=cargo[0], right=cargo[1], sum=sum(cargo))


def _round_line(rules: Rules, scores: Sequence[int]) -> str:
    worse, better = sorted(scores, key=rules.rank)
    if worse == better:
        return _("It is a tie, so we each get a point.")
    if not worse:
        line = _("{better} is better than sinking, so it takes the round.")
    elif better > worse:
        line = _("{better} is more than {worse}, so it takes the round.")
    else:
        line = _("{better} is less than {worse}, so it takes the round.")
    return line.format(better=better, worse=worse)


def _making(total: int, source: Random) -> tuple[int, ...]:
    return source.choice([pair for pair in _PAIRS if sum(pair) == total])


def _near(right: int, among: Iterable[int], level: int, source: Random) -> list[int]:
    """``right``, and then wrong numbers, which lie closer to it as the level rises."""
    gap = 3 if level == 1 else 1
    others = sorted(set(among) - {right}, key=lambda one: (abs(abs(one - right) - gap), source.random()))
    return [right, *others[:level]]


def _numbers(numbers: Iterable[int], hint: Callable[[int], str]) -> list[Option]:
    return [Option(Row(number=number), str(number), hint(number)) for number in numbers]


def _cargoes(pairs: Iterable[tuple[int, ...]]) -> list[Option]:
    return [Option(cargo_row(pair, summed=False), dice_label(pair), _sum_line(pair)) for pair in pairs]


def _summed(pairs: list[tuple[int, ...]]) -> tuple[Row, ...]:
    """The first is the right one."""
    return tuple(cargo_row(pair, mark=None if place else "right") for place, pair in enumerate(pairs))


def how_much(rules: Rules, level: int, source: Random) -> Riddle:
    cargo = _making(source.choice(_SUMS_TO_ADD[level]), source)
    asked = Picture((Row((*crew_dice(), *dice(cargo, "cargo"))),))
    hint = _("Count the pips on the {left} and the {right}.").format(left=cargo[0], right=cargo[1])
    options = _numbers(_near(sum(cargo), _SUMS, level, source), lambda number: hint)
    question = _("How much treasure is this?")
    return Riddle(question, asked, options, _sum_line(cargo), Picture(_summed([cargo]))).shuffled(source)


def which_makes(rules: Rules, level: int, source: Random) -> Riddle:
    total = source.choice(_SUMS_TO_ADD[level])
    pairs = [_making(one, source) for one in _near(total, _SUMS, level, source)]
    asked, shown = Picture((Row(_UNKNOWN_CARGO, number=total),)), Picture(_summed(pairs))
    question = _("Which dice make {sum}?").format(sum=total)
    return Riddle(question, asked, _cargoes(pairs), _sum_line(pairs[0]), shown).shuffled(source)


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
    groups = [everybody[:1], everybody[1:], everybody][: level + 1]
    seats = list(zip(both, everybody, strict=True))
    turns = (cargo_row(cargo, who, summed=level == 1) for cargo, who in seats)
    asked = Picture((*turns, Row(dice([UNKNOWN]), mark="point")))
    shown = tuple(cargo_row(cargo, who, mark="point" if who in winners else None) for cargo, who in seats)
    hint = _("You have {sum}, and I have {score}.").format(sum=scores[0], score=scores[1])
    labels = (_("You do"), _("I do"), _("Both of us"))
    options = [Option(Row(who=who), label, hint) for who, label in zip(groups, labels, strict=False)]
    question = _("Who gets the point with these dice?")
    return Riddle(question, asked, options, _round_line(rules, scores), Picture(shown), groups.index(winners))


def which_beats(rules: Rules, level: int, source: Random) -> Riddle:
    ranked = sorted(_SUMS, key=rules.rank)
    place = source.randrange(4, len(ranked) - 2)
    best = ranked[-1] if level == 1 else ranked[place + 1]
    weaker = ranked[:2] if level == 1 else ranked[place - 3 : place + (level == 3)]
    pairs = [_making(one, source) for one in (best, *source.sample(weaker, level))]
    rival = cargo_row(_making(ranked[place], source), "islander")
    shown = Picture((rival, cargo_row(pairs[0], "voyager", mark="point")))
    why = _round_line(rules, [best, ranked[place]])
    question = _("I have {score}. Which dice beat mine?").format(score=ranked[place])
    asked = Picture((rival, Row(_UNKNOWN_CARGO, ("voyager",), mark="point")))
    return Riddle(question, asked, _cargoes(pairs), why, shown).shuffled(source)


def _on_the_way(rules: Rules, level: int, source: Random) -> tuple[Track, int]:
    assert rules.target
    distance = source.choice(_DISTANCES[level])
    return Track(rules.target - distance, rules.target), distance


def how_far(rules: Rules, level: int, source: Random) -> Riddle:
    track, distance = _on_the_way(rules, level, source)
    shown = Picture((Row(number=distance, mark="right"),), track._replace(gain=distance))
    why = _sum_line((track.total, distance))
    options = _numbers(_near(distance, _SUMS, level, source), lambda more: _sum_line((track.total, more)))
    question = _("You have {total}. How much more to reach {target}?").format(**track._asdict())
    return Riddle(question, Picture(track=track), options, why, shown).shuffled(source)


def which_arrives(rules: Rules, level: int, source: Random) -> Riddle:
    track, distance = _on_the_way(rules, level, source)
    short = [one for one in _SUMS if one < distance]
    pairs = [_making(one, source) for one in _near(distance, short, level, source)]
    shown = Picture(_summed(pairs[:1]), track._replace(gain=distance))
    why = f"{_sum_line(pairs[0])} {_sum_line((track.total, distance))}"
    question = _("You have {total}. Which dice take you to {target}?").format(**track._asdict())
    return Riddle(question, Picture(track=track), _cargoes(pairs), why, shown).shuffled(source)
