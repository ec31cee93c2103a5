"""The chance worksheet: the sums of two dice, keep or roll, and real turns beside the true odds."""

import math
import random
from functools import partial
from itertools import product

from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import FACES, ROLLS, Rules
from scc_companion.i18n import _, percent
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, PALE_GOLD, RED, SAND, WHITE
from scc_companion.sheets import worksheet
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request

TURNS = 20
_PAIRS = list(product(FACES, repeat=2))
_SUMS = [sum(pair) for pair in _PAIRS]

Cargo = tuple[int, ...]


def pages(request: Request) -> list[Page]:
    return worksheet.pages(_("What are the chances?"), request, partial(_draw, request.rules, request.seed))


def ways_above_and_below(total: int) -> tuple[int, int]:
    """How many of the 36 throws give more than ``total``, and how many give less."""
    return sum(other > total for other in _SUMS), sum(other < total for other in _SUMS)


def dilemmas(seed: int) -> list[Cargo]:
    """Two cargoes to keep and two to roll again: a clear and a closer case of each, and never a 7."""
    source = random.Random(f"dilemmas/{seed}")
    odds = {total: ways_above_and_below(total) for total in sorted(set(_SUMS))}
    low = [total for total, (more, less) in odds.items() if more > less > 0]
    high = [total for total, (more, less) in odds.items() if less > more > 0]
    totals = [source.choice(half) for side in (low, high) for half in (side[:2], side[2:])]
    source.shuffle(totals)
    return [source.choice([pair for pair in _PAIRS if sum(pair) == total]) for total in totals]


def usual_range(chance: float) -> tuple[int, int, float]:
    """The counts within two standard deviations of the mean over ``TURNS``, and how often they come up."""
    mean, margin = TURNS * chance, 2 * math.sqrt(TURNS * chance * (1 - chance))
    counts = range(math.ceil(mean - margin), math.floor(mean + margin) + 1)
    share = sum(math.comb(TURNS, count) * chance**count * (1 - chance) ** (TURNS - count) for count in counts)
    return counts[0], counts[-1], share


def _draw(rules: Rules, seed: int, pen: Pen, box: Box, answers: bool) -> None:
    sums, choices, tally = box.rows(REST, 72, 70, gap=3)
    _sums(
        pen,
        _section(pen, sums, 1, _("Two dice can fall in 36 ways. Fill in every sum."), BLUE),
        seed,
        answers,
    )
    for place, cargo in zip(
        _section(pen, choices, 2, _choice_task(rules), SAND).grid(4, gap=3), dilemmas(seed), strict=True
    ):
        _dilemma(pen, place, rules, cargo, answers)
    task = _("Play {turns} turns of {rolls} rolls. Tick each turn that finds ship, captain and crew.")
    _tally(pen, _section(pen, tally, 3, task.format(turns=TURNS, rolls=ROLLS), GREEN), answers)


def _choice_task(rules: Rules) -> str:
    if rules.reroll == "none":
        task = _("Imagine rolling both dice once more. Count in your table, then circle your choice.")
    else:
        task = _("You may roll both dice once more. Count in your table, then circle your choice.")
    return _("Low is best!") + f" {task}" if rules.best_cargo == "low" else task


def _section(pen: Pen, box: Box, number: int, task: str, colour: str) -> Box:
    heading, body = parts.panel(pen, box, colour).rows(9, REST, gap=2)
    badge, words = heading.columns(9, REST, gap=2.5)
    parts.coin(pen, badge, number, GOLD)
    pen.text(task, words, 12.5, BOLD, align="left")
    return body


def _sums(pen: Pen, box: Box, seed: int, answers: bool) -> None:
    table, questions = box.columns(box.h * 1.1, REST, gap=7)
    heads = (0, *FACES)
    for cell, (down, across) in zip(table.grid(7, 7, 0.8), product(heads, repeat=2), strict=True):
        if down and across:
            # One is done already, to show how.
            dice.answer_box(
                pen, cell, down + across if answers or (down, across) == (1, 2) else None, weight=0.3
            )
        elif down or across:
            dice.die(pen, cell.inset(0.5), down or across, BLUE)
        else:
            pen.text("+", cell, 20, BOLD, BLUE)
    source = random.Random(f"questions/{seed}")
    commonest = max(_SUMS, key=_SUMS.count)
    exactly, least = source.choice((3, 4, 5, 6, 8, 9)), source.choice((8, 9, 10, 11))
    asked = [
        (_("Which sum comes up most often?"), commonest),
        (_("In how many ways does it come up?"), _SUMS.count(commonest)),
        (_("How many ways make exactly {total}?").format(total=exactly), _SUMS.count(exactly)),
        (_("How many ways make {total} or more?").format(total=least), ways_above_and_below(least - 1)[0]),
        (_("What is the average of all 36 sums?"), round(sum(_SUMS) / len(_SUMS))),
    ]
    for row, (question, answer) in zip(questions.grid(1, len(asked)), asked, strict=True):
        _question(pen, row, question, answer if answers else None)


def _question(pen: Pen, box: Box, question: str, answer: object, size: float = 12, width: float = 15) -> None:
    words, place = box.columns(REST, width, gap=1.5)
    pen.text(question, words, size, align="left")
    dice.answer_box(pen, place.middle(place.w, min(10, place.h - 1.2)), answer)


def _dilemma(pen: Pen, box: Box, rules: Rules, cargo: Cargo, answers: bool) -> None:
    pen.rect(box, WHITE, SAND)
    pair, better, worse, choice = box.inset(2.5, 2).rows(REST, 11, 11, 11, gap=0.5)
    dice.dice_row(pen, pair.middle(30, pair.h), cargo, BLUE)
    more, less = ways_above_and_below(sum(cargo))
    _question(pen, better, _("Ways to get more"), more if answers else None, 10.5, 12)
    _question(pen, worse, _("Ways to get less"), less if answers else None, 10.5, 12)
    gain = sum(rules.rank(total) - rules.rank(sum(cargo)) for total in _SUMS)
    options = (_("Keep"), gain < 0), (_("Roll"), gain > 0)
    for place, (word, best) in zip(choice.inset(0, 1.2).grid(2, gap=1), options, strict=True):
        if answers and best:
            pen.rect(place, PALE_GOLD, RED, radius=place.h, weight=0.7)
        pen.text(word, place.inset(1.5, 0.5), 13, BOLD)


def _tally(pen: Pen, box: Box, answers: bool) -> None:
    turns, count, bars, moral = box.rows(13, 11, 17, REST, gap=1)
    for number, place in enumerate(turns.grid(TURNS, gap=0.8), 1):
        label, tick = place.rows(4, REST)
        pen.text(str(number), label, 8.5, colour=GREY)
        dice.answer_box(pen, tick.square(), colour=GREEN, weight=0.3)
    ticks, share = count.grid(2, gap=8)
    _question(pen, ticks, _("How many ticks did you get?"), None)
    _question(pen, share, _("Multiply by {factor} for your percentage:").format(factor=100 // TURNS), None)
    chance = crew_chance(0, ROLLS)
    yours, true = bars.grid(1, 2, gap=1.5)
    _bar(pen, yours, _("Colour in your ticks"), 0)
    _bar(pen, true, _("True chance: {percent}").format(percent=percent(chance)), chance)
    if answers:
        least, most, often = usual_range(chance)
        lesson = _("Expect about {mean} ticks: {percent} of children get {least} to {most}.")
        lesson = lesson.format(mean=round(TURNS * chance), percent=percent(often), least=least, most=most)
        pen.text(" ".join([lesson, _("More turns usually come closer.")]), moral, 11.5, BOLD, BLUE, "left")
    else:
        pen.text(_("Talk it over: were you close? Would 200 turns come closer?"), moral, 12, align="left")


def _bar(pen: Pen, box: Box, label: str, share: float) -> None:
    words, bar = box.columns(46, REST, gap=2)
    pen.text(label, words, 11.5, BOLD, align="left")
    pen.rect(bar, WHITE, radius=0)
    if share:
        # A line and not a fill, so that the ink saver keeps it.
        pen.line([bar.inset(2, 0).at(0, 0.5), (bar.x + bar.w * share - 2, bar.cy)], GREEN, 4)
    for cell in bar.grid(TURNS):
        pen.rect(cell, None, INK, radius=0, weight=0.25)
