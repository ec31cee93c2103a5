"""The child and the islander, and a row of a picture as symbols with their avatars."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import CREW_ROLES, Die, PictureRow
from scc_companion.voyage.progress import IslandKey
from scc_companion.voyage.sentences import islander_name, islander_picture
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.rebus import Symbol

_STYLES = {"loose": paint.WHITE_DIE, "out": paint.GHOST_DIE, "cargo": paint.BLUE_DIE, "held": paint.BLUE_DIE}
# In pixels: a smaller die has no room for numbers on its pips.
_LEAST_TO_COUNT = 62
_MARKS = {"point": "award-medal", "keep": "treasure", "roll": "cup", "sunk": "sunk"}


class Cast(NamedTuple):
    """Whose avatars the pictures show."""

    voyager: Player
    island: IslandKey

    def avatar(self, who: str) -> Symbol:
        if who == "voyager":
            return Symbol(0.95, partial(paint.draw_player, player=self.voyager))
        return Symbol(
            0.95, partial(paint.draw_in_ring, colour=palette.BLUE, name=islander_picture(self.island))
        )

    def described(self, row: PictureRow) -> str:
        """Whose dice they are and what they show, for a screen reader."""
        names = [self.voyager.name if who == "voyager" else islander_name(self.island) for who in row.who]
        faces = ", ".join(str(die.face or "?") for die in row.dice)
        shown = " = ".join(filter(None, (faces, "" if row.number is None else str(row.number))))
        return ": ".join(filter(None, (*names, shown)))

    def symbols(self, row: PictureRow) -> list[Symbol]:
        symbols = [*map(self.avatar, row.who), *[rebus.space(0.1)] * bool(row.who and row.dice)]
        if row.number is not None and len(row.dice) == 2:
            first, second = row.dice
            # The pips of a sum that is being explained are numbered, to count along.
            starts = (0, first.face) if row.mark == "right" else (None, None)
            symbols += [
                _die(first, starts[0]),
                rebus.sign("plus")._replace(width=0.3),
                _die(second, starts[1]),
            ]
        else:
            symbols += [_die(die, titled=has_titles(row)) for die in row.dice]
        if row.number is not None:
            symbols += [*[rebus.figure("=", "soft")] * bool(row.dice), rebus.figure(row.number)]
        if row.mark == "right":
            symbols.append(rebus.sign("tick", "green")._replace(width=0.7))
        elif row.mark:
            symbols.append(rebus.picture(_MARKS[row.mark]))
        return symbols


def has_titles(row: PictureRow) -> bool:
    """Whether each die that has a part to play shows it in a picture above."""
    return any(die.role in CREW_ROLES for die in row.dice)


def _die(die: Die, counted_from: int | None = None, titled: bool = False) -> Symbol:
    def draw(painter: QPainter, box: QRectF) -> None:
        body = paint.square_in(box)
        style = _STYLES.get(die.role, paint.GREEN_DIE) if die.face else paint.slot("blue")
        paint.draw_die(painter, body, die.face, style)
        if not die.face:
            text.draw_text(painter, body, "?", body.height() * 0.7, "blue", "bold")
        if titled and die.role in (*CREW_ROLES, "cargo"):
            side, cargo = body.width() * 0.62, die.role == "cargo"
            above = paint.square(body.center().x(), body.top() - side * 0.38, side)
            paint.draw_in_ring(
                painter, above, palette.BLUE if cargo else palette.GREEN, "treasure" if cargo else die.role
            )
        if die.role == "held":
            paint.draw_panel(
                painter,
                body,
                None,
                palette.GOLD,
                body.width() * 0.17 / look.scale,
                body.width() * 0.05 / look.scale,
            )
            rebus.draw_mark(painter, body, "lock", 0.42)
        if counted_from is not None and body.width() >= _LEAST_TO_COUNT:
            for number, pip in enumerate(paint.pip_boxes(body, die.face, 0.25), counted_from + 1):
                paint.draw_disc(painter, pip, palette.GOLD)
                text.draw_text(
                    painter, paint.inset(pip, -2), str(number), pip.width() * 0.72, palette.INK, "bold"
                )

    return Symbol(0.8, draw)
