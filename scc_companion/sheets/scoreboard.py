"""The table of players by rounds: empty on a pad, and filled in on a result."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scc_companion.game import Player, Rules
from scc_companion.game.names import letters
from scc_companion.i18n import _
from scc_companion.logbook.paper import MOST_PLAYERS_ACROSS
from scc_companion.palette import BLUE, GOLD, GREY, INK, PALE_BLUE, PALE_GOLD, WHITE, player_colour
from scc_companion.sheets.drawing import BOLD, REST, Box, parts
from scc_companion.sheets.drawing.pen import Align, Pen

GAP = 1
# What a child writes a score and a running total in comfortably.
_CELL_WIDTH, _CELL_HEIGHT = 33, 11
_ROUND_WIDTH, _ROUND_HEIGHT, _NAME_WIDTH = 13, 11.5, 49
# The side of an avatar. With more players across than these, it stands above the name, not beside it.
_AVATAR, _MOST_AVATARS_BESIDE = 9.5, 4
_MOST_ROUNDS_ACROSS_UPRIGHT = 9


class PlayerCells(NamedTuple):
    """The boxes for one player's name, scores and total."""

    name: Box
    scores: list[Box]
    total: Box


class Scoreboard(NamedTuple):
    """Players go across the top, so that scores add up downwards, unless there are too many for that."""

    # ``None`` is a blank to write a name in.
    players: Sequence[Player | None]
    rounds: int
    # The rounds that are on earlier pages.
    before: int = 0

    @property
    def players_across(self) -> bool:
        return len(self.players) <= MOST_PLAYERS_ACROSS

    @property
    def landscape(self) -> bool:
        return not self.players_across and self.rounds > _MOST_ROUNDS_ACROSS_UPRIGHT

    @property
    def width(self) -> float:
        """The width at which a child can write in every cell. With many players it is more than a page."""
        return _ROUND_WIDTH + len(self.players) * (_CELL_WIDTH + GAP)

    def height(self, cell: float = _CELL_HEIGHT) -> float:
        if self.players_across:
            return self._name_height + (self.rounds + 1) * (cell + GAP)
        return _ROUND_HEIGHT + len(self.players) * (cell + GAP)

    @property
    def _name_height(self) -> float:
        longest = max((len(letters(player.name)) for player in self.players if player), default=0)
        above = longest and len(self.players) > _MOST_AVATARS_BESIDE
        return (22 if longest > 16 else 9) + _AVATAR if above else (17 if longest > 16 else 12)

    def draw(self, pen: Pen, box: Box, rules: Rules, note: Callable[[Player], str]) -> list[PlayerCells]:
        """Draw the headings, with a note beside each name. Returns each player's cells."""
        players, rounds = [REST] * len(self.players), [REST] * self.rounds
        if self.players_across:
            columns = box.columns(_ROUND_WIDTH, *players, gap=GAP)
            total = (box.h - self._name_height) / (self.rounds + 1) + GAP
            cells = [column.rows(self._name_height, *rounds, total, gap=GAP) for column in columns]
        else:
            rows = box.rows(_ROUND_HEIGHT, *players, gap=GAP)
            cells = [row.columns(_NAME_WIDTH, *rounds, 17, gap=GAP) for row in rows]
        headings, *lines = (PlayerCells(first, middle, last) for first, *middle, last in cells)
        route(pen, headings.scores, self.before + 1)
        landmark(pen, headings.name, "ship", _("Round"))
        landmark(pen, headings.total, "palm", total_word(rules))
        beside = not self.players_across or len(self.players) <= _MOST_AVATARS_BESIDE
        for number, (line, player) in enumerate(zip(lines, self.players, strict=True)):
            if player:
                _name(pen, line.name, player, note(player), beside)
            else:
                pen.rect(line.name, "", player_colour(number), radius=2, weight=0.7)
                pen.line(line.name.inset(2.5, 2.8).across(1), GREY, 0.25)
        return lines


def total_word(rules: Rules) -> str:
    return _("Points") if rules.gives_points else _("Total")


def route(pen: Pen, places: Sequence[Box], first: int = 1) -> None:
    """The rounds' numbers, as buoys on a dotted line."""
    pen.line([place.at(0.5, 0.5) for place in places], BLUE, 0.5, 1)
    for number, place in enumerate(places, first):
        buoy = place.square(min(11, place.h * 0.8, place.w * 0.8))
        pen.circle(buoy, PALE_BLUE, BLUE, 0.35)
        pen.text(str(number), buoy.inset(0.5), 13, BOLD)


def landmark(pen: Pen, box: Box, picture: str, word: str) -> None:
    """One end of the route."""
    art, words = box.middle(box.w, min(box.h, 16)).rows(REST, 3.6)
    pen.picture(picture, art)
    pen.text(word, words, 8, BOLD)


def score_cell(pen: Pen, box: Box) -> None:
    pen.rect(box, "", GREY, radius=2, weight=0.25)


def total_cell(pen: Pen, box: Box, won: bool = False) -> None:
    pen.rect(box, GOLD if won else PALE_GOLD, INK, radius=2, weight=0.6)


def corner_star(pen: Pen, cell: Box, won: bool) -> None:
    """The point for a round: won, or still to be coloured in."""
    side = min(6, cell.w * 0.34, cell.h * 0.45)
    place = Box(cell.right - side * 1.15, cell.y + side * 0.12, side, side)
    parts.star(pen, place, GOLD if won else WHITE, INK if won else GREY)


def _name(pen: Pen, box: Box, player: Player, note: str, beside: bool) -> None:
    pen.rect(box, player_colour(player.token), radius=2, weight=0.6)
    if beside:
        avatar, room = box.inset(1.2, 0).columns(min(_AVATAR, box.h - 1), REST, gap=1)
    else:
        avatar, room = box.inset(1, 0.4).rows(_AVATAR, REST)
    parts.badge(pen, avatar, player)
    align: Align = "left" if beside else "centre"
    if note:
        room, aside = room.rows(REST, max(3.6, room.h * 0.32)) if room.h >= 9.5 else room.columns(REST, 13)
        pen.text(note, aside, 8.5, colour=WHITE, align=align)
    pen.text(player.name, room, 15, BOLD, WHITE, align)
