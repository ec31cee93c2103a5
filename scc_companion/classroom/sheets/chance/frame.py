"""The three numbered parts of a chance worksheet, and the kinds of question in them."""

from collections.abc import Sequence
from typing import NamedTuple

from scc_companion.classroom.sheets.chance.two_dice import Cargo
from scc_companion.classroom.sheets.class_key import AnswerRow
from scc_companion.game import Rules
from scc_companion.i18n import _
from scc_companion.palette import BLUE, GOLD, PALE_GOLD, RED, SAND, WHITE
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen

_ANSWER_WIDTH, _GAP = 15, 1.5


class Question(NamedTuple):
    words: str
    # None where it depends on the child's own dice.
    answer: object = None


class Dilemma(NamedTuple):
    """Two dice, the figures to work out for them, and a choice to circle."""

    cargo: Cargo
    questions: Sequence[Question]
    options: Sequence[str]
    best: str


def thirds(box: Box) -> list[Box]:
    """The same at every level, so that no child sees who has the easier sheet."""
    return box.rows(REST, 72, 70, gap=3)


def section(pen: Pen, box: Box, number: int, task: str, colour: str) -> Box:
    heading, body = parts.panel(pen, box, colour).rows(9, REST, gap=2)
    badge, words = heading.columns(9, REST, gap=2.5)
    parts.coin(pen, badge, number, GOLD)
    pen.text(task, words, 12.5, BOLD, align="left")
    return body


def _ask(pen: Pen, box: Box, question: Question, answers: bool, size: float, width: float) -> None:
    words, place = box.columns(REST, width, gap=_GAP)
    pen.text(question.words, words, size, align="left")
    dice.answer_box(pen, place.middle(place.w, min(10, place.h - 1.2)), question.answer if answers else None)


def ask_each(pen: Pen, places: Sequence[Box], questions: Sequence[Question], answers: bool) -> None:
    """In one size of type: the largest at which every question fits."""
    room = places[0].columns(REST, _ANSWER_WIDTH, gap=_GAP)[0]
    size = min(pen.measure(question.words, room, 12).size for question in questions)
    for place, question in zip(places, questions, strict=True):
        _ask(pen, place, question, answers, size, _ANSWER_WIDTH)


def choices(pen: Pen, box: Box, rules: Rules, task: str, dilemmas: Sequence[Dilemma], answers: bool) -> None:
    """Part 2 of every level."""
    body = section(pen, box, 2, _("Low is best!") + f" {task}" if rules.low_wins else task, SAND)
    for place, dilemma in zip(body.grid(len(dilemmas), gap=3), dilemmas, strict=True):
        pen.rect(place, WHITE, SAND)
        pair, *figures, choice = place.inset(2.5, 2).rows(REST, *[11] * len(dilemma.questions), 11, gap=0.5)
        dice.dice_row(pen, pair.middle(30, pair.h), dilemma.cargo, BLUE)
        for row, question in zip(figures, dilemma.questions, strict=True):
            _ask(pen, row, question, answers, 10.5, 12)
        # Each word has room by its length.
        room, letters = choice.inset(-1, 1.2), [len(word) + 3 for word in dilemma.options]
        options = room.columns(*(room.w * count / sum(letters) for count in letters))
        size = 13 if len(options) == 2 else 10
        for option, word in zip(options, dilemma.options, strict=True):
            if answers and word == dilemma.best:
                pen.rect(option, PALE_GOLD, RED, radius=option.h, weight=0.7)
            pen.text(word, option.inset(option.w * 0.04, 0.5), size, BOLD)


def choices_key(dilemmas: Sequence[Dilemma]) -> list[AnswerRow]:
    figures = zip(*(dilemma.questions for dilemma in dilemmas), strict=True)
    return [
        AnswerRow([" + ".join(map(str, dilemma.cargo)) for dilemma in dilemmas], 2, heading=True),
        *(AnswerRow([question.answer for question in row]) for row in figures),
        AnswerRow([dilemma.best for dilemma in dilemmas]),
    ]
