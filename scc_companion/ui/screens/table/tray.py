"""The tray for real dice: the roll in hand, in a row."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import DICE
from scc_companion.i18n import _, ngettext
from scc_companion.table import actions
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.theme import look

_CAPTION_SHARE = 0.275


class _Caption(NamedTuple):
    title: str = ""
    line: str = ""
    # Small dice lie under the line.
    above_dice: bool = False
    # Where the dice were, once they have all gone aboard.
    sum: str = ""
    # Counting on, in place of the sum: where it starts, and how far it has come.
    counted: range = range(0)


def written_out(visible: VisibleState) -> str:
    left, right = visible.hand.cargo
    return f"{left} + {right} = {visible.cargo_sum or '?'}"


def caption_for(visible: VisibleState) -> _Caption:
    count = visible.places_to_fill
    title = ngettext("Roll {count} die", "Roll {count} dice", count).format(count=count)
    if visible.in_doubt:
        return _Caption(_("This roll"))
    if visible.typed:
        more = count - len(visible.typed)
        line = ngettext("{count} more to enter", "{count} more to enter", more).format(count=more)
        return _Caption(title, line) if more else _Caption(_("This roll"))
    if visible.phase is Phase.THROW and not count:
        return _Caption(_("Both held"))
    if visible.phase is Phase.THROW and visible.hand.cargo:
        return _Caption(title, _("or keep what you have") if visible.can_throw else "")
    if visible.phase is Phase.THROW:
        how = _("the camera reads them") if visible.way.needs_camera else _("then tap or type what they show")
        return _Caption(title, "" if visible.virtual else how)
    if visible.phase is Phase.REST and not visible.sunk:
        return _Caption(_("Turn over"), sum=written_out(visible))
    if visible.phase is Phase.ADD:
        return _Caption(_("Add them up!"), sum=written_out(visible))
    return _Caption(_("This roll"))


def _taps(visible: VisibleState, entering: bool) -> dict[int, actions.Action]:
    """What a tap does on each large die."""
    if entering:
        return {
            place: actions.Select(actions.EnteredDie("typed", place)) for place in range(len(visible.typed))
        }
    places = range(len(visible.loose))
    if visible.changeable and visible.phase is not Phase.FIND:
        return {place: actions.Select(actions.EnteredDie("latest", place)) for place in places}
    return {place: actions.Pick(place) for place in places}


def show_loose(die: Die, face: int, visible: VisibleState, tapped: bool, ring: str | None = None) -> None:
    mark = "lock" if face in visible.crew[visible.hand.aboard + 1 :] else "cross"
    die.show_as(
        DieLook(face, ring=ring, mark=mark if tapped else ""), _("{face}, in the tray").format(face=face)
    )


def draw_sum(painter: QPainter, box: QRectF, written: str, counted: range) -> None:
    """The cargo's sum, or in its place the numbers that have been counted on."""
    step = min(box.width() / 7, box.height() * 0.75)
    for place, number in enumerate(counted):
        disc = paint.square(
            box.left() + step * (place + 0.5), box.center().y(), step * (0.84 if place else 1)
        )
        paint.draw_disc(painter, disc, palette.GOLD if place else palette.WHITE)
        text.draw_text(painter, disc, str(number), step * 0.55, palette.INK, "bold")
    text.draw_text(painter, box, "" if counted else written, box.height() / 2, "on_dark", "bold")


class Tray(Widget):
    def __init__(self, parent: QWidget, act: Callable[[actions.Action], object]) -> None:
        super().__init__(parent)
        self._act = act
        self._taps: dict[int, actions.Action] = {}
        self.dice = [Die(self, partial(self._tap, place)) for place in range(DICE)]
        # Small, under the caption: the latest real roll, for changing a die.
        self.latest = [
            Die(self, partial(act, actions.Select(actions.EnteredDie("latest", place))))
            for place in range(DICE)
        ]
        self.erase = Button(
            "",
            lambda: act(actions.Backspace()),
            BAR,
            size=30,
            sign="erase",
            name=_("Take back a die"),
            parent=self,
        )
        self.erase.repeating()
        self._caption = _Caption()

    def _tap(self, place: int) -> None:
        self._act(self._taps[place])

    def _small_die(self, place: int) -> QRectF:
        step = (self.width() * _CAPTION_SHARE - look.px(20)) / DICE
        side = min(step, self.height() * 0.36)
        return QRectF(look.px(18) + place * side, self.height() * 0.95 - side, side, side)

    def _home(self, place: int) -> QRect:
        left, right = self.width() * _CAPTION_SHARE, self.width() - look.px(68)
        step = min((right - left) / DICE, self.height() * 0.9)
        return paint.square(left + step * (place + 0.5), self.height() / 2, step * 0.96).toRect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, die in enumerate(self.dice):
            die.setGeometry(self._home(place))
        for place, die in enumerate(self.latest):
            die.setGeometry(self._small_die(place).toRect())
        self.erase.setGeometry(
            paint.square(self.width() - look.px(38), self.height() / 2, look.px(56)).toRect()
        )

    def show_view(self, view: View) -> None:
        visible = view.visible
        entering = bool(visible.typed) or visible.phase is Phase.THROW
        self._taps = _taps(visible, entering)
        chosen = actions.Select(visible.selected) if visible.selected else None
        faces = visible.typed if entering else visible.loose
        for place, die in enumerate(self.dice):
            face = faces[place] if place < len(faces) else None
            die.setVisible(place < visible.places_to_fill if entering else face is not None)
            die.allow_taps(place in self._taps)
            if face:
                ring = palette.GOLD if chosen and self._taps.get(place) == chosen else None
                show_loose(die, face, visible, place == view.tapped, ring)
            else:
                is_next = visible.selected == ("typed", place) if chosen else place == len(visible.typed)
                edge = palette.GOLD if is_next else "on_dark_soft"
                die.show_as(DieLook(0, paint.slot(edge)), _("Empty place"))
        rolls = visible.turn.rolls
        self.erase.setVisible(bool(visible.typed or (rolls and not rolls[-1].virtual)))
        if (caption := self._show_small_dice(visible, caption_for(visible))) != self._caption:
            self._caption = caption
            self.setAccessibleName(f"{caption.title} {caption.line}")
            self.update()

    def _show_small_dice(self, visible: VisibleState, caption: _Caption) -> _Caption:
        """Returns ``caption`` with the line that names them."""
        changeable = () if visible.typed or visible.sunk else visible.changeable
        before = visible.turn.hands[-2].cargo if visible.phase is Phase.REST and not visible.typed else ()
        faces = changeable or before
        for place, die in enumerate(self.latest):
            die.setVisible(place < len(faces))
            die.allow_taps(bool(changeable))
            if place < len(faces):
                ring = palette.GOLD if visible.selected == ("latest", place) else None
                name = _("Change the {face}") if changeable else _("Before: {face}")
                die.show_as(DieLook(faces[place], ring=ring), name.format(face=faces[place]))
        line = _("Last roll:") if changeable else _("Before:")
        if changeable and visible.phase is Phase.FIND:  # The large dice are the same roll.
            line = _("As entered:")
        return caption._replace(line=line, above_dice=True) if faces else caption

    def count_on(self, start: int, lit: int) -> None:
        self._caption = self._caption._replace(counted=range(start, start + lit + 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, box = self._caption, QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, box, "tray", radius=16)
            left, width = look.px(22), box.width() * _CAPTION_SHARE - look.px(28)
            middle = box.adjusted(box.width() * _CAPTION_SHARE, 0, -look.px(68), 0)
            draw_sum(painter, middle, caption.sum, caption.counted)
            two_lines = 2.5 * look.text_px(17)
            heights = [
                look.px(34),
                (look.text_px(24) if caption.above_dice else two_lines) * bool(caption.line),
            ]
            bottom = self._small_die(0).top() if caption.above_dice else box.center().y() + sum(heights) / 2
            line = QRectF(left, bottom - heights[1], width, heights[1])
            title = QRectF(left, line.top() - heights[0], width, heights[0])
            text.draw_text(painter, title, caption.title, look.text_px(26), "on_dark", "bold", "left")
            text.draw_text(painter, line, caption.line, look.text_px(17), "on_dark_soft", align="left")
