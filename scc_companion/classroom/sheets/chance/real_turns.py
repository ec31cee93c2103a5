"""Part 3 of the chance worksheet. Every level plays the same turns, so that the class can pool them."""

import math

from scc_companion.classroom.pooling import WORKSHEET_TURNS
from scc_companion.classroom.sheets.chance import frame
from scc_companion.classroom.sheets.chance.frame import Question
from scc_companion.coach.solver.odds import crew_chance
from scc_companion.game import ROLLS
from scc_companion.i18n import _, percent
from scc_companion.palette import BLUE, GREEN, GREY, INK, WHITE
from scc_companion.sheets.drawing import dice
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen

TURNS = WORKSHEET_TURNS


def usual_range(chance: float) -> tuple[int, int, float]:
    """The counts within two standard deviations of the mean over ``TURNS``, and how often they come up."""
    mean, margin = TURNS * chance, 2 * math.sqrt(TURNS * chance * (1 - chance))
    counts = range(math.ceil(mean - margin), math.floor(mean + margin) + 1)
    share = sum(math.comb(TURNS, count) * chance**count * (1 - chance) ** (TURNS - count) for count in counts)
    return counts[0], counts[-1], share


def what_to_expect() -> str:
    chance = crew_chance(0, ROLLS)
    least, most, often = usual_range(chance)
    lesson = _("Expect about {mean} ticks: {percent} of children get {least} to {most}.")
    lesson = lesson.format(mean=round(TURNS * chance), percent=percent(often), least=least, most=most)
    return " ".join([lesson, _("More turns usually come closer.")])


def draw(pen: Pen, box: Box, question: Question, answers: bool) -> None:
    """``question`` follows the count of ticks."""
    task = _("Play {turns} turns of {rolls} rolls. Tick each turn that finds ship, captain and crew.")
    body = frame.section(pen, box, 3, task.format(turns=TURNS, rolls=ROLLS), GREEN)
    turns, count, bars, moral = body.rows(13, 11, 17, REST, gap=1)
    for number, place in enumerate(turns.grid(TURNS, gap=0.8), 1):
        label, tick = place.rows(4, REST)
        pen.text(str(number), label, 8.5, colour=GREY)
        dice.answer_box(pen, tick.square(), colour=GREEN, weight=0.3)
    frame.ask_each(pen, count.grid(2, gap=8), [Question(_("How many ticks did you get?")), question], answers)
    chance = crew_chance(0, ROLLS)
    yours, true = bars.grid(1, 2, gap=1.5)
    _bar(pen, yours, _("Colour in your ticks"), 0)
    _bar(pen, true, _("True chance: {percent}").format(percent=percent(chance)), chance)
    if answers:
        pen.text(what_to_expect(), moral, 11.5, BOLD, BLUE, "left")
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
