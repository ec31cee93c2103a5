"""Level 3 of the chance worksheet: work out expected values, and choose by them."""

import random

from scc_companion.classroom.sheets.chance import real_turns
from scc_companion.classroom.sheets.chance.frame import Dilemma, Parts, Question, keep_or_roll
from scc_companion.classroom.sheets.chance.two_dice import (
    MEAN_DIE,
    MEAN_SUM,
    PAIRS,
    SUMS,
    WAYS,
    Cargo,
    dilemmas,
)
from scc_companion.game import Rules
from scc_companion.i18n import _, decimal, pgettext
from scc_companion.palette import BLUE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts

# The sums up to this one are worked out already, to show how.
_SHOWN = 3


def exercises(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"expecting/{seed}")
    throws, count = source.randrange(20, 100, 10), source.choice((4, 5, 6, 8, 10))
    total, repeats = source.choice([total for total in WAYS if total > _SHOWN]), source.choice((2, 3, 5, 10))
    how_often = _("How often do you expect the sum {total} in {count} throws?")
    questions = [
        Question(_("Add up the bottom row."), sum(SUMS)),
        Question(_("Divide by 36. This average is the expected value."), MEAN_SUM),
        Question(_("What is the expected value of one die?"), decimal(MEAN_DIE)),
        Question(
            _("What is the expected sum of {count} dice?").format(count=count), _figure(count * MEAN_DIE)
        ),
        Question(
            _("What total do you expect from {count} throws of two dice?").format(count=throws),
            throws * MEAN_SUM,
        ),
        Question(how_often.format(total=total, count=repeats * len(SUMS)), repeats * WAYS[total]),
    ]
    first = _("Two dice can fall in 36 ways. What do they give on average? Fill in the table.")
    second = {
        "both": _("You may roll both dice once more. Compare, then circle your choice."),
        "either": _("You may roll one die or both once more. Compare, then circle your choice."),
        "none": _("Imagine rolling both dice once more. Compare, then circle your choice."),
    }[rules.reroll]
    if rules.reroll == "either":
        # Each of the three choices is the best at least once.
        every = [_one_or_both(rules, pair) for pair in PAIRS if pair[0] < pair[1]]
        chosen = [source.choice([one for one in every if one.best == word]) for word in every[0].options]
        chosen.append(source.choice([one for one in every if one not in chosen]))
        chosen = source.sample(chosen, len(chosen))
    else:
        chosen = [_both_or_none(rules, cargo) for cargo in dilemmas(seed)]
    ticks = decimal(real_turns.TURNS * real_turns.CHANCE)
    last = Question(_("Later: how many does the true chance give?"), ticks)
    return Parts(rules, (first, second), _table_and_hint, questions, chosen, last)


def _table_and_hint(pen: Pen, box: Box, answers: bool) -> list[Box]:
    table, hint, questions = box.rows(29, 9, REST, gap=1.5)
    products_table(pen, table, answers)
    example = _("A 3 comes in 2 ways, 1 + 2 and 2 + 1, and 3 × 2 = 6.")
    pen.text(" ".join([_("Like this:"), example]), hint, 11, colour=BLUE, align="left")
    return [place for column in questions.grid(2, gap=8) for place in column.grid(1, 3)]


def products_table(pen: Pen, box: Box, answers: bool) -> None:
    labels, columns = box.columns(box.w * 0.14, REST, gap=1)
    words = pgettext("of dice", "Sum"), _("Ways"), _("Sum × ways")
    for place, label in zip(labels.grid(1, 3, 0.8), words, strict=True):
        pen.text(label, place, box.h * 0.38, BOLD, align="left")
    for column, (total, ways) in zip(columns.grid(len(WAYS), gap=0.8), WAYS.items(), strict=True):
        head, *places = column.grid(1, 3, 0.8)
        pen.text(str(total), head, head.h * 1.6, BOLD)
        for place, figure in zip(places, (ways, total * ways), strict=True):
            parts.answer_box(pen, place, figure if answers or total <= _SHOWN else None, weight=0.3)


def _figure(value: float) -> str:
    return decimal(value, 0 if value == round(value) else 1)


def _both_or_none(rules: Rules, cargo: Cargo) -> Dilemma:
    keeping = Question(_("Expected if you keep"), sum(cargo))
    return keep_or_roll(rules, cargo, keeping, Question(_("Expected if you roll"), MEAN_SUM))


def _one_or_both(rules: Rules, cargo: Cargo) -> Dilemma:
    worse, better = sorted(cargo, key=rules.rank)
    expected = sum(cargo), better + MEAN_DIE, MEAN_SUM
    options = _("Keep"), pgettext("dice to roll", "One"), pgettext("dice to roll", "Both")
    questions = (
        Question(_("Expected if you roll the {face}").format(face=worse), _figure(expected[1])),
        Question(_("Expected if you roll both"), MEAN_SUM),
    )
    best = min(expected) if rules.low_wins else max(expected)
    return Dilemma(cargo, questions, options, options[expected.index(best)])
