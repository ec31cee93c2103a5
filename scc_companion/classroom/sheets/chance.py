"""The chance worksheet: tally throws, count the ways, or find expected values, and play real turns."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from scc_companion.classroom import odds
from scc_companion.classroom.odds import CHANCE, MEAN_SUM, PAIRS, TURNS, WAYS, Cargo
from scc_companion.classroom.sheets.worksheet import AnswerRow, Exercises, worksheet, worksheet_pages
from scc_companion.game import FACES, ROLLS, Rules
from scc_companion.i18n import _, decimal, percent, pgettext
from scc_companion.palette import BLUE, GREEN, GREY, INK, PALE_GOLD, RED, SAND, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts

_ANSWER_WIDTH, _GAP = 15, 1.5
_ACROSS, _DOWN = 6, 3
# Marks are bundled in fives, and a box has room for one bundle.
_BUNDLE = 5
# The sums up to this one are worked out already, to show how.
_SHOWN = 3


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


def _keep_or_roll(rules: Rules, cargo: Cargo, *questions: Question) -> Dilemma:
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

    def _draw(self, pen: Pen, box: Box, answers: bool) -> None:
        first, second, third = box.rows(REST, 72, 70, gap=3)
        places = self.figure(pen, _section(pen, first, 1, self.tasks[0], BLUE), answers)
        _ask_each(pen, places, self.questions, answers)
        task = _("Low is best!") + f" {self.tasks[1]}" if self.rules.low_wins else self.tasks[1]
        _choices(pen, _section(pen, second, 2, task, SAND), self.dilemmas, answers)
        _real_turns(pen, third, self.last, answers)

    def exercises(self) -> Exercises:
        figures = zip(*(dilemma.questions for dilemma in self.dilemmas), strict=True)
        key = [
            *self.figure_key,
            AnswerRow([question.answer for question in self.questions], 1),
            AnswerRow([" + ".join(map(str, dilemma.cargo)) for dilemma in self.dilemmas], 2, heading=True),
            *(AnswerRow([question.answer for question in row]) for row in figures),
            AnswerRow([dilemma.best for dilemma in self.dilemmas]),
        ]
        last = [] if self.last.answer is None else [AnswerRow([self.last.answer], 3)]
        return Exercises(self._draw, [*key, *last])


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
        pen.text(_what_to_expect(), moral, 11.5, BOLD, BLUE, "left")
    else:
        _bar(pen, true, _("Later: colour in the true chance"), 0)
        pen.text(_("Talk it over: were you close? Would 200 turns come closer?"), moral, 12, align="left")


def _what_to_expect() -> str:
    least, most, often = odds.usual_range()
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


def _tallying(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"tallying/{seed}")
    throws = source.choices(PAIRS, k=_ACROSS * _DOWN)
    while not _teaches(throws, odds.dilemmas(seed)):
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
    choices = _by_counting(rules, seed, sums, _("Marks for larger sums"), _("Marks for smaller sums"))
    sank = Question(_("How many turns sank?"))
    tally = [AnswerRow(list(WAYS), 1, heading=True), AnswerRow([sums.count(total) for total in WAYS])]
    return Parts(rules, tasks, partial(_throws_and_tally, throws), questions, choices, sank, tally)


def _throws_and_tally(throws: list[Cargo], pen: Pen, box: Box, answers: bool) -> list[Box]:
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
        bundle = place.inset(2.5, 3)
        strokes = [[one.at(0.5, 0), one.at(0.5, 1)] for one in bundle.grid(_BUNDLE - 1)]
        for stroke in [*strokes, [bundle.at(0, 0.8), bundle.at(1, 0.2)]][: marks[total]]:
            pen.line(stroke, BLUE, 0.6)
    return questions.grid(2, gap=8)


def _teaches(throws: list[Cargo], cargoes: list[Cargo]) -> bool:
    """Whether one sum leads, its marks fit their box, and the tally gives the advice of the true odds."""
    sums = [sum(pair) for pair in throws]
    (_leader, most), (_second, next_most) = Counter(sums).most_common(2)
    return next_most < most <= _BUNDLE and all(
        (more - less) * (MEAN_SUM - sum(cargo)) > 0
        for cargo in cargoes
        for more, less in [odds.ways_above_and_below(sum(cargo), sums)]
    )


def _by_counting(rules: Rules, seed: int, sums: list[int], *asked: str) -> list[Dilemma]:
    """Choices that are made by how many of ``sums`` are larger, and how many smaller."""
    counts = {cargo: odds.ways_above_and_below(sum(cargo), sums) for cargo in odds.dilemmas(seed)}
    return [_keep_or_roll(rules, cargo, *map(Question, asked, both)) for cargo, both in counts.items()]


def _counting_ways(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"questions/{seed}")
    exactly, least = source.choice((3, 4, 5, 6, 8, 9)), source.choice((8, 9, 10, 11))
    at_least = odds.ways_above_and_below(least - 1)[0]
    questions = [
        Question(_("Which sum comes up most often?"), odds.COMMONEST),
        Question(_("In how many ways does it come up?"), WAYS[odds.COMMONEST]),
        Question(_("How many ways make exactly {total}?").format(total=exactly), WAYS[exactly]),
        Question(_("How many ways make {total} or more?").format(total=least), at_least),
        Question(_("What is the average of all 36 sums?"), MEAN_SUM),
    ]
    if rules.reroll == "none":
        task = _("Imagine rolling both dice once more. Count in your table, then circle your choice.")
    else:
        task = _("You may roll both dice once more. Count in your table, then circle your choice.")
    tasks = _("Two dice can fall in 36 ways. Fill in every sum."), task
    share = Question(_("Multiply by {factor} for your percentage:").format(factor=100 // TURNS))
    choices = _by_counting(rules, seed, odds.ALL_SUMS, _("Ways to get more"), _("Ways to get less"))
    return Parts(rules, tasks, _table_beside_questions, questions, choices, share)


def _table_beside_questions(pen: Pen, box: Box, answers: bool) -> list[Box]:
    table, questions = box.columns(box.h * 1.1, REST, gap=7)
    _sums_table(pen, table, answers)
    return questions.grid(1, 5)


def _sums_table(pen: Pen, box: Box, answers: bool) -> None:
    heads = (0, *FACES)
    for cell, (down, across) in zip(box.grid(7, 7, box.h * 0.01), product(heads, repeat=2), strict=True):
        if down and across:
            # One is done already, to show how.
            shown = answers or (down, across) == (1, 2)
            parts.answer_box(pen, cell, down + across if shown else None, weight=0.3)
        elif down or across:
            parts.die(pen, cell.inset(0.5), down or across, BLUE)
        else:
            pen.text("+", cell, 20, BOLD, BLUE)


def _expecting(rules: Rules, seed: int) -> Parts:
    source = random.Random(f"expecting/{seed}")
    throws, count = source.randrange(20, 100, 10), source.choice((4, 5, 6, 8, 10))
    total, repeats = source.choice([total for total in WAYS if total > _SHOWN]), source.choice((2, 3, 5, 10))
    of_dice = _("What is the expected sum of {count} dice?").format(count=count)
    of_throws = _("What total do you expect from {count} throws of two dice?").format(count=throws)
    how_often = _("How often do you expect the sum {total} in {count} throws?")
    questions = [
        Question(_("Add up the bottom row."), sum(odds.ALL_SUMS)),
        Question(_("Divide by 36. This average is the expected value."), MEAN_SUM),
        Question(_("What is the expected value of one die?"), decimal(odds.MEAN_DIE)),
        Question(of_dice, _figure(count * odds.MEAN_DIE)),
        Question(of_throws, throws * MEAN_SUM),
        Question(how_often.format(total=total, count=repeats * len(PAIRS)), repeats * WAYS[total]),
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
        keep, roll = _("Expected if you keep"), Question(_("Expected if you roll"), MEAN_SUM)
        chosen = [_keep_or_roll(rules, one, Question(keep, sum(one)), roll) for one in odds.dilemmas(seed)]
    ticks = decimal(TURNS * CHANCE)
    last = Question(_("Later: how many does the true chance give?"), ticks)
    return Parts(rules, (first, second), _table_and_hint, questions, chosen, last)


def _table_and_hint(pen: Pen, box: Box, answers: bool) -> list[Box]:
    table, hint, questions = box.rows(29, 9, REST, gap=1.5)
    _products_table(pen, table, answers)
    example = _("A 3 comes in 2 ways, 1 + 2 and 2 + 1, and 3 × 2 = 6.")
    pen.text(" ".join([_("Like this:"), example]), hint, 11, colour=BLUE, align="left")
    return [place for column in questions.grid(2, gap=8) for place in column.grid(1, 3)]


def _products_table(pen: Pen, box: Box, answers: bool) -> None:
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


def _one_or_both(rules: Rules, cargo: Cargo) -> Dilemma:
    worse, better = sorted(cargo, key=rules.rank)
    expected = sum(cargo), better + odds.MEAN_DIE, MEAN_SUM
    options = _("Keep"), pgettext("dice to roll", "One"), pgettext("dice to roll", "Both")
    questions = (
        Question(_("Expected if you roll the {face}").format(face=worse), _figure(expected[1])),
        Question(_("Expected if you roll both"), MEAN_SUM),
    )
    best = min(expected) if rules.low_wins else max(expected)
    return Dilemma(cargo, questions, options, options[expected.index(best)])


def _shared_answers(pen: Pen, box: Box) -> None:
    room = parts.panel(pen, box, BLUE, padding=2)
    sums, others = room.columns(room.h * 1.1, REST, gap=6)
    _sums_table(pen, sums, answers=True)
    products, turns = others.rows(24, REST, gap=2)
    _products_table(pen, products, answers=True)
    pen.text(_what_to_expect(), turns, 11, align="left")


def _exercises(rules: Rules, level: int, seed: int) -> Exercises:
    return (_tallying, _counting_ways, _expecting)[level - 1](rules, seed).exercises()


SHEET = worksheet(
    "chance",
    lambda: (_("Chance worksheet"), _("Work out the odds, for ages 9 to 12.")),
    lambda request: worksheet_pages(request, _("What are the chances?"), _exercises, _shared_answers),
)
