"""What the sheets are made of: banners, panels, dice, boxes to write in, stars and lists."""

import math
from collections.abc import Sequence

from scc_companion import palette
from scc_companion.game import Crew, Player
from scc_companion.i18n import _
from scc_companion.narration.rules import crew_words
from scc_companion.palette import BLUE, GOLD, GREEN, GREY, INK, SAND, WHITE, player_colour
from scc_companion.people.people import avatar_picture
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.fonts import BOLD, TITLE, sizes
from scc_companion.sheets.drawing.pen import Pen

_TINTS = {GREEN: palette.PALE_GREEN, BLUE: palette.PALE_BLUE, GOLD: palette.PALE_GOLD, SAND: palette.PAPER}


def panel(pen: Pen, box: Box, edge: str = SAND, padding: float = 2.5) -> Box:
    """A tinted card. Returns the room inside."""
    pen.rect(box, _TINTS[edge], edge, radius=3.5, weight=0.5)
    return box.inset(padding + 1, padding)


def banner(pen: Pen, box: Box, title: str, aside: float = 76, remarks: Sequence[str] = ()) -> Box:
    """The dark band at the top of a sheet. Returns the room for ``remarks``, ``aside`` wide, at its end."""
    pen.rect(box, INK, radius=3.5)
    words, room = box.inset(2, min(2, box.h * 0.12)).columns(REST, aside, gap=1)
    pen.text(title, words.inset(2.5, 0), box.h * 1.75, TITLE, GOLD, "left")
    for remark, line in zip(remarks, room.inset(3, 0).grid(1, len(remarks)), strict=True):
        pen.text(remark, line, 15, BOLD, WHITE, "right")
    return room


def beside(pen: Pen, box: Box, sign: str | int, width: float, gap: float = 2, fill: str = GOLD) -> Box:
    """A picture, or a number on a coin, at the left of ``box``. Returns the room beside it."""
    place, room = box.columns(width, REST, gap=gap)
    if isinstance(sign, str):
        pen.picture(sign, place)
    else:
        coin(pen, place, sign, fill)
    return room


def headline(pen: Pen, box: Box, words: str, winner: Player | None = None) -> None:
    """Who won, between a trophy and their avatar, or else a chest."""
    middle, right = beside(pen, panel(pen, box, GOLD, 1.5), "trophy", 24).columns(REST, 24, gap=2)
    pen.text(words, middle, 27, BOLD)
    if winner:
        badge(pen, right, winner)
    else:
        pen.picture("treasure", right)


def badge(pen: Pen, box: Box, player: Player) -> None:
    """A person's avatar, or a computer's portrait, in a ring of the player's colour."""
    box = box.square()
    ring = min(box.w * 0.055, 1.6)
    pen.circle(box.inset(ring / 2), WHITE, player_colour(player.token), ring)
    pen.picture(player.computer or avatar_picture(pen.people.avatar(player.name)), box.inset(box.w * 0.11))


def name_plate(pen: Pen, box: Box, name: Player | str | None = None, label: str | None = None) -> None:
    """A white plate with a name on it, and a player's avatar, or with a label and room to write."""
    pen.rect(box, WHITE, radius=2)
    words = box.inset(0.6, 0.4)
    if isinstance(name, Player):
        avatar, words = words.columns(words.h, REST)
        badge(pen, avatar, name)
        name = name.name
    if name:
        pen.text(name, words.inset(1.4, 0), min(24, box.h * 1.8), BOLD)
    else:
        words, line = box.inset(2.5, box.h * 0.16).columns(min(14, box.w * 0.27), REST, gap=1)
        pen.text(label or _("Name"), words.rows(REST, 4.2)[1], 9.5, colour=GREY, align="left")
        pen.line(line.across(1), GREY, 0.25)


def arrow(pen: Pen, box: Box, down: bool = False) -> None:
    outline = [(0, 0.3), (0.5, 0.3), (0.5, 0), (1, 0.5), (0.5, 1), (0.5, 0.7), (0, 0.7)]
    pen.polygon([box.at(y, x) if down else box.at(x, y) for x, y in outline], GOLD, INK)


def star(pen: Pen, box: Box, fill: str = GOLD, edge: str = INK) -> None:
    box = box.square()
    corners = [(math.pi * step / 5, 0.25 if step % 2 else 0.52) for step in range(10)]
    points = [box.at(0.5 + reach * math.sin(turn), 0.54 - reach * math.cos(turn)) for turn, reach in corners]
    pen.polygon(points, fill, edge, min(0.45, box.w * 0.055))


def coin(pen: Pen, box: Box, number: int, fill: str = GOLD) -> None:
    box = box.square()
    pen.circle(box, fill, INK, 0.45)
    pen.text(str(number), box.inset(box.w * 0.1), box.w * 1.55, BOLD)


def picture_list(pen: Pen, box: Box, items: Sequence[tuple[str, str]], size: float) -> None:
    """Sentences in one size of type, each behind its picture, sharing the height by what they need."""
    icon = min(12, box.h / len(items))
    words = box.columns(icon, REST, gap=2.5)[1]._replace(h=math.inf)
    for trial in sizes(size):
        needs = [pen.measure(text, words, trial).height for _picture, text in items]
        if (box.h - sum(needs)) / len(items) >= trial * 0.12:
            break
    for row, (picture, text) in zip(box.share(needs), items, strict=True):
        pen.text(text, beside(pen, row.inset(0, 0.1), picture, icon, 2.5), trial, align="left")


def crew(faces: Crew) -> list[tuple[str, int, str]]:
    """The picture, the face and the word for ship, captain and crew."""
    return list(zip(("ship", "captain", "crew"), faces, crew_words(), strict=True))


def die(pen: Pen, box: Box, face: int, colour: str = WHITE) -> None:
    """A die with pips: white when just thrown, otherwise in the colour of its role."""
    box = box.square()
    edge, ink = (INK, INK) if colour == WHITE else (colour, WHITE)
    pen.rect(box, colour, edge, radius=box.w * 0.18, weight=0.2 + box.w * 0.018)
    pips(pen, box, face, ink)


def pips(pen: Pen, box: Box, face: int, colour: str) -> None:
    for across, down in palette.PIPS[face]:
        pen.dot(box.at(0.5 + across * 0.25, 0.5 + down * 0.25), box.w * 0.088, colour)


def dice_row(pen: Pen, box: Box, faces: Sequence[int], colour: str = WHITE) -> None:
    for cell, face in zip(box.grid(len(faces)), faces, strict=True):
        die(pen, cell.square(cell.w * 0.86), face, colour)


def die_space(pen: Pen, box: Box, colour: str) -> None:
    """A dashed outline to put a real die on."""
    pen.rect(box, WHITE, colour, radius=box.w * 0.16, weight=0.6, dash=1.8)


def answer_box(pen: Pen, box: Box, answer: object = None, colour: str = BLUE, weight: float = 0.4) -> None:
    """A box to write in, filled in where there is an ``answer``."""
    pen.rect(box, WHITE, colour, radius=box.h * 0.18, weight=weight)
    if answer is not None:
        pen.text(str(answer), box.inset(0.4), box.h * 1.7, BOLD, colour)


def written_sum(pen: Pen, box: Box, cargo: Sequence[int] = ()) -> Box:
    """Boxes for “die + die = total”, filled in where there is ``cargo``. Returns the total's."""
    side = min(box.h, box.w / 4.5)
    sign = side * 0.6
    left, plus, right, equals, total = box.middle(box.w, side).columns(side, sign, side, sign, side * 1.3)
    pen.text("+", plus, side * 1.7, BOLD, BLUE)
    pen.text("=", equals, side * 1.7, BOLD, BLUE)
    answer_box(pen, left, cargo[0] if cargo else None)
    answer_box(pen, right, cargo[1] if cargo else None)
    answer_box(pen, total, sum(cargo) or None, weight=0.8)
    return total
