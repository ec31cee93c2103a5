"""The adding worksheet: circle ship, captain and crew in a printed roll, and add up the rest."""

import random
from functools import partial
from itertools import combinations_with_replacement

from scc_companion.game import DICE, FACES, USUAL_CREW, Crew, Hand, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, RED
from scc_companion.sheets import worksheet
from scc_companion.sheets.drawing import dice, parts
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.document import Page
from scc_companion.sheets.drawing.fonts import BOLD
from scc_companion.sheets.drawing.pen import Pen
from scc_companion.sheets.request import Request

_ACROSS, _DOWN = 2, 4
# One sum comes from each, so that no sheet is all easy or all hard.
_BANDS = (2, 3, 4), (5, 6), (7, 8), (9, 10), (11, 12)

Faces = tuple[int, ...]


def pages(request: Request) -> list[Page]:
    title = say.worded(request.rules, _("Add up the treasure"), _("Add up the cargo"))
    return worksheet.pages(
        title, request, partial(_draw, request.rules, rolls(request.seed, request.rules.crew))
    )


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


def _draw(rules: Rules, thrown: list[Faces], pen: Pen, box: Box, answers: bool) -> None:
    top, exercises = box.rows(50, REST, gap=3)
    words, example = top.grid(2, gap=3)
    order = _("Circle the ship ({ship}), then the captain ({captain}), then the crew ({crew}).")
    steps = [
        ("ship", say.with_faces(order, rules.crew)),
        ("treasure", say.cargo_line(rules)),
        ("sunk", _("Is one missing? Stop there, circle the sunk sailor and write 0.")),
    ]
    parts.render_page_list(pen, parts.panel(pen, words, GREEN), steps, 12.5)
    label, solved = parts.panel(pen, example, GOLD).rows(6, REST)
    pen.text(_("Like this:"), label, 13, BOLD, align="left")
    ship, captain, crew = rules.crew
    _exercise(pen, solved, (captain, 2, ship, crew, 3), rules.crew, solved=True)
    for place, faces in zip(exercises.grid(_ACROSS, _DOWN, 3), thrown, strict=True):
        pen.rect(place, None, GREY, radius=3.5, weight=0.35)
        _exercise(pen, place.inset(3.5, 2), faces, rules.crew, answers)


def _exercise(pen: Pen, box: Box, faces: Faces, crew: Crew, solved: bool) -> None:
    roll, answer = box.rows(REST, 17)
    places = roll.grid(DICE)
    for place, face in zip(places, faces, strict=True):
        dice.die(pen, place.square(12), face)
    boxes, sunk = answer.columns(REST, 17, gap=3)
    cargo = Hand().after(faces, crew=crew).cargo if solved else ()
    total = dice.written_sum(pen, boxes.middle(boxes.w, 13), cargo)
    pen.picture("sunk", sunk.square(13.5))
    if not solved:
        return
    for index in Hand().boarding(faces, crew):
        pen.circle(places[index].middle(16.6, 16.6), None, GREEN, 0.7)
    if not cargo:
        pen.text("0", total, total.h * 1.7, BOLD, BLUE)
        pen.circle(sunk.middle(17.5, 17.5), None, RED, 0.7)
