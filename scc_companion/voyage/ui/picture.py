"""The picture of a riddle or of its solution."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from scc_companion import palette
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.ship import draw_ship
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.pictures import CREW_ROLES, Die, Outcomes, Picture, Row, Track
from scc_companion.voyage.progress import RIDDLES
from scc_companion.voyage.sentences import islander_name, islander_picture
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.rebus import Symbol, draw_symbols
from scc_companion.voyage.ui.sea_map import draw_water
from scc_companion.voyage.visit import Visit

_STYLES = {"loose": paint.WHITE_DIE, "out": paint.GHOST_DIE, "cargo": paint.BLUE_DIE, "held": paint.BLUE_DIE}
# In pixels: a smaller die has no room for numbers on its pips.
_LEAST_TO_COUNT = 62
_MARKS = {"point": "award-medal", "keep": "treasure", "roll": "cup", "sunk": "sunk"}
# For a good, a level and a bad outcome: its ground, and the colour of its smiley.
_VERDICTS = {1: ("pale_green", "#6fcf8f"), 0: ("well", "#e6dfcc"), -1: ("pale_blue", "#9db4d6")}
# The height of a row, in heights of the sea above it.
_ROW_SHARE = 1.3
_TRACK_STEPS = 13


def _has_titles(row: Row) -> bool:
    """Whether each die that has a part to play shows it in a picture above."""
    return any(die.role in CREW_ROLES for die in row.dice)


def _die(die: Die, counted_from: int | None = None, titled: bool = False) -> Symbol:
    def draw(painter: QPainter, box: QRectF) -> None:
        body, side = paint.square_in(box), box.width()
        style = _STYLES.get(die.role, paint.GREEN_DIE) if die.face else paint.slot("blue")
        paint.draw_die(painter, body, die.face, style)
        if not die.face:
            text.draw_text(painter, body, "?", side * 0.7, "blue", "bold")
        if titled and die.role in (*CREW_ROLES, "cargo"):
            above = paint.square(body.center().x(), body.top() - side * 0.24, side * 0.62)
            ring = (palette.BLUE, "treasure") if die.role == "cargo" else (palette.GREEN, die.role)
            paint.draw_in_ring(painter, above, *ring)
        if die.role == "held":
            radius, width = side * 0.17 / look.scale, side * 0.05 / look.scale
            paint.draw_panel(painter, body, None, palette.GOLD, radius, width)
            rebus.draw_mark(painter, body, "lock", 0.42)
        if counted_from is not None and side >= _LEAST_TO_COUNT:
            for number, pip in enumerate(paint.pip_boxes(body, die.face, 0.25), counted_from + 1):
                paint.draw_disc(painter, pip, palette.GOLD)
                text.draw_text(painter, paint.inset(pip, -2), str(number), side * 0.18, palette.INK, "bold")

    return Symbol(0.8, draw)


def _draw_smile(painter: QPainter, box: QRectF, colour: str, smile: int) -> None:
    side, x, y = box.width(), box.center().x(), box.center().y()
    paint.set_brush_and_pen(painter, colour, palette.INK, max(1.0, side / 16))
    painter.drawEllipse(box)
    mouth = QRectF(x - side * 0.24, y + side * (0.14 if smile < 0 else -0.1), side * 0.48, side * 0.38)
    if smile:
        painter.drawArc(mouth, 16 * (200 if smile > 0 else 20), 16 * 140)
    else:
        painter.drawLine(QLineF(mouth.left(), y + side * 0.2, mouth.right(), y + side * 0.2))
    for eye in (-1, 1):
        pupil = paint.square(x + eye * side * 0.17, y - side * 0.12, side * 0.14)
        paint.draw_disc(painter, pupil, palette.INK)


class PictureView(Canvas):
    """The picture, beneath the child's ship, which lies a buoy nearer the island with each riddle."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self.picture = visit, Picture()

    def show_picture(self, picture: Picture) -> None:
        self.picture = picture
        self.setAccessibleName("; ".join(map(self._described, picture.rows)))
        self.update()

    def _described(self, row: Row) -> str:
        """Whose dice they are and what they show, for a screen reader."""
        names = {"voyager": self._visit.voyager.name, "islander": islander_name(self._visit.key)}
        faces = ", ".join(str(die.face or "?") for die in row.dice)
        shown = " = ".join(filter(None, (faces, "" if row.number is None else str(row.number))))
        return ": ".join(filter(None, (*map(names.get, row.who), shown)))

    def symbols(self, row: Row) -> list[Symbol]:
        avatars = {
            "voyager": partial(paint.draw_player, player=self._visit.voyager),
            "islander": partial(
                paint.draw_in_ring, colour=palette.BLUE, name=islander_picture(self._visit.key)
            ),
        }
        symbols = [Symbol(1, avatars[who]) for who in row.who]
        if row.number is not None and row.dice:
            first, second = row.dice
            # The pips of a sum that is being explained are numbered, to count along.
            starts = (0, first.face) if row.mark == "right" else (None, None)
            symbols += [_die(first, starts[0]), rebus.sign("plus", "soft", 0.3), _die(second, starts[1])]
            symbols.append(rebus.figure("=", "soft"))
        else:
            symbols += [_die(die, titled=_has_titles(row)) for die in row.dice]
        if row.number is not None:
            symbols.append(rebus.figure(row.number))
        if row.mark == "right":
            symbols.append(rebus.sign("tick", "green", 0.7))
        elif row.mark:
            symbols.append(rebus.picture(_MARKS[row.mark]))
        return symbols

    def draw(self, painter: QPainter, box: QRectF) -> None:
        (rows, track, choices), gap = self.picture, look.px(14)
        top = paint.inset(box, gap)
        draw_water(painter, box)
        if choices:
            lower = rebus.cut_foot(top, top.height() * (1 - 0.17 * len(rows)))
            lower.setWidth((lower.width() - gap) / 2)
            for outcomes in choices:
                self._draw_outcomes(painter, lower, outcomes)
                lower.translate(lower.width() + gap, 0)
            lower = top.adjusted(0, 0, 0, -gap)
        else:  # The more rows there are, the less is left for the sea.
            lower = rebus.cut_foot(top, top.height() * (1 - 1 / (1 + _ROW_SHARE * len(rows))))
            self._draw_track(painter, top, track or Track(self._visit.step, RIDDLES, 1), bool(track))
        if rows:
            self._draw_rows(painter, lower, rows)

    def _draw_track(self, painter: QPainter, box: QRectF, track: Track, numbered: bool) -> None:
        """Only the stretch around the ship, so that its steps are large enough to count."""
        first = max(0, min(track.total - 1, track.target - _TRACK_STEPS))
        last = min(track.target, max(first + _TRACK_STEPS, track.total + track.gain))
        side = min(box.height() * 0.66, look.px(190))
        left, right = box.left() + max(look.px(50), side * 0.35), box.right() - side * 0.55
        step = (right - left) / (last - first + 1.5 * (last < track.target))
        y = box.center().y() + side * 0.52
        paint.draw_picture(painter, paint.square(right, y - side * 0.66, side), f"island-{self._visit.key}")
        ship = left + (track.total - first) * step
        draw_ship(painter, paint.square(ship, y - side * 0.5, side * 0.7), self._visit.voyager)
        for place in {*range(first, last + 1), track.target}:
            lit, sailed = track.total < place <= track.total + track.gain, place <= track.total
            x = right if place == track.target else left + (place - first) * step
            buoy = paint.square(x, y, min(step * 0.92, side * 0.34))
            paint.draw_disc(painter, buoy, palette.GOLD if lit else palette.BLUE if sailed else palette.WHITE)
            if numbered and (lit or place in (track.total, track.target)):
                ink = palette.WHITE if sailed else palette.INK
                size = max(buoy.height() * 0.56, look.text_px(1))
                text.draw_text(painter, buoy, str(place), size, ink, "bold")

    def _draw_rows(self, painter: QPainter, box: QRectF, rows: Sequence[Row]) -> None:
        lines, gap = [self.symbols(row) for row in rows], look.px(10)
        longest, step = max(map(rebus.length, lines)), (box.height() + gap) / len(rows)
        if all(row.who for row in rows):  # Rows that are compared start one beneath the other.
            lines = [[*line, rebus.space(longest - rebus.length(line))] for line in lines]
        tall = (step - gap) * (0.66 if any(map(_has_titles, rows)) else 0.86)
        unit = min(tall, (box.width() - 4 * gap) / longest, look.px(180))
        for number, (row, symbols) in enumerate(zip(rows, lines, strict=True)):
            place = QRectF(box.left(), box.top() + number * step, box.width(), step - gap)
            good = row.mark in ("right", "point")
            paint.draw_panel(painter, place, "pale_green" if good else "card", "green" if good else "edge")
            draw_symbols(painter, place.translated(0, unit * 0.21 * _has_titles(row)), symbols, unit)

    def _draw_outcomes(self, painter: QPainter, box: QRectF, outcomes: Outcomes) -> None:
        """Each choice fills the same area, so the one with more smiles looks better at a glance."""
        choice, rolls, best = outcomes
        paint.draw_panel(painter, box, "card", "green" if best else "edge", width=5 if best else 2)
        head = paint.inset(box, look.px(12))
        grid = rebus.cut_foot(head, head.height() - look.px(84))
        draw_symbols(painter, head, self.symbols(choice), look.px(72))
        if best:
            rebus.draw_mark(painter, head, "tick", 0.6)
        across = {1: 1, 6: 2}.get(len(rolls), 6)
        cell = QRectF(
            grid.left(), grid.top(), grid.width() / across, grid.height() / ceil(len(rolls) / across)
        )
        for number, (faces, verdict) in enumerate(rolls):
            # Keeping changes nothing, which is good news when every other choice is worse.
            smile = 1 if best and len(rolls) == 1 else verdict
            ground, colour = _VERDICTS[smile]
            place = cell.translated(number % across * cell.width(), number // across * cell.height())
            paint.draw_panel(painter, paint.inset(place, look.scale), ground, radius=6)
            place = paint.inset(place, min(cell.width(), cell.height()) * 0.08)
            draw_symbols(
                painter, rebus.cut_foot(place, place.height() * 0.45), [_die(Die(one)) for one in faces]
            )
            _draw_smile(painter, paint.inset(paint.square_in(place), place.height() * 0.05), colour, smile)
