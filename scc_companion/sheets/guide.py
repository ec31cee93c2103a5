"""The children’s guide: a mat that is followed from top to bottom, by its pictures alone."""

from collections.abc import Sequence
from functools import partial

from scc_companion.game import DICE, FACES, ROLLS, SCORES, Crew, Player, Rules
from scc_companion.i18n import _
from scc_companion.narration import rules as say
from scc_companion.palette import BLUE, GOLD, GREEN, INK, PALE_GOLD, WHITE
from scc_companion.sheets.drawing import BOLD, REST, Box, Page, Pen, parts
from scc_companion.sheets.request import Request, Sheet

# The same on either paper, and roomy for a 22 mm die.
DIE_SPACE = 25
_GAP = 3
# More letters than these need a taller panel.
_SHORT_NOTES = 380


def pages(request: Request) -> list[Page]:
    children: Sequence[Player | None] = request.humans if request.per_child and request.humans else [None]
    return [Page(partial(_draw, request, child)) for child in children]


def hints(crew: Crew) -> list[str]:
    """What to look for, from the ship to the crew."""
    later = _("Got the ship? Find a {captain}."), _("Got the captain? Find a {crew}.")
    return [say.with_faces(hint, crew) for hint in (_("First find a {ship}."), *later)]


def _draw(request: Request, child: Player | None, pen: Pen, page: Box) -> None:
    lines = _notes(request.rules, (child,) if child else request.players, name_rolls=not child)
    below = page.h * (0.15 if sum(len(line) for _picture, line in lines) < _SHORT_NOTES else 0.19)
    top, rolls, *steps, treasure, numbers, notes = page.rows(18, 24, *[REST] * 4, 18, below, gap=_GAP)
    if request.per_child:
        parts.name_plate(pen, parts.banner(pen, top, _("Ship, Captain, Crew")), child)
    else:
        parts.banner(pen, top, _("Ship, Captain, Crew"), remarks=[_("Put your dice on the mat!")])
    _roll_marks(pen, rolls, child.rolls if child else say.table_rolls(request.players))
    crew = request.rules.crew
    retries = (
        _("Not there? Roll all five dice again."),
        _("Not there? Roll only the four dice that are left."),
        _("Not there? Roll only the three dice that are left."),
    )
    misses = ([face for face in FACES if face not in crew] * 2)[:DICE]
    for found, (box, (picture, face, word)) in enumerate(zip(steps, parts.crew(crew), strict=True)):
        words, wanted, arrow, place = _step(pen, box, GREEN, picture, word)
        hint, retry = words.rows(REST, 9.5)
        pen.text(hints(crew)[found], hint, 15, align="left")
        thrown, words = parts.beside(pen, retry, "cup", 9, 1.5).columns((DICE - found) * 7, REST, gap=1.5)
        parts.dice_row(pen, thrown, misses[found:])
        pen.text(retries[found], words, 10.5, align="left")
        parts.die(pen, wanted.square(DIE_SPACE - 2), face, GREEN)
        parts.arrow(pen, arrow.middle(8, 7))
        parts.die_space(pen, place, GREEN)
    words, left, plus, right = _step(pen, treasure, BLUE, "treasure", say.cargo_word(request.rules))
    pen.text(say.cargo_line(request.rules), words, 15, align="left")
    parts.die_space(pen, left, BLUE)
    pen.text("+", plus, 34, BOLD, BLUE)
    parts.die_space(pen, right, BLUE)
    for box in (*steps, treasure):
        parts.arrow(pen, Box(box.x + 29, box.y - _GAP - 2.2, 9, _GAP + 5), down=True)
    _number_line(pen, numbers)
    parts.picture_list(pen, parts.panel(pen, notes, padding=1.5).inset(1.5, 0), lines, 13)


def _roll_marks(pen: Pen, box: Box, rolls: int) -> None:
    mark = 18 if rolls == ROLLS else 16
    room = parts.beside(pen, parts.panel(pen, box, GOLD, 2), "cup", 28, 3)
    words, *marks = room.columns(REST, *[mark] * rolls, gap=3)
    line, hint = words.rows(REST, 7)
    pen.text(say.rolls_line(rolls), line, 15, BOLD, align="left")
    pen.text(_("Cover one circle for each roll."), hint, 10.5, align="left")
    for number, place in enumerate(marks, 1):
        parts.coin(pen, place, number, WHITE)


def _step(pen: Pen, box: Box, colour: str, picture: str, word: str) -> tuple[Box, Box, Box, Box]:
    """Draw one step's panel. Returns the boxes of its sentences, the left die, the gap and the right die."""
    inside = parts.panel(pen, box, colour, 1.5).inset(1.5, 0)
    art, words, left, between, right = inside.columns(30, REST, DIE_SPACE, 10, DIE_SPACE, gap=1.5)
    pen.picture(picture, art)
    title, lines = words.middle(words.w - 3, min(words.h, 30)).rows(REST, 17)
    pen.text(word, title, 28, BOLD, colour, "left")
    return lines, left.middle(DIE_SPACE, DIE_SPACE), between, right.middle(DIE_SPACE, DIE_SPACE)


def _number_line(pen: Pen, box: Box) -> None:
    places = box.grid(max(SCORES) + 1)
    coins = [place.rows(REST, 5)[0].square(place.w - 1.6) for place in places]
    level = box.bottom - 2
    pen.line([(places[0].cx, level), (places[-1].cx, level)], INK, 0.6)
    for number, place in enumerate(coins):
        pen.line([(place.cx, place.bottom), (place.cx, level)], INK, 0.45)
        pen.dot((place.cx, level), 1, INK)
        parts.coin(pen, place, number, (PALE_GOLD if number % 2 else GOLD) if number else WHITE)


def _notes(rules: Rules, players: Sequence[Player], name_rolls: bool) -> list[tuple[str, str]]:
    rolls = say.cap_lines(rules, players) + (say.extra_roll_lines(players) if name_rolls else [])
    notes = say.reroll_line(rules), say.sunk_line(), say.scoring_line(rules), " ".join(rolls)
    return [one for one in zip(("treasure", "sunk", "trophy", "cup"), notes, strict=True) if one[1]]


SHEET = Sheet(
    "guide",
    "play",
    lambda: (_("Children’s guide"), _("A mat with a place for every die.")),
    pages,
    {"rules", "players", "per_child"},
    handed_out=True,
)
