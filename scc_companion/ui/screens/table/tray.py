"""The tray: the dice of the roll in hand."""

from collections.abc import Callable
from functools import partial
from math import sin
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import CREW, DICE
from scc_companion.i18n import _, ngettext
from scc_companion.session.scene import Action, Phase, Scene, Verb
from scc_companion.ui.screens.table.die import Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Widget
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.theme import look


class _Caption(NamedTuple):
    title: str = ""
    line: str = ""
    # Small, under the line: what went back in the cup, or the cargo before the last roll.
    left_over: tuple[int, ...] = ()
    # Where the dice were, once they have all gone aboard.
    sum: str = ""
    # Counting on, in place of the sum: where it starts, and how far it has come.
    counted: range = range(0)


def _written_out(scene: Scene) -> str:
    left, right = scene.hand.cargo
    return f"{left} + {right} = {scene.cargo_sum or '?'}"


class Tray(Widget):
    def __init__(self, parent: QWidget, act: Callable[[Action], None]) -> None:
        super().__init__(parent)
        self.dice = [Die(self, partial(act, Action(Verb.PICK, place))) for place in range(DICE)]
        self.erase = Button(
            "",
            lambda: act(Action(Verb.BACK)),
            BAR,
            size=30,
            sign="erase",
            name=_("Take back a die"),
            parent=self,
        )
        self.erase.repeating()
        self._caption = _Caption()

    def _home(self, place: int) -> QRect:
        left, right = self.width() * 0.255, self.width() - look.px(68)
        step = min((right - left) / DICE, self.height() * 0.9)
        return paint.square(left + step * (place + 0.5), self.height() / 2, step * 0.96).toRect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, die in enumerate(self.dice):
            die.setGeometry(self._home(place))
        self.erase.setGeometry(
            paint.square(self.width() - look.px(38), self.height() / 2, look.px(56)).toRect()
        )

    def show_scene(self, scene: Scene, tapped: int | None) -> None:
        throwing = scene.phase is Phase.THROW
        left_over = tuple(face for face in scene.loose if face)
        entering = throwing and not (scene.virtual and left_over)
        count = scene.turn.dice_to_throw
        for place, die in enumerate(self.dice):
            faces = scene.typed if entering else scene.loose
            face = faces[place] if place < len(faces) else None
            die.setVisible(place < count if entering else face is not None)
            die.allow_taps(not entering and not scene.player.computer and scene.phase is not Phase.TUMBLE)
            if scene.phase is Phase.TUMBLE:
                die.setAccessibleName(_("Rolling…"))
            elif face:
                mark = "lock" if face in CREW[scene.hand.aboard + 1 :] else "cross"
                die.show_as(
                    DieLook(face, mark=mark if place == tapped else ""),
                    _("{face}, in the tray").format(face=face),
                )
            else:
                is_next = place == len(scene.typed) and not scene.virtual
                die.show_as(
                    DieLook(0, paint.slot(palette.GOLD if is_next else "on_dark_soft")), _("Empty place")
                )
        rolls = scene.turn.rolls
        self.erase.setVisible(bool(scene.typed or (rolls and not rolls[-1].virtual)))

        caption = _Caption(_("This roll"))
        if throwing:
            title = ngettext("Roll {count} die", "Roll {count} dice", count).format(count=count)
            caption = _Caption(title if count else _("Both held"))
            if scene.hand.cargo and count and not scene.typed:
                caption = caption._replace(line=_("or keep what you have") if scene.can_throw else "")
            elif scene.typed:
                more = count - len(scene.typed)
                line = ngettext("{count} more to enter", "{count} more to enter", more)
                caption = caption._replace(line=line.format(count=more))
            elif entering and left_over:
                caption = caption._replace(line=_("Back in the cup:"), left_over=left_over)
            elif not scene.virtual and count:
                caption = caption._replace(line=_("then tap or type what they show"))
        elif scene.phase is Phase.REST and not scene.sunk:
            before = scene.turn.hands[-2].cargo
            caption = _Caption(_("Turn over"), _("Before:") if before else "", before, _written_out(scene))
        elif scene.phase is Phase.ADD:
            caption = _Caption(_("Add them up!"), sum=_written_out(scene))
        if caption != self._caption:
            self._caption = caption
            self.setAccessibleName(f"{caption.title} {caption.line}")
            self.update()

    def count_on(self, start: int, lit: int) -> None:
        self._caption = self._caption._replace(counted=range(start, start + lit + 1))
        self.update()

    def _draw_count(self, painter: QPainter) -> None:
        left = self.width() * 0.255
        step = min((self.width() - left - look.px(68)) / 7, self.height() * 0.75)
        for place, number in enumerate(self._caption.counted):
            disc = paint.square(left + step * (place + 0.5), self.height() / 2, step * (0.84 if place else 1))
            paint.draw_disc(painter, disc, palette.GOLD if place else palette.WHITE)
            text.draw_text(painter, disc, str(number), step * 0.55, palette.INK, "bold")

    def tumble(self, share: float) -> None:
        """One frame of the dice in the air. The faces that flicker past say nothing about the roll."""
        energy = (1 - share) ** 0.8
        for place, die in enumerate(self.dice):
            face = (int(share * 7) * (place % 2 * 4 + 1) + place * 2) % 6 + 1
            die.show_as(DieLook(face, angle=(400 + 70 * place) * energy * (-1) ** place))
            hop = sin(share * 11 + place * 1.7) * energy * self.height() * 0.09
            die.setGeometry(self._home(place).translated(-round(energy**2 * look.px(26)), round(hop)))

    def paintEvent(self, event: QPaintEvent) -> None:
        caption, box = self._caption, QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint.draw_panel(painter, box, "tray", radius=16)
            left, width = look.px(22), box.width() * 0.255 - look.px(28)
            middle = box.adjusted(left + width, 0, -left - width, 0)
            self._draw_count(painter)
            text.draw_text(
                painter, middle, "" if caption.counted else caption.sum, look.px(64), "on_dark", "bold"
            )
            heights = [look.px(34), look.px(24 if caption.left_over else 42) * bool(caption.line)]
            small = min(look.px(32), width / DICE - look.px(3))
            top = box.center().y() - (sum(heights) + (small + look.px(4)) * bool(caption.left_over)) / 2
            title, line = (
                QRectF(left, top, width, heights[0]),
                QRectF(left, top + heights[0], width, heights[1]),
            )
            text.draw_text(painter, title, caption.title, look.px(26), "on_dark", "bold", "left")
            text.draw_text(painter, line, caption.line, look.px(17), "on_dark_soft", align="left")
            for number, face in enumerate(caption.left_over):
                die = QRectF(left + number * (small + look.px(3)), line.bottom() + look.px(3), small, small)
                paint.draw_die(painter, die, face)
