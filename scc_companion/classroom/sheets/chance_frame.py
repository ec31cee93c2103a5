"""The three numbered parts of a chance worksheet, and the kinds of question in them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scc_companion.classroom.odds import CHANCE, MEAN_SUM, TURNS, Cargo, usual_range
from scc_companion.classroom.sheets.worksheet import AnswerRow
from scc_companion.game import ROLLS, Rules
from scc_companion.i18n import _, percent
from scc_companion.palette import BLUE, GREEN, GREY, INK, PALE_GOLD, RED, SAND, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts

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


def keep_or_roll(rules: Rules, cargo: Cargo, *questions: Question) -> Dilemma:
    options = _("Keep"), _("Roll")
    return Dilemma(cargo, questions, options, options[rules.rank(MEAN_SUM) > rules.rank(sum(cargo))])


class Parts(NamedTuple):
    """One sheet. The frame is the same at every level, so that no child sees who has the easier one."""

    rules: Rules
    # Those of parts 1 and 2.
    tasks: tuple[str, str]
    # Draws what part 1 works on, and returns the places of its questions.
    figure: Callable[[Pen, Box, bool], Sequence[Box]]
    questions: Sequence[Question]
    dilemmas: Sequence[Dilemma]
    # Follows the count of ticks in part 3.
    last: Question
    # The figure's answers, where they differ from sheet to sheet.
    figure_key: Sequence[AnswerRow] = ()

    def draw(self, pen: Pen, box: Box, answers: bool) -> None:
        first, second, third = box.rows(REST, 72, 70, gap=3)
        places = self.figure(pen, _section(pen, first, 1, self.tasks[0], BLUE), answers)
        _ask_each(pen, places, self.questions, answers)
        task = _("Low is best!") + f" {self.tasks[1]}" if self.rules.low_wins else self.tasks[1]
        _choices(pen, _section(pen, second, 2, task, SAND), self.dilemmas, answers)
        _real_turns(pen, third, self.last, answers)

    def key(self) -> list[AnswerRow]:
        figures = zip(*(dilemma.questions for dilemma in self.dilemmas), strict=True)
        return [
            *self.figure_key,
            AnswerRow([question.answer for question in self.questions], 1),
            AnswerRow([" + ".join(map(str, dilemma.cargo)) for dilemma in self.dilemmas], 2, heading=True),
            *(AnswerRow([question.answer for question in row]) for row in figures),
            AnswerRow([dilemma.best for dilemma in self.dilemmas]),
            *([] if self.last.answer is None else [AnswerRow([self.last.answer], 3)]),
        ]


def _section(pen: Pen, box: Box, number: int, task: str, colour: str) -> Box:
    heading, body = parts.panel(pen, box, colour).rows(9, REST, gap=2)
    pen.text(task, parts.beside(pen, heading, number, 9, 2.5), 12.5, BOLD, align="left")
    return body


def _ask(pen: Pen, box: Box, question: Question, answers: bool, size: float, width: float) -> None:
    words, place = box.columns(REST, width, gap=_GAP)
    pen.text(question.words, words, size, align="left")
    parts.answer_box(pen, place.middle(place.w, min(10, place.h - 1.2)), question.answer if answers else None)


def _ask_each(pen: Pen, places: Sequence[Box], questions: Sequence[Question], answers: bool) -> None:
    """In one size of type: the largest at which every question fits."""
    room = places[0].columns(REST, _ANSWER_WIDTH, gap=_GAP)[0]
    size = min(pen.measure(question.words, room, 12).size for question in questions)
    for place, question in zip(places, questions, strict=True):
        _ask(pen, place, question, answers, size, _ANSWER_WIDTH)


def _choices(pen: Pen, body: Box, dilemmas: Sequence[Dilemma], answers: bool) -> None:
    for place, dilemma in zip(body.grid(len(dilemmas), gap=3), dilemmas, strict=True):
        pen.rect(place, WHITE, SAND)
        pair, *figures, choice = place.inset(2.5, 2).rows(REST, *[11] * len(dilemma.questions), 11, gap=0.5)
        parts.dice_row(pen, pair.middle(30, pair.h), dilemma.cargo, BLUE)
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


def _real_turns(pen: Pen, box: Box, question: Question, answers: bool) -> None:
    """Every level plays the same turns, so that the class can pool them. Only the key has the true chance."""
    task = _("Play {turns} turns of {rolls} rolls. Tick each turn that finds ship, captain and crew.")
    body = _section(pen, box, 3, task.format(turns=TURNS, rolls=ROLLS), GREEN)
    turns, count, bars, moral = body.rows(13, 11, 17, REST, gap=1)
    for number, place in enumerate(turns.grid(TURNS, gap=0.8), 1):
        label, tick = place.rows(4, REST)
        pen.text(str(number), label, 8.5, colour=GREY)
        parts.answer_box(pen, tick.square(), colour=GREEN, weight=0.3)
    _ask_each(pen, count.grid(2, gap=8), [Question(_("How many ticks did you get?")), question], answers)
    yours, true = bars.grid(1, 2, gap=1.5)
    _bar(pen, yours, _("Colour in your ticks"), 0)
    if answers:
        _bar(pen, true, _("True chance: {percent}").format(percent=percent(CHANCE)), CHANCE)
        pen.text(what_to_expect(), moral, 11.5, BOLD, BLUE, "left")
    else:
        _bar(pen, true, _("Later: colour in the true chance"), 0)
        pen.text(_("Talk it over: were you close? Would 200 turns come closer?"), moral, 12, align="left")


def what_to_expect() -> str:
    least, most, often = usual_range()
    lesson = _("Expect about {mean} ticks: {percent} of children get {least} to {most}.")
    lesson = lesson.format(mean=round(TURNS * CHANCE), percent=percent(often), least=least, most=most)
    return " ".join([lesson, _("More turns usually come closer.")])


def _bar(pen: Pen, box: Box, label: str, share: float) -> None:
    words, bar = box.columns(46, REST, gap=2)
    pen.text(label, words, 11.5, BOLD, align="left")
    pen.rect(bar, WHITE, radius=0)
    if share:
        # A line and not a fill, so that the ink saver keeps it.
        pen.line([bar.inset(2, 0).at(0, 0.5), (bar.x + bar.w * share - 2, bar.cy)], GREEN, 4)
    for cell in bar.grid(TURNS):
        pen.rect(cell, "", INK, radius=0, weight=0.25)
