"""The adding worksheet: count the pips of a printed roll, add them up, or find a missing die."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from scc_companion.classroom.sheets.class_key import AnswerRow
from scc_companion.classroom.sheets.worksheet import Worksheet
from scc_companion.game import DICE, FACES, USUAL_CREW, Crew, Hand, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, PALE_GOLD, RED, WHITE
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Sheet

_ACROSS, _DOWN = 2, 4
# One sum comes from each, so that no sheet is all easy or all hard.
_BANDS = (2, 3, 4), (5, 6), (7, 8), (9, 10), (11, 12)
_SUMS = range(2 * min(FACES), 2 * max(FACES) + 1)

Faces = tuple[int, ...]
# Pictures, each with its sentence.
Steps = list[tuple[str, str]]


def rolls(seed: int, crew: Crew = USUAL_CREW) -> list[Faces]:
    """Different sums, beginning with the easiest, and one roll each that lacks ship, captain or crew."""
    source = random.Random(f"adding/{seed}")
    pairs = list(combinations_with_replacement(FACES, 2))
    first, *others = [
        [*crew, *source.choice([pair for pair in pairs if sum(pair) in band])] for band in _BANDS
    ]
    for missing in crew:
        # The other two are always there, so the child has to check all three.
        present = [face for face in crew if face != missing]
        others.append(
            present + source.choices([face for face in FACES if face != missing], k=DICE - len(present))
        )
    source.shuffle(others)
    return [tuple(source.sample(faces, DICE)) for faces in (first, *others)]


def crewed_rolls(seed: int, crew: Crew) -> list[Faces]:
    """Rolls that all have ship, captain and crew, and different sums, of which a small one comes first."""
    source = random.Random(f"crewed/{seed}")
    totals = source.sample(_SUMS, _ACROSS * _DOWN)
    totals.insert(0, totals.pop(totals.index(source.choice(sorted(totals)[:2]))))
    cargoes = [
        source.choice([(die, total - die) for die in FACES if total - die in FACES]) for total in totals
    ]
    return [tuple(source.sample([*crew, *cargo], DICE)) for cargo in cargoes]


@dataclass(frozen=True)
class _Rolls:
    """A page of rolls. The three kinds share one frame, so that no child sees who has the easier one."""

    rules: Rules
    thrown: Sequence[Faces]
    steps: Callable[[Rules], Steps]
    exercise: Callable[[Pen, Box, Faces, Crew, bool], None]

    def draw(self, pen: Pen, box: Box, answers: bool) -> None:
        top, exercises = box.rows(50, REST, gap=3)
        words, example = top.grid(2, gap=3)
        parts.render_page_list(pen, parts.panel(pen, words, GREEN), self.steps(self.rules), 12.5)
        label, solved = parts.panel(pen, example, GOLD).rows(6, REST)
        pen.text(_("Like this:"), label, 13, BOLD, align="left")
        ship, captain, crew = self.rules.crew
        self.exercise(pen, solved, (captain, 2, ship, crew, 3), self.rules.crew, True)
        for place, faces in zip(exercises.grid(_ACROSS, _DOWN, 3), self.thrown, strict=True):
            pen.rect(place, None, GREY, radius=3.5, weight=0.35)
            self.exercise(pen, place.inset(3.5, 2), faces, self.rules.crew, answers)

    def key(self) -> list[AnswerRow]:
        cargoes = (Hand().after(faces, crew=self.rules.crew).cargo for faces in self.thrown)
        sums = [f"{cargo[0]} + {cargo[1]} = {sum(cargo)}" if cargo else "0" for cargo in cargoes]
        return [AnswerRow(sums[start : start + _ACROSS]) for start in range(0, len(sums), _ACROSS)]


def _circle_step(rules: Rules) -> tuple[str, str]:
    order = _("Circle the ship ({ship}), then the captain ({captain}), then the crew ({crew}).")
    return "ship", say.with_faces(order, rules.crew)


def _roll(
    pen: Pen, box: Box, faces: Faces, crew: Crew, circled: bool, hidden: int | None = None
) -> list[Box]:
    """Draws five dice, with an empty place for the ``hidden`` one. Returns the places of the five."""
    places = box.grid(DICE)
    for index, (place, face) in enumerate(zip(places, faces, strict=True)):
        if index == hidden:
            dice.die_space(pen, place.square(12), BLUE)
        else:
            dice.die(pen, place.square(12), face)
    for index in Hand().boarding(faces, crew) if circled else ():
        pen.circle(places[index].middle(16.6, 16.6), None, GREEN, 0.7)
    return places


def _counting_steps(rules: Rules) -> Steps:
    return [
        ("ship", _("Ship, captain and crew have a ring. They do not count.")),
        ("treasure", _("Count the dots on the other two dice. Colour one coin for each dot.")),
        ("hand", _("Write the last number in the box.")),
    ]


def _counting(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 19)
    _roll(pen, roll, faces, crew, circled=True)
    total = sum(Hand().after(faces, crew=crew).cargo) if solved else 0
    coins, place = answer.columns(REST, 17, gap=3)
    for number, coin in enumerate(coins.grid(max(FACES), 2, 0.8), 1):
        parts.coin(pen, coin, number, PALE_GOLD if number <= total else WHITE)
        if number <= total:  # The ink saver prints no fill.
            pen.circle(coin.inset(0.3), None, BLUE, 1.1)
    dice.answer_box(pen, place.middle(17, 13), total or None, weight=0.8)


def _adding_steps(rules: Rules) -> Steps:
    return [
        _circle_step(rules),
        ("treasure", say.cargo_line(rules)),
        ("sunk", _("Is one missing? Stop there, circle the sunk sailor and write 0.")),
    ]


def _adding(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 17)
    _roll(pen, roll, faces, crew, circled=solved)
    boxes, sunk = answer.columns(REST, 17, gap=3)
    cargo = Hand().after(faces, crew=crew).cargo if solved else ()
    total = dice.written_sum(pen, boxes.middle(boxes.w, 13), cargo)
    pen.picture("sunk", sunk.square(13.5))
    if solved and not cargo:
        pen.text("0", total, total.h * 1.7, BOLD, BLUE)
        pen.circle(sunk.middle(17.5, 17.5), None, RED, 0.7)


def _missing_steps(rules: Rules) -> Steps:
    return [
        _circle_step(rules),
        ("treasure", _("The other two dice make the number by the chest.")),
        ("cup", _("One is still in the cup! Draw its dots and fill in the sum.")),
    ]


def _missing(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 17)
    loose = [index for index in range(DICE) if index not in Hand().boarding(faces, crew)]
    # Either addend may be the missing one. The roll's order is random, and so then is this choice.
    hidden = loose[faces.index(crew[0]) > faces.index(crew[-1])]
    places = _roll(pen, roll, faces, crew, solved, hidden)
    if solved:
        dice.pips(pen, places[hidden].square(12), faces[hidden], BLUE)
    boxes, chest = answer.columns(REST, 17, gap=3)
    cargo = [faces[index] for index in loose]
    total = dice.written_sum(pen, boxes.middle(boxes.w, 13), cargo if solved else ())
    if not solved:
        pen.text(str(sum(cargo)), total, total.h * 1.7, BOLD)
    pen.picture("treasure", chest.square(13.5))


WORKSHEET = Worksheet(
    lambda rules: say.worded(rules, _("Add up the treasure"), _("Add up the cargo")),
    {
        1: lambda rules, seed: _Rolls(rules, crewed_rolls(seed, rules.crew), _counting_steps, _counting),
        2: lambda rules, seed: _Rolls(rules, rolls(seed, rules.crew), _adding_steps, _adding),
        3: lambda rules, seed: _Rolls(rules, crewed_rolls(seed, rules.crew), _missing_steps, _missing),
    },
)
SHEET = Sheet(
    "adding",
    "learn",
    lambda: (_("Adding worksheet"), _("Circle and add, for ages 5 to 7.")),
    WORKSHEET.pages,
    {"rules", "players", "own_sheets", "level", "seed", "answers"},
)
