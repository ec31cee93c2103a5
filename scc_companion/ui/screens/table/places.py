"""The four places on board: ship, captain, crew and cargo."""

from collections.abc import Callable
from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import CREW
from scc_companion.i18n import _
from scc_companion.narration.rules import cargo_word, crew_words
from scc_companion.session.scene import Action, Phase, Scene, Verb
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.theme import look


class _Dress(NamedTuple):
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
    def __init__(self, parent: QWidget, picture: str, taps: list[Callable[[], None] | None]) -> None:
        super().__init__(parent)
        self._picture, self._dress = picture, _Dress()
        self.dice = [Die(self, tap) for tap in taps]

    def dress(self, dress: _Dress) -> None:
        if dress != self._dress:
            self._dress = dress
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = min(self.height() * 0.37, self.width() * (0.72 if len(self.dice) == 1 else 0.4))
        for number, die in enumerate(self.dice):
            offset = (number - (len(self.dice) - 1) / 2) * side * 1.17
            die.setGeometry(paint.square(self.width() / 2 + offset, self.height() * 0.665, side).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        dress, box = self._dress, QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, box, dress.fill, dress.edge, 16, 5 if dress.edge == palette.GOLD else 2)
            self._draw_top(painter, QRectF(0, box.height() * 0.045, box.width(), box.height() * 0.41))
            top = self.dice[0].geometry().bottom()
            self._draw_word(
                painter, QRectF(look.px(8), top, box.width() - look.px(16), box.height() * 0.98 - top)
            )
            if len(self.dice) == 2:
                middle = QRectF(self.dice[0].geometry().united(self.dice[1].geometry())).center()
                paint.draw_sign(painter, paint.square(middle.x(), middle.y(), look.px(20)), "plus", "blue")

    def _draw_top(self, painter: QPainter, box: QRectF) -> None:
        dress = self._dress
        if dress.tags:
            box.setBottom(box.bottom() - look.px(20))
        if dress.figure:
            figure = box.adjusted(box.width() * 0.5, 0, -look.px(10), 0)
            text.draw_text(
                painter, figure, dress.figure, min(box.height() * 0.8, look.px(84)), "blue", "bold"
            )
            box.setRight(box.width() * 0.58)
        painter.setOpacity(0.4 if dress.sign == "lock" else 1)
        paint.draw_picture(
            painter, box.adjusted(look.px(8), 0, -look.px(8), 0), dress.picture or self._picture
        )
        painter.setOpacity(1)
        for die, tag, held in zip(self.dice, dress.tags, dress.held, strict=False):
            pill = QRectF(die.x(), die.y() - look.px(25), die.width(), look.px(24))
            if held:
                paint.draw_panel(painter, pill, palette.GOLD, radius=12)
                pill.setLeft(pill.left() + look.px(24))
                paint.draw_sign(
                    painter,
                    paint.square(pill.left() - look.px(6), pill.center().y(), look.px(17)),
                    "lock",
                    palette.INK,
                )
            text.draw_text(painter, pill, tag, look.px(17), palette.INK if held else "blue", "bold")

    def _draw_word(self, painter: QPainter, box: QRectF) -> None:
        dress, size = self._dress, look.px(25)
        lead = size * 1.15 if dress.sign else 0
        box.setLeft(box.left() + lead)
        width = text.draw_text(painter, box, dress.word, size, dress.ink, "bold")
        if dress.sign:
            sign = paint.square(box.center().x() - width / 2 - lead * 0.6, box.center().y(), size * 0.9)
            paint.draw_sign(painter, sign, dress.sign, dress.ink)


class Places(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], None]) -> None:
        super().__init__(parent)
        self.crew = [Place(self, picture, [None]) for picture in ("ship", "captain", "crew")]
        self.cargo = Place(self, "treasure", [partial(act, Action(Verb.HOLD, place)) for place in range(2)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = look.px(11)
        width = round((self.width() - 3 * gap) * 0.212)
        for number, spot in enumerate(self.crew):
            spot.setGeometry(number * (width + gap), 0, width, self.height())
        left = 3 * (width + gap)
        self.cargo.setGeometry(left, 0, self.width() - left, self.height())

    def show_scene(self, scene: Scene) -> None:
        aboard = scene.hand.aboard
        for number, (spot, word, face) in enumerate(zip(self.crew, crew_words(), CREW, strict=True)):
            if number < aboard:
                dress = _Dress(word, "pale_green", "green", "green", "tick")
                die, state = DieLook(face, paint.GREEN_DIE), _("{face}, {role}, aboard")
            elif number == aboard and not scene.sunk:
                dress = _Dress(word, edge=palette.GOLD)
                die, state = (
                    DieLook(face, paint.GHOST_DIE),
                    _("{face}, {role}, needed next"),
                )
            else:
                dress = _Dress(word, "page", ink="soft", sign="lock")
                die, state = DieLook(face, paint.slot("edge")), _("{face}, {role}, not aboard")
            spot.dress(dress)
            spot.dice[0].show_as(die, state.format(face=face, role=word.lower()))
        self._show_cargo(scene)

    def _show_cargo(self, scene: Scene) -> None:
        word, cargo, held = cargo_word(scene.game.rules), scene.hand.cargo, scene.turn.held
        if scene.phase is Phase.TUMBLE:
            held = scene.turn.rolls[-1].held
        choosing = bool(cargo) and scene.phase in (Phase.THROW, Phase.TUMBLE)
        tags = tuple(_("Held") if stays else _("Hold") if scene.can_throw else "" for stays in held)
        self.cargo.dress(
            _Dress(
                word,
                "pale_blue",
                palette.GOLD if cargo and scene.phase is not Phase.REST else "blue" if cargo else "edge",
                "blue",
                figure="?" if scene.phase is Phase.ADD else "0" if scene.sunk else str(scene.cargo_sum or ""),
                tags=tags if choosing and scene.game.rules.reroll == "either" else (),
                held=held,
                picture="sunk" if scene.sunk else "",
            )
        )
        for place, die in enumerate(self.cargo.dice):
            die.allow_taps(bool(cargo) and (scene.can_throw or scene.phase is Phase.ADD))
            if not cargo or (scene.phase is Phase.TUMBLE and not held[place]):
                die.show_as(DieLook(0, paint.slot("blue")), _("{role}, empty").format(role=word))
            else:
                name = _("{face}, {role}, held") if held[place] else _("{face}, {role}")
                wanted = DieLook(cargo[place], paint.BLUE_DIE, palette.GOLD if held[place] else None)
                die.show_as(wanted, name.format(face=cargo[place], role=word.lower()))

    def count_on(self, cargo: tuple[int, ...], lit: int) -> None:
        """Start at the larger die, and light so many pips of the smaller."""
        first = cargo.index(max(cargo))
        start, other = self.cargo.dice[first], self.cargo.dice[1 - first]
        start.show_as(start.look._replace(numeral=True))
        other.show_as(other.look._replace(counting=(max(cargo), lit)))

    def beckon(self, aboard: int, share: float) -> None:
        """One frame of the empty place waving: this is the die that has to come first."""
        die = self.crew[aboard].dice[0]
        style = paint.WHITE_DIE if share < 1 else paint.GHOST_DIE
        angle = 14 * sin(share * 8 * pi) if share < 1 else 0
        die.show_as(DieLook(die.look.face, style, angle=angle))
