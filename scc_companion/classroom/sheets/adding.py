"""The adding worksheet: count the pips of a printed roll, add them up, or find a missing die."""

import random
from functools import partial
from itertools import combinations_with_replacement

from scc_companion.classroom.sheets.worksheet import AnswerRow, Exercises, worksheet, worksheet_pages
from scc_companion.game import DICE, FACES, USUAL_CREW, Crew, Hand, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, PALE_GOLD, RED, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request

_ACROSS, _DOWN, _GAP = 3, 5, 2
# The side of a die, and the width of the ring around it.
_DIE, _RING = 9.4, 12
_PAIRS = list(combinations_with_replacement(FACES, 2))

Faces = tuple[int, ...]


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
        others = [face for face in FACES if face != missing]
        thrown.append(present + source.choices(others, k=DICE - len(present)))
    unused = [[*crew, *pair] for pair in _PAIRS if pair not in cargoes]
    thrown += source.sample(unused, _ACROSS * _DOWN - 1 - len(thrown))
    source.shuffle(thrown)
    return [tuple(source.sample(faces, DICE)) for faces in (first, *thrown)]


def pages(request: Request) -> list[Page]:
    title = say.worded(request.rules, _("Add up the treasure"), _("Add up the cargo"))
    return worksheet_pages(request, title, _exercises, None)


def _exercises(rules: Rules, level: int, seed: int) -> Exercises:
    thrown = rolls(seed, rules.crew, level)
    cargoes = (Hand().after(faces, crew=rules.crew).cargo for faces in thrown)
    sums = [f"{cargo[0]}+{cargo[1]}={sum(cargo)}" if cargo else "0" for cargo in cargoes]
    key = [AnswerRow(sums[start : start + _ACROSS]) for start in range(0, len(sums), _ACROSS)]
    return Exercises(partial(_draw, rules, level, thrown), key)


def _draw(rules: Rules, level: int, thrown: list[Faces], pen: Pen, box: Box, answers: bool) -> None:
    """The three levels share one frame, so that no child sees who has the easier one."""
    exercise = (_counting, _adding, _missing)[level - 1]
    top, exercises, last = box.rows(38, REST, 17, gap=_GAP)
    places = exercises.grid(_ACROSS, _DOWN, _GAP)
    words, example = top.columns(REST, places[0].w, gap=_GAP)
    parts.picture_list(pen, parts.panel(pen, words, GREEN), _steps(rules, level), 12.5)
    label, solved = parts.panel(pen, example, GOLD, 0).inset(0, 1).rows(6.5, REST)
    pen.text(_("Like this:"), label.inset(2, 0), 13, BOLD, align="left")
    ship, captain, crew = rules.crew
    exercise(pen, solved, (captain, 2, ship, crew, 3), rules.crew, True)
    for place, faces in zip(places, thrown, strict=True):
        pen.rect(place, "", GREY, radius=3.5, weight=0.35)
        exercise(pen, place.inset(1), faces, rules.crew, answers)
    task, *sums = parts.beside(pen, parts.panel(pen, last, GOLD), "cup", 12, 5).columns(REST, 50, 50, gap=5)
    pen.text(_("Finished? Roll two dice and write your own sums."), task, 12.5, BOLD, align="left")
    for place in sums:
        parts.written_sum(pen, place)


def _steps(rules: Rules, level: int) -> list[tuple[str, str]]:
    """Pictures, each with its sentence."""
    if level == 1:
        return [
            ("ship", _("Ship, captain and crew have a ring. They do not count.")),
            ("treasure", _("Count the dots on the other two dice. Colour one coin for each dot.")),
            ("hand", _("Write the last number in the box.")),
        ]
    order = _("Circle the ship ({ship}), then the captain ({captain}), then the crew ({crew}).")
    if level == 2:
        cargo = say.cargo_line(rules)
        last = "sunk", _("Is one missing? Stop there, circle the sunk sailor and write 0.")
    else:
        cargo = _("The other two dice make the number by the chest.")
        last = "cup", _("One is still in the cup! Draw its dots and fill in the sum.")
    return [("ship", say.with_faces(order, rules.crew)), ("treasure", cargo), last]


def _roll(pen: Pen, box: Box, faces: Faces, crew: Crew, circled: bool, hidden: int | None = None) -> Box:
    """Five dice, of which the ``hidden`` one is to be drawn in. Returns the room for the answer."""
    roll, answer = box.rows(REST, 15)
    for index, (place, face) in enumerate(zip(roll.grid(DICE), faces, strict=True)):
        if index == hidden:
            parts.die_space(pen, place.square(_DIE), BLUE)
            if circled:
                parts.pips(pen, place.square(_DIE), face, BLUE)
        else:
            parts.die(pen, place.square(_DIE), face)
    for index in Hand().boarding(faces, crew) if circled else ():
        pen.circle(roll.grid(DICE)[index].middle(_RING, _RING), "", GREEN, 0.5)
    return answer.inset(0.8)


def _counting(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    total = sum(Hand().after(faces, crew=crew).cargo) if solved else 0
    coins, place = _roll(pen, box, faces, crew, circled=True).columns(REST, 13, gap=1.5)
    for number, coin in enumerate(coins.grid(max(FACES), 2, 0.5), 1):
        parts.coin(pen, coin, number, PALE_GOLD if number <= total else WHITE)
        if number <= total:  # The ink saver prints no fill.
            pen.circle(coin.inset(0.3), "", BLUE, 0.8)
    parts.answer_box(pen, place.middle(13, 11), total or None, weight=0.8)


def _adding(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    boxes, sunk = _roll(pen, box, faces, crew, solved).columns(REST, 11, gap=1)
    cargo = Hand().after(faces, crew=crew).cargo if solved else ()
    total = parts.written_sum(pen, boxes, cargo)
    pen.picture("sunk", sunk.square(10))
    if solved and not cargo:
        pen.text("0", total, total.h * 1.7, BOLD, BLUE)
        pen.circle(sunk.middle(_RING, _RING), "", RED, 0.7)


def _missing(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    loose = [index for index in range(DICE) if index not in Hand().boarding(faces, crew)]
    # Either addend may be the missing one. The roll's order is random, and so then is this choice.
    hidden = loose[faces.index(crew[0]) > faces.index(crew[-1])]
    boxes, chest = _roll(pen, box, faces, crew, solved, hidden).columns(REST, 11, gap=1)
    cargo = [faces[index] for index in loose]
    total = parts.written_sum(pen, boxes, cargo if solved else ())
    if not solved:
        pen.text(str(sum(cargo)), total, total.h * 1.7, BOLD)
    pen.picture("treasure", chest.square(10))


SHEET = worksheet("adding", lambda: (_("Adding worksheet"), _("Circle and add, for ages 5 to 7.")), pages)
