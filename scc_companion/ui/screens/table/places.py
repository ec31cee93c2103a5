"""The four places on board: ship, captain, crew and cargo."""

from collections.abc import Callable
from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import CREW_SIZE, DICE
from scc_companion.i18n import _
from scc_companion.narration.rules import cargo_word, crew_words
from scc_companion.table import actions
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.theme import look


class _Appearance(NamedTuple):
    word: str = ""
    fill: str = "card"
    edge: str = "edge"
    ink: str = "text"
    sign: str = ""
    # Beside the picture: the cargo's sum, or a question mark.
    figure: str = ""
    # On top of each cargo die.
    tags: tuple[str, ...] = ()
    held: tuple[bool, ...] = ()
    # In place of the usual one.
    picture: str = ""


class Place(Widget):
    def __init__(self, parent: QWidget, picture: str, taps: list[Callable[[], None]]) -> None:
        super().__init__(parent)
        self._picture, self._appearance = picture, _Appearance()
        self.dice = [Die(self, tap) for tap in taps]

    def set_appearance(self, appearance: _Appearance) -> None:
        if appearance != self._appearance:
            self._appearance = appearance
            self.update()

    @property
    def _low(self) -> bool:
        """Above the felt there is less height, and the picture stands beside the dice."""
        return self.height() < look.px(190)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height, count = self.width(), self.height(), len(self.dice)
        if self._low:
            side = min(height * 0.62, width * (0.44 if count == 1 else 0.29))
            step = side * 1.2
            x, y = width * 0.97 - side / 2 - step * (count - 1) / 2 - look.px(4), height * 0.39
        else:
            side = min(height * 0.37, width * (0.72 if count == 1 else 0.4))
            step, x, y = max(side * 1.17, width * 0.44), width / 2, height * 0.665
        for number, die in enumerate(self.dice):
            die.setGeometry(paint.square(x + (number - (count - 1) / 2) * step, y, side).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        appearance, box = self._appearance, QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint.draw_panel(
                painter,
                box,
                appearance.fill,
                appearance.edge,
                16,
                5 if appearance.edge == palette.GOLD else 2,
            )
            top = self.dice[0].geometry().bottom()
            word = QRectF(look.px(8), top, box.width() - look.px(16), box.height() * 0.98 - top)
            if self._low:
                self._draw_picture(
                    painter, QRectF(0, look.px(8), self.dice[0].x() + look.px(4), top - look.px(8))
                )
                self._draw_tags(painter, word.center().y() - look.px(13))
                if appearance.tags:
                    word.setRight(self.dice[0].x() - look.px(10))
                beside = appearance.figure if appearance.tags else f"{appearance.word} {appearance.figure}"
                self._draw_word(painter, word, beside.strip())
            else:
                self._draw_top(painter, QRectF(0, box.height() * 0.045, box.width(), box.height() * 0.41))
                self._draw_tags(painter, self.dice[0].y() - look.px(25))
                self._draw_word(painter, word, appearance.word)
            # While pips are counted on, their numbers are no terms of a sum.
            if len(self.dice) == 2 and not any(die.look.counting for die in self.dice):
                middle = QRectF(self.dice[0].geometry().united(self.dice[1].geometry())).center()
                paint.draw_sign(painter, paint.square(middle.x(), middle.y(), look.px(20)), "plus", "blue")

    def _draw_top(self, painter: QPainter, box: QRectF) -> None:
        appearance = self._appearance
        if appearance.tags:
            box.setBottom(box.bottom() - look.px(20))
        if appearance.figure:
            figure = box.adjusted(box.width() * 0.5, 0, -look.px(10), 0)
            text.draw_text(
                painter, figure, appearance.figure, min(box.height() * 0.8, look.px(84)), "blue", "bold"
            )
            box.setRight(box.width() * 0.58)
        self._draw_picture(painter, box)

    def _draw_picture(self, painter: QPainter, box: QRectF) -> None:
        appearance = self._appearance
        painter.setOpacity(0.4 if appearance.sign == "lock" else 1)
        paint.draw_picture(
            painter, box.adjusted(look.px(8), 0, -look.px(8), 0), appearance.picture or self._picture
        )
        painter.setOpacity(1)

    def _draw_tags(self, painter: QPainter, top: float) -> None:
        appearance, step = self._appearance, self.dice[-1].x() - self.dice[0].x()
        for die, tag, held in zip(self.dice, appearance.tags, appearance.held, strict=False):
            width = step - look.px(4)
            pill = QRectF(die.x() + (die.width() - width) / 2, top, width, look.px(24))
            if held:
                paint.draw_panel(painter, pill, palette.GOLD, radius=12)
                pill.setLeft(pill.left() + look.px(24))
                paint.draw_sign(
                    painter,
                    paint.square(pill.left() - look.px(6), pill.center().y(), look.px(17)),
                    "lock",
                    palette.INK,
                )
            text.draw_text(painter, pill, tag, look.text_px(17), palette.INK if held else "blue", "bold")

    def _draw_word(self, painter: QPainter, box: QRectF, word: str) -> None:
        appearance, size = self._appearance, min(look.text_px(25), box.height())
        lead = size * 1.15 if appearance.sign else 0
        box.setLeft(box.left() + lead)
        width = text.draw_text(painter, box, word, size, appearance.ink, "bold")
        if appearance.sign:
            sign = paint.square(box.center().x() - width / 2 - lead * 0.6, box.center().y(), size * 0.9)
            paint.draw_sign(painter, sign, appearance.sign, appearance.ink)


def _taps(visible: VisibleState) -> dict[int, actions.Action]:
    """A die of the latest real roll can be changed. Where the cargo can be held, a tap holds it."""
    taps: dict[int, actions.Action] = {}
    if visible.changeable and visible.phase is not Phase.FIND:
        before, held = visible.turn.hands[-2], visible.turn.rolls[-1].held
        boarded = before.boarding(visible.changeable, visible.crew)
        sources = dict(enumerate(boarded, before.aboard))
        if visible.hand.cargo:
            free = [CREW_SIZE + side for side, stays in enumerate(held) if not stays]
            rest = [place for place in range(len(visible.changeable)) if place not in boarded]
            sources |= dict(zip(free, rest, strict=True))
        taps = {
            number: actions.Select(actions.EnteredDie("latest", place)) for number, place in sources.items()
        }
    may_hold = visible.can_throw and (visible.game.rules.reroll == "either" or not visible.changeable)
    if visible.hand.cargo and (may_hold or visible.phase is Phase.ADD):
        taps |= {CREW_SIZE + side: actions.Hold(side) for side in range(2)}
    return taps


class Places(Widget):
    def __init__(self, parent: QWidget, act: Callable[[actions.Action], object]) -> None:
        super().__init__(parent)
        self._act = act
        # What a tap does on each of the five dice: ship, captain, crew, left and right cargo.
        self._taps: dict[int, actions.Action] = {}
        pictures = ("ship", "captain", "crew")
        self.crew = [Place(self, picture, [partial(self._tap, at)]) for at, picture in enumerate(pictures)]
        self.cargo = Place(self, "treasure", [partial(self._tap, at) for at in range(CREW_SIZE, DICE)])

    def _tap(self, number: int) -> None:
        self._act(self._taps[number])

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = look.px(11)
        width = round((self.width() - 3 * gap) * 0.212)
        for number, spot in enumerate(self.crew):
            spot.setGeometry(number * (width + gap), 0, width, self.height())
        left = 3 * (width + gap)
        self.cargo.setGeometry(left, 0, self.width() - left, self.height())

    def show_state(self, visible: VisibleState) -> None:
        aboard, self._taps = visible.hand.aboard, _taps(visible)
        chosen = actions.Select(visible.selected) if visible.selected else None
        for number, (spot, word, face) in enumerate(zip(self.crew, crew_words(), visible.crew, strict=True)):
            if number < aboard:
                appearance = _Appearance(word, "pale_green", "green", "green", "tick")
                ring = palette.GOLD if chosen and self._taps.get(number) == chosen else None
                die, state = DieLook(face, paint.GREEN_DIE, ring), _("{face}, {role}, aboard")
            elif number == aboard and not visible.sunk:
                appearance = _Appearance(word, edge=palette.GOLD)
                die, state = (
                    DieLook(face, paint.GHOST_DIE),
                    _("{face}, {role}, needed next"),
                )
            else:
                appearance = _Appearance(word, "page", ink="soft", sign="lock")
                die, state = DieLook(face, paint.slot("edge")), _("{face}, {role}, not aboard")
            spot.set_appearance(appearance)
            spot.dice[0].show_as(die, state.format(face=face, role=word.lower()))
            spot.dice[0].allow_taps(number in self._taps)
        if any(die.look.counting for die in self.cargo.dice):
            self.cargo.update()
        self._show_cargo(visible, chosen)

    def _show_cargo(self, visible: VisibleState, chosen: actions.Select | None) -> None:
        word, cargo, held = cargo_word(visible.game.rules), visible.hand.cargo, visible.turn.held
        choosing = bool(cargo) and visible.phase in (Phase.THROW, Phase.TUMBLE)
        tags = tuple(_("Held") if stays else _("Hold") if visible.can_throw else "" for stays in held)
        self.cargo.set_appearance(
            _Appearance(
                word,
                "pale_blue",
                palette.GOLD if cargo and visible.phase is not Phase.REST else "blue" if cargo else "edge",
                "blue",
                figure="?"
                if visible.phase is Phase.ADD
                else "0"
                if visible.sunk
                else str(visible.cargo_sum or ""),
                tags=tags if choosing and visible.game.rules.reroll == "either" else (),
                held=held,
                picture="sunk" if visible.sunk else "",
            )
        )
        for place, die in enumerate(self.cargo.dice):
            tap = self._taps.get(CREW_SIZE + place)
            die.allow_taps(tap is not None)
            if not cargo or (visible.phase is Phase.TUMBLE and not held[place]):
                die.show_as(DieLook(0, paint.slot("blue")), _("{role}, empty").format(role=word))
            else:
                name = _("{face}, {role}, held") if held[place] else _("{face}, {role}")
                wanted = DieLook(
                    cargo[place],
                    paint.BLUE_DIE,
                    palette.GOLD if held[place] or (tap and tap == chosen) else None,
                )
                die.show_as(wanted, name.format(face=cargo[place], role=word.lower()))

    def count_on(self, cargo: tuple[int, ...], lit: int) -> None:
        """Start at the larger die, and light so many pips of the smaller."""
        first = cargo.index(max(cargo))
        start, other = self.cargo.dice[first], self.cargo.dice[1 - first]
        start.show_as(start.look._replace(numeral=True))
        other.show_as(other.look._replace(counting=(max(cargo), lit)))
        self.cargo.update()

    def beckon(self, aboard: int, share: float) -> None:
        """One frame of the empty place waving: this is the die that has to come first."""
        die = self.crew[aboard].dice[0]
        style = paint.WHITE_DIE if share < 1 else paint.GHOST_DIE
        angle = 14 * sin(share * 8 * pi) if share < 1 else 0
        die.show_as(DieLook(die.look.face, style, angle=angle))
