"""The four places on board: ship, captain, crew and cargo."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import CREW_SIZE, DICE
from scc_companion.i18n import _
from scc_companion.narration.rules import cargo_word, crew_words
from scc_companion.table.actions import Action, EnteredDie, Hold, Select
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Act, Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.layout import Shares, row
from scc_companion.ui.widgets.theme import look


class _Appearance(NamedTuple):
    picture: str = "ship"
    word: str = ""
    fill: str = "card"
    edge: str = "edge"
    ink: str = "text"
    sign: str = ""
    # The cargo's sum, or a question mark.
    figure: str = ""
    # In place of the word, under each cargo die: its tag, and whether it is held.
    tags: tuple[tuple[str, bool], ...] = ()
    plus: bool = False


class Place(Canvas):
    appearance = _Appearance()

    def __init__(self, *taps: Callable[[], None]) -> None:
        super().__init__()
        self.dice = [Die(self, tap) for tap in taps]

    def show_as(self, appearance: _Appearance) -> None:
        if appearance != self.appearance:
            self.appearance = appearance
            self.update()

    @property
    def _low(self) -> bool:
        """Above the felt there is less height, and the picture stands beside the dice."""
        return self.height() < look.px(190)

    def restyle(self) -> None:
        width, height, count = self.width(), self.height(), len(self.dice)
        if self._low:
            side = min(height * 0.62, width * (0.44 if count == 1 else 0.29))
            step = side * 1.2
            x, y = width * 0.97 - side / 2 - step * (count - 1) / 2 - look.px(4), height * 0.39
        else:
            side = min(height * 0.37, width * (0.72 if count == 1 else 0.4))
            step, x, y = max(side * 1.17, width * 0.44), width / 2, height * 0.645
        for number, die in enumerate(self.dice):
            die.setGeometry(paint.square(x + (number - (count - 1) / 2) * step, y, side).toRect())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        shown, edge = self.appearance, look.px(8)
        dice = QRectF(self.dice[0].geometry() | self.dice[-1].geometry())
        beneath = box.adjusted(edge, dice.bottom(), -edge, -box.height() * 0.03)
        picture = QRectF(edge, edge, box.width() - 2 * edge, dice.top() - 1.5 * edge)
        words = [] if shown.tags else [shown.word]
        paint.draw_panel(painter, box, shown.fill, shown.edge, 16, 5 if shown.edge == palette.GOLD else 2)
        if self._low:
            picture.setCoords(edge, edge, dice.left() - edge / 2, dice.bottom())
            words.append(shown.figure)
        elif shown.figure:
            figure = picture.adjusted(picture.width() / 2, 0, 0, 0)
            text.draw_text(painter, figure, shown.figure, figure.height() * 0.8, "blue", "bold")
            picture.setRight(box.width() * 0.55)
        if shown.tags:
            self._draw_tags(painter, beneath)
            beneath.setRight(dice.left() - edge)
        self._draw_word(painter, beneath, " ".join(words).strip())
        if shown.plus:
            plus = paint.square(dice.center().x(), dice.center().y(), look.px(20))
            paint.draw_sign(painter, plus, "plus", "blue")
        painter.setOpacity(0.4 if shown.sign == "lock" else 1)
        paint.draw_picture(painter, picture, shown.picture)

    def _draw_tags(self, painter: QPainter, line: QRectF) -> None:
        width = self.dice[1].x() - self.dice[0].x() - look.px(4)
        pill = QRectF(0, line.center().y() - look.px(13), width, look.px(24))
        for die, (tag, held) in zip(self.dice, self.appearance.tags, strict=True):
            pill.moveLeft(die.geometry().center().x() - pill.width() / 2)
            paint.draw_panel(painter, pill, palette.GOLD if held else None, radius=12)
            text.draw_text(painter, pill, tag, look.text_px(17), palette.INK if held else "blue", "bold")

    def _draw_word(self, painter: QPainter, box: QRectF, word: str) -> None:
        shown, size = self.appearance, min(look.text_px(25), box.height())
        lead = size * 1.15 if shown.sign else 0
        box.setLeft(box.left() + lead)
        width = text.draw_text(painter, box, word, size, shown.ink, "bold")
        if shown.sign:
            sign = paint.square(box.center().x() - width / 2 - lead * 0.6, box.center().y(), size * 0.9)
            paint.draw_sign(painter, sign, shown.sign, shown.ink)


def _taps(visible: VisibleState) -> dict[int, Action]:
    """A die of the latest real roll can be changed. Where the cargo can be held, a tap holds it."""
    taps: dict[int, Action] = {}
    if visible.changeable and visible.phase not in (Phase.FIND, Phase.TUMBLE):
        before, held = visible.turn.hands[-2], visible.turn.rolls[-1].held
        boarded = before.boarding(visible.changeable, visible.crew)
        sources = dict(enumerate(boarded, before.aboard))
        if visible.hand.cargo:
            free = [CREW_SIZE + side for side, stays in enumerate(held) if not stays]
            rest = [place for place in range(len(visible.changeable)) if place not in boarded]
            sources |= dict(zip(free, rest, strict=True))
        taps = {number: Select(EnteredDie("latest", place)) for number, place in sources.items()}
    may_hold = visible.can_throw and (visible.game.rules.reroll == "either" or not visible.changeable)
    if visible.hand.cargo and (may_hold or visible.phase is Phase.ADD):
        taps |= {CREW_SIZE + side: Hold(side) for side in range(2)}
    return taps


class Places(Shares):
    def __init__(self, parent: QWidget, act: Act) -> None:
        self._act = act
        # What a tap does on each of the five dice: ship, captain, crew, left and right cargo.
        self._taps: dict[int, Action] = {}
        taps = [partial(self._tap, number) for number in range(DICE)]
        self.crew, self.cargo = [Place(tap) for tap in taps[:CREW_SIZE]], Place(*taps[CREW_SIZE:])
        self.dice = [die for place in (*self.crew, self.cargo) for die in place.dice]
        super().__init__(parent, row(*((place, 7) for place in self.crew), (self.cargo, 12), gap=11))

    def _tap(self, number: int) -> None:
        self._act(self._taps[number])

    def show_state(self, visible: VisibleState) -> None:
        aboard, self._taps = visible.hand.aboard, _taps(visible)
        selects = Select(visible.selected) if visible.selected else None
        chosen = [number for number, tap in self._taps.items() if tap == selects]
        for number, die in enumerate(self.dice):
            die.allow_taps(number in self._taps)
        for number, (spot, word, face) in enumerate(zip(self.crew, crew_words(), visible.crew, strict=True)):
            picture = ("ship", "captain", "crew")[number]
            if number < aboard:
                spot.show_as(_Appearance(picture, word, "pale_green", "green", "green", "tick"))
                style, name = paint.GREEN_DIE, _("{face}, {role}, aboard")
            elif number == aboard and not visible.sunk:
                spot.show_as(_Appearance(picture, word, edge=palette.GOLD))
                style, name = paint.GHOST_DIE, _("{face}, {role}, needed next")
            else:
                spot.show_as(_Appearance(picture, word, "page", ink="soft", sign="lock"))
                style, name = paint.slot("edge"), _("{face}, {role}, not aboard")
            name = name.format(face=face, role=word.lower())
            spot.dice[0].show_as(DieLook(face, style, number in chosen), name)
        self._show_cargo(visible, chosen)

    def _show_cargo(self, visible: VisibleState, chosen: list[int]) -> None:
        word, cargo, held = cargo_word(visible.game.rules), visible.hand.cargo, visible.turn.held
        edge = "edge" if not cargo else "blue" if visible.phase is Phase.REST else palette.GOLD
        figure = "?" if visible.phase is Phase.ADD else str(visible.cargo_sum or "")
        shown = _Appearance("treasure", word, "pale_blue", edge, "blue", figure=figure, plus=True)
        if visible.sunk:
            shown = shown._replace(picture="sunk", figure="0")
        elif cargo and visible.phase in (Phase.THROW, Phase.TUMBLE) and visible.game.rules.reroll == "either":
            free = _("Hold") if visible.can_throw else ""
            shown = shown._replace(tags=tuple((_("Held") if stays else free, stays) for stays in held))
        self.cargo.show_as(shown)
        for side, die in enumerate(self.cargo.dice):
            if not cargo or (visible.phase is Phase.TUMBLE and not held[side]):
                die.show_as(DieLook(0, paint.slot("blue")), _("{role}, empty").format(role=word))
            else:
                name = _("{face}, {role}, held") if held[side] else _("{face}, {role}")
                lying = DieLook(cargo[side], paint.BLUE_DIE, held[side] or CREW_SIZE + side in chosen)
                die.show_as(lying, name.format(face=cargo[side], role=word.lower()))

    def count_on(self, lit: int) -> None:
        """Start at the larger die, and light so many pips of the smaller. Those are no terms of a sum."""
        start, other = sorted(self.cargo.dice, key=lambda die: -die.look.face)
        start.show_as(start.look._replace(numeral=True))
        other.show_as(other.look._replace(counting=(start.look.face, lit)))
        self.cargo.show_as(self.cargo.appearance._replace(plus=False))
