"""The banners, panels, arrows, stars and lists that all sheets use."""

import math
from collections.abc import Sequence

from scc_companion.game import Player
from scc_companion.i18n import _
from scc_companion.palette import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    INK,
    PALE_BLUE,
    PALE_GOLD,
    PALE_GREEN,
    PAPER,
    SAND,
    WHITE,
    player_colour,
)
from scc_companion.people.people import avatar_picture
from scc_companion.sheets.drawing.box import REST, Box
from scc_companion.sheets.drawing.fitting import sizes
from scc_companion.sheets.drawing.fonts import BOLD, TITLE
from scc_companion.sheets.drawing.pen import Pen

_TINTS = {GREEN: PALE_GREEN, BLUE: PALE_BLUE, GOLD: PALE_GOLD, SAND: PAPER}


def game_title() -> str:
    return _("Ship, Captain, Crew")


def panel(pen: Pen, box: Box, edge: str = SAND, padding: float = 2.5) -> Box:
    """A tinted card. Returns the room inside."""
    pen.rect(box, _TINTS[edge], edge, radius=3.5, weight=0.5)
    return box.inset(padding + 1, padding)


def banner(pen: Pen, box: Box, title: str, aside: float) -> Box:
    """The dark band at the top of a sheet. Returns the room, ``aside`` wide, at its right end."""
    pen.rect(box, INK, radius=3.5)
    words, room = box.inset(2, min(2, box.h * 0.12)).columns(REST, aside, gap=1)
    pen.text(title, words.inset(2.5, 0), box.h * 1.75, TITLE, GOLD, "left")
    return room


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
        writing_line(pen, box.inset(2.5, box.h * 0.16), label or _("Name"))


def writing_line(pen: Pen, box: Box, label: str) -> None:
    words, line = box.columns(min(14, box.w * 0.3), REST, gap=1)
    pen.text(label, words.rows(REST, 4.2)[1], 9.5, colour=GREY, align="left")
    pen.line([line.at(0, 1), line.at(1, 1)], GREY, 0.25)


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


def cut_lines(pen: Pen, page: Box, across: int, down: int, gap: float) -> None:
    """Dashes between the cells of ``page.grid(across, down, gap)``."""
    for column in page.grid(across, 1, gap)[1:]:
        pen.line([(column.x - gap / 2, page.y), (column.x - gap / 2, page.bottom)], GREY, 0.2, 1.5)
    for row in page.grid(1, down, gap)[1:]:
        pen.line([(page.x, row.y - gap / 2), (page.right, row.y - gap / 2)], GREY, 0.2, 1.5)


def render_page_list(pen: Pen, box: Box, items: Sequence[tuple[str, str]], size: float) -> None:
    """Sentences in one size of type, each behind its picture, sharing the height by what they need."""
    icon = min(12, box.h / len(items))
    words = box.columns(icon, REST, gap=2.5)[1]._replace(h=math.inf)
    for trial in sizes(size):
        needs = [pen.measure(text, words, trial).height for _picture, text in items]
        if (spare := (box.h - sum(needs)) / len(items)) >= trial * 0.12:
            break
    for row, (picture, text) in zip(box.rows(*(need + spare for need in needs)), items, strict=True):
        left, right = row.columns(icon, REST, gap=2.5)
        pen.picture(picture, left.inset(0, 0.2))
        pen.text(text, right, trial, align="left")
