"""Level 2 of the chance worksheet: fill in the 36 sums, and count the ways in them."""

import random
from itertools import product

from scc_companion.classroom.sheets.chance import real_turns
from scc_companion.classroom.sheets.chance.frame import Dilemma, Parts, Question, keep_or_roll
from scc_companion.classroom.sheets.chance.two_dice import (
    COMMONEST,
    MEAN_SUM,
    WAYS,
    Cargo,
    dilemmas,
    ways_above_and_below,
)
from scc_companion.game import FACES, Rules
from scc_companion.i18n import _
from scc_companion.palette import BLUE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts


def exercises(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"questions/{seed}")
    exactly, least = source.choice((3, 4, 5, 6, 8, 9)), source.choice((8, 9, 10, 11))
    questions = [
        Question(_("Which sum comes up most often?"), COMMONEST),
        Question(_("In how many ways does it come up?"), WAYS[COMMONEST]),
        Question(_("How many ways make exactly {total}?").format(total=exactly), WAYS[exactly]),
        Question(
            _("How many ways make {total} or more?").format(total=least), ways_above_and_below(least - 1)[0]
        ),
        Question(_("What is the average of all 36 sums?"), MEAN_SUM),
    ]
    if rules.reroll == "none":
        task = _("Imagine rolling both dice once more. Count in your table, then circle your choice.")
    else:
        task = _("You may roll both dice once more. Count in your table, then circle your choice.")
    tasks = _("Two dice can fall in 36 ways. Fill in every sum."), task
    share = Question(_("Multiply by {factor} for your percentage:").format(factor=100 // real_turns.TURNS))
    return Parts(rules, tasks, _figure, questions, [_dilemma(rules, one) for one in dilemmas(seed)], share)


def _figure(pen: Pen, box: Box, answers: bool) -> list[Box]:
    table, questions = box.columns(box.h * 1.1, REST, gap=7)
    sums_table(pen, table, answers)
    return questions.grid(1, 5)


def sums_table(pen: Pen, box: Box, answers: bool) -> None:
    heads = (0, *FACES)
    for cell, (down, across) in zip(box.grid(7, 7, box.h * 0.01), product(heads, repeat=2), strict=True):
        if down and across:
            # One is done already, to show how.
            parts.answer_box(
                pen, cell, down + across if answers or (down, across) == (1, 2) else None, weight=0.3
            )
        elif down or across:
            parts.die(pen, cell.inset(0.5), down or across, BLUE)
        else:
            pen.text("+", cell, 20, BOLD, BLUE)


def _dilemma(rules: Rules, cargo: Cargo) -> Dilemma:
    more, less = ways_above_and_below(sum(cargo))
    return keep_or_roll(
        rules, cargo, Question(_("Ways to get more"), more), Question(_("Ways to get less"), less)
    )
