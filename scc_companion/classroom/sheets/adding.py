"""The adding worksheet: count the pips of a printed roll, add them up, or find a missing die."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement

from scc_companion.classroom.sheets.class_key import AnswerRow
from scc_companion.classroom.sheets.worksheet import Worksheet
from scc_companion.game import DICE, FACES, USUAL_CREW, Crew, Hand, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, PALE_GOLD, RED, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Pen, parts

_ACROSS, _DOWN, _GAP = 3, 5, 2
# The side of a die, and the width of the ring around it.
_DIE, _RING = 9.4, 12
_PAIRS = list(combinations_with_replacement(FACES, 2))

Faces = tuple[int, ...]
# Pictures, each with its sentence.
Steps = list[tuple[str, str]]


def rolls(seed: int, crew: Crew = USUAL_CREW, level: int = 2) -> list[Faces]:
    """Every sum from 2 to 12, a small one first, and no pair of dice twice.

    At level 2, one roll each lacks ship, captain or crew.
    Each level has its own rolls, or one would show another's answers.
    """
    source = random.Random(f"adding/{level}/{seed}")
    by_sum = {sum(pair): pair for pair in source.sample(_PAIRS, len(_PAIRS))}
    cargoes = sorted(by_sum.values(), key=sum)
    thrown = [[*crew, *cargo] for cargo in cargoes]
    first = thrown.pop(source.randrange(3))
    for missing in crew if level == 2 else ():
        # The other two are always there, so the child has to check all three.
        present = [face for face in crew if face != missing]
        thrown.append(
            present + source.choices([face for face in FACES if face != missing], k=DICE - len(present))
        )
    unused = [[*crew, *pair] for pair in _PAIRS if pair not in cargoes]
    thrown += source.sample(unused, _ACROSS * _DOWN - 1 - len(thrown))
    source.shuffle(thrown)
    return [tuple(source.sample(faces, DICE)) for faces in (first, *thrown)]


@dataclass(frozen=True)
class _Rolls:
    """A page of rolls. The three kinds share one frame, so that no child sees who has the easier one."""

    level: int
    steps: Callable[[Rules], Steps]
    exercise: Callable[[Pen, Box, Faces, Crew, bool], None]
    rules: Rules
    seed: int

    def draw(self, pen: Pen, box: Box, answers: bool) -> None:
        top, exercises, last = box.rows(38, REST, 17, gap=_GAP)
        places = exercises.grid(_ACROSS, _DOWN, _GAP)
        words, example = top.columns(REST, places[0].w, gap=_GAP)
        parts.picture_list(pen, parts.panel(pen, words, GREEN), self.steps(self.rules), 12.5)
        label, solved = parts.panel(pen, example, GOLD, 0).inset(0, 1).rows(6.5, REST)
        pen.text(_("Like this:"), label.inset(2, 0), 13, BOLD, align="left")
        ship, captain, crew = self.rules.crew
        self.exercise(pen, solved, (captain, 2, ship, crew, 3), self.rules.crew, True)
        for place, faces in zip(places, rolls(self.seed, self.rules.crew, self.level), strict=True):
            pen.rect(place, "", GREY, radius=3.5, weight=0.35)
            self.exercise(pen, place.inset(1), faces, self.rules.crew, answers)
        cup, task, *sums = parts.panel(pen, last, GOLD).columns(12, REST, 50, 50, gap=5)
        pen.picture("cup", cup)
        pen.text(_("Finished? Roll two dice and write your own sums."), task, 12.5, BOLD, align="left")
        for place in sums:
            parts.written_sum(pen, place)

    def key(self) -> list[AnswerRow]:
        thrown = rolls(self.seed, self.rules.crew, self.level)
        cargoes = (Hand().after(faces, crew=self.rules.crew).cargo for faces in thrown)
        sums = [f"{cargo[0]}+{cargo[1]}={sum(cargo)}" if cargo else "0" for cargo in cargoes]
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
            parts.die_space(pen, place.square(_DIE), BLUE)
        else:
            parts.die(pen, place.square(_DIE), face)
    for index in Hand().boarding(faces, crew) if circled else ():
        pen.circle(places[index].middle(_RING, _RING), "", GREEN, 0.5)
    return places


def _counting_steps(rules: Rules) -> Steps:
    return [
        ("ship", _("Ship, captain and crew have a ring. They do not count.")),
        ("treasure", _("Count the dots on the other two dice. Colour one coin for each dot.")),
        ("hand", _("Write the last number in the box.")),
    ]


def _counting(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 15)
    _roll(pen, roll, faces, crew, circled=True)
    total = sum(Hand().after(faces, crew=crew).cargo) if solved else 0
    coins, place = answer.inset(0.8).columns(REST, 13, gap=1.5)
    for number, coin in enumerate(coins.grid(max(FACES), 2, 0.5), 1):
        parts.coin(pen, coin, number, PALE_GOLD if number <= total else WHITE)
        if number <= total:  # The ink saver prints no fill.
            pen.circle(coin.inset(0.3), "", BLUE, 0.8)
    parts.answer_box(pen, place.middle(13, 11), total or None, weight=0.8)


def _adding_steps(rules: Rules) -> Steps:
    return [
        _circle_step(rules),
        ("treasure", say.cargo_line(rules)),
        ("sunk", _("Is one missing? Stop there, circle the sunk sailor and write 0.")),
    ]


def _adding(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 15)
    _roll(pen, roll, faces, crew, circled=solved)
    boxes, sunk = answer.inset(0.8).columns(REST, 11, gap=1)
    cargo = Hand().after(faces, crew=crew).cargo if solved else ()
    total = parts.written_sum(pen, boxes, cargo)
    pen.picture("sunk", sunk.square(10))
    if solved and not cargo:
        pen.text("0", total, total.h * 1.7, BOLD, BLUE)
        pen.circle(sunk.middle(_RING, _RING), "", RED, 0.7)


def _missing_steps(rules: Rules) -> Steps:
    return [
        _circle_step(rules),
        ("treasure", _("The other two dice make the number by the chest.")),
        ("cup", _("One is still in the cup! Draw its dots and fill in the sum.")),
    ]


def _missing(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 15)
    loose = [index for index in range(DICE) if index not in Hand().boarding(faces, crew)]
    # Either addend may be the missing one. The roll's order is random, and so then is this choice.
    hidden = loose[faces.index(crew[0]) > faces.index(crew[-1])]
    places = _roll(pen, roll, faces, crew, solved, hidden)
    if solved:
        parts.pips(pen, places[hidden].square(_DIE), faces[hidden], BLUE)
    boxes, chest = answer.inset(0.8).columns(REST, 11, gap=1)
    cargo = [faces[index] for index in loose]
    total = parts.written_sum(pen, boxes, cargo if solved else ())
    if not solved:
        pen.text(str(sum(cargo)), total, total.h * 1.7, BOLD)
    pen.picture("treasure", chest.square(10))


SHEET = Worksheet(
    lambda rules: say.worded(rules, _("Add up the treasure"), _("Add up the cargo")),
    {
        1: partial(_Rolls, 1, _counting_steps, _counting),
        2: partial(_Rolls, 2, _adding_steps, _adding),
        3: partial(_Rolls, 3, _missing_steps, _missing),
    },
).sheet("adding", lambda: (_("Adding worksheet"), _("Circle and add, for ages 5 to 7.")))
