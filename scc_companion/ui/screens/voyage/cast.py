"""The child and the host, and a row of a picture as symbols with their faces."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.game import Player
from scc_companion.narration.voyage import host_picture
from scc_companion.session.voyage.pictures import CREW_ROLES, Die, Row
from scc_companion.storage.progress import IslandKey
from scc_companion.ui.screens.voyage import rebus
from scc_companion.ui.screens.voyage.rebus import Symbol
from scc_companion.ui.widgets import paint, text

_MARKS = {"point": "award-medal", "keep": "treasure", "roll": "cup", "sunk": "sunk"}


class Cast(NamedTuple):
    """Whose faces the pictures show."""

    sailor: Player
    island: IslandKey

    def face(self, who: str) -> Symbol:
        if who == "sailor":
            return Symbol(0.95, partial(paint.draw_player, player=self.sailor))
        return Symbol(0.95, partial(paint.draw_in_ring, colour=palette.BLUE, name=host_picture(self.island)))

    def symbols(self, row: Row) -> list[Symbol]:
        symbols = [*map(self.face, row.who), *[rebus.space(0.1)] * bool(row.who and row.dice)]
        symbols += map(_die, row.dice)
        if row.number is not None:
            symbols += [*[rebus.figure("=", "soft")] * bool(row.dice), rebus.figure(row.number)]
        if row.mark == "right":
            symbols.append(rebus.sign("tick", "green")._replace(width=0.7))
        elif row.mark:
            symbols.append(rebus.picture(_MARKS[row.mark]))
        return symbols


def _die(die: Die) -> Symbol:
    def draw(painter: QPainter, box: QRectF) -> None:
        body = paint.square_in(box)
        if not die.face:
            paint.draw_die(painter, body, 0, paint.slot("blue"))
            text.draw_text(painter, body, "?", body.height() * 0.7, "blue", "bold")
        elif die.role in CREW_ROLES:
            paint.draw_die(painter, body, die.face, paint.GREEN_DIE)
            side = body.width() * 0.56
            above = paint.square(body.center().x(), body.top() - side * 0.36, side)
            paint.draw_in_ring(painter, above, palette.GREEN, die.role)
        else:
            styles = {"loose": paint.WHITE_DIE, "out": paint.GHOST_DIE}
            paint.draw_die(painter, body, die.face, styles.get(die.role, paint.BLUE_DIE))
            if die.role == "held":
                paint.draw_die(
                    painter,
                    paint.inset(body, -body.width() * 0.04),
                    0,
                    paint.DieStyle(None, palette.GOLD, "text"),
                )
                rebus.draw_mark(painter, body, "lock", 0.42)

    return Symbol(0.8, draw)
