"""Level 1 of the chance worksheet: tally the sums of printed throws, and read the tally."""

import random
from collections import Counter
from functools import partial

from scc_companion.classroom.sheets.chance.frame import Dilemma, Parts, Question, keep_or_roll
from scc_companion.classroom.sheets.chance.two_dice import (
    MEAN_SUM,
    PAIRS,
    WAYS,
    Cargo,
    dilemmas,
    ways_above_and_below,
)
from scc_companion.classroom.sheets.class_key import AnswerRow
from scc_companion.game import Rules
from scc_companion.i18n import _
from scc_companion.palette import BLUE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts

_ACROSS, _DOWN = 6, 3
# Marks are bundled in fives, and a box has room for one bundle.
_BUNDLE = 5


def exercises(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"tallying/{seed}")
    cargoes = dilemmas(seed)
    throws = source.choices(PAIRS, k=_ACROSS * _DOWN)
    while not _teaches(throws, cargoes):
        throws = source.choices(PAIRS, k=_ACROSS * _DOWN)
    sums = [sum(pair) for pair in throws]
    questions = [
        Question(_("Which sum has the most marks?"), max(sums, key=sums.count)),
        Question(_("How many sums have no mark?"), len(WAYS.keys() - sums)),
    ]
    tasks = (
        _("Add each pair of dice, cross it out and make a tally mark under its sum. One is done."),
        _("Would you swap these dice for a new throw? Count your tally marks, then circle your choice."),
    )
    choices, sank = [_dilemma(rules, cargo, sums) for cargo in cargoes], Question(_("How many turns sank?"))
    tally = [AnswerRow(list(WAYS), 1, heading=True), AnswerRow([sums.count(total) for total in WAYS])]
    return Parts(rules, tasks, partial(_figure, throws), questions, choices, sank, tally)


def _figure(throws: list[Cargo], pen: Pen, box: Box, answers: bool) -> list[Box]:
    pairs, tally, questions = box.rows(REST, 22, 11, gap=2)
    for number, (place, pair) in enumerate(zip(pairs.grid(_ACROSS, _DOWN, 1), throws, strict=True)):
        place = place.middle(21, place.h)
        parts.dice_row(pen, place, pair)
        if not number:
            pen.line([place.at(0, 0.9), place.at(1, 0.1)], BLUE, 0.6)
    marks = Counter(map(sum, throws if answers else throws[:1]))
    for column, total in zip(tally.grid(len(WAYS), gap=1), WAYS, strict=True):
        head, place = column.rows(7, REST)
        pen.text(str(total), head, 14, BOLD)
        parts.answer_box(pen, place, weight=0.3)
        _marks(pen, place.inset(2.5, 3), marks[total])
    return questions.grid(2, gap=8)


def _teaches(throws: list[Cargo], cargoes: list[Cargo]) -> bool:
    """Whether one sum leads, its marks fit their box, and the tally gives the advice of the true odds."""
    sums = [sum(pair) for pair in throws]
    (_leader, most), (_second, next_most) = Counter(sums).most_common(2)
    return next_most < most <= _BUNDLE and all(
        (more - less) * (MEAN_SUM - sum(cargo)) > 0
        for cargo in cargoes
        for more, less in [ways_above_and_below(sum(cargo), sums)]
    )


def _dilemma(rules: Rules, cargo: Cargo, sums: list[int]) -> Dilemma:
    more, less = ways_above_and_below(sum(cargo), sums)
    questions = Question(_("Marks for larger sums"), more), Question(_("Marks for smaller sums"), less)
    return keep_or_roll(rules, cargo, *questions)


def _marks(pen: Pen, box: Box, count: int) -> None:
    for stroke in box.grid(_BUNDLE - 1)[:count]:
        pen.line([stroke.at(0.5, 0), stroke.at(0.5, 1)], BLUE, 0.6)
    if count == _BUNDLE:
        pen.line([box.at(0, 0.8), box.at(1, 0.2)], BLUE, 0.6)
