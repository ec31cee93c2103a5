"""The tray for real dice: the roll in hand, in a row."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scc_companion import palette
from scc_companion.game import DICE
from scc_companion.i18n import _, ngettext
from scc_companion.table.actions import Action, Backspace, EnteredDie, Pick, Select
from scc_companion.table.view import View
from scc_companion.table.visible import Phase, VisibleState
from scc_companion.ui.screens.table.die import Act, Die, DieLook
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Canvas
from scc_companion.ui.widgets.buttons import BAR, Button
from scc_companion.ui.widgets.theme import look


def written_out(visible: VisibleState) -> str:
    cargo = visible.hand.cargo
    return f"{cargo[0]} + {cargo[1]} = {visible.cargo_sum or '?'}" if cargo else ""


def caption_for(visible: VisibleState) -> tuple[str, str]:
    """A title, and a line under it."""
    count = visible.places_to_fill
    title = ngettext("Roll {count} die", "Roll {count} dice", count).format(count=count)
    if visible.typed or visible.in_doubt:
        more = 0 if visible.in_doubt else count - len(visible.typed)
        line = ngettext("{count} more to enter", "{count} more to enter", more).format(count=more)
        return (title, line) if more else (_("This roll"), "")
    if visible.phase is Phase.THROW and not count:
        return _("Both held"), ""
    if visible.phase is Phase.THROW and visible.hand.cargo:
        return title, _("or keep what you have") if visible.can_throw else ""
    if visible.phase is Phase.THROW:
        how = _("the camera reads them") if visible.way.needs_camera else _("then tap or type what they show")
        return title, "" if visible.virtual else how
    if visible.phase is Phase.REST and not visible.sunk:
        return _("Turn over"), ""
    return _("Add them up!") if visible.phase is Phase.ADD else _("This roll"), ""


def show_loose(die: Die, face: int, visible: VisibleState, tapped: bool, ringed: bool = False) -> None:
    mark = "lock" if face in visible.crew[visible.hand.aboard + 1 :] else "cross"
    name = _("{face}, in the tray").format(face=face)
    die.show_as(DieLook(face, ringed=ringed, mark=mark if tapped else ""), name)


class Tray(Canvas):
    # What is written where the dice were, once they have all gone aboard.
    sum = ""

    def __init__(self, parent: QWidget, act: Act) -> None:
        super().__init__(parent)
        self._act, self._caption = act, ("", "")
        self._taps: list[Action] = []
        self.dice = [Die(self, partial(self._tap, place)) for place in range(DICE)]
        # Small, under the caption: the latest real roll, for changing a die.
        self.latest = [Die(self, partial(act, Select(EnteredDie("latest", place)))) for place in range(DICE)]
        self.erase = Button("", partial(act, Backspace()), BAR, size=30, parent=self).repeating()
        self.erase.set_content("", sign="erase", name=_("Take back a die"))

    def _tap(self, place: int) -> None:
        self._act(self._taps[place])

    @property
    def _middle(self) -> QRectF:
        """Between the caption and the button."""
        return QRectF(self.rect()).adjusted(self.width() * 0.275, 0, -look.px(68), 0)

    def restyle(self) -> None:
        middle, height = self._middle, self.height()
        step = min(middle.width() / DICE, height * 0.9)
        side = min((middle.left() - look.px(20)) / DICE, height * 0.36)
        for place, (large, small) in enumerate(zip(self.dice, self.latest, strict=True)):
            x = middle.left() + step * (place + 0.5)
            large.setGeometry(paint.square(x, height / 2, step * 0.96).toRect())
            small.setGeometry(QRectF(look.px(18) + place * side, height * 0.95 - side, side, side).toRect())
        self.erase.setGeometry(paint.square(middle.right() + look.px(30), height / 2, look.px(56)).toRect())

    def show_view(self, view: View) -> None:
        visible, rolls = view.visible, view.visible.turn.rolls
        entering = bool(visible.typed) or visible.phase is Phase.THROW
        faces = visible.typed if entering else visible.loose
        finding = visible.phase is Phase.FIND
        changes = entering or (visible.changeable and not finding)
        entered = [EnteredDie("typed" if entering else "latest", place) for place in range(DICE)]
        self._taps = [Select(one) if changes else Pick(one.place) for one in entered]
        for place, die in enumerate(self.dice):
            face, chosen = faces[place] if place < len(faces) else None, visible.selected == entered[place]
            die.setVisible(place < visible.places_to_fill if entering else face is not None)
            die.allow_taps(place < len(faces))
            if face:
                show_loose(die, face, visible, place == view.tapped, ringed=chosen and bool(changes))
            else:
                is_next = chosen if visible.selected else place == len(visible.typed)
                empty = paint.slot(palette.GOLD if is_next else "on_dark_soft")
                die.show_as(DieLook(0, empty), _("Empty place"))
        small = () if visible.typed or visible.sunk else visible.changeable
        for place, die in enumerate(self.latest):
            die.setVisible(place < len(small))
            if place < len(small):
                shown = DieLook(small[place], ringed=visible.selected == ("latest", place))
                die.show_as(shown, _("Change the {face}").format(face=shown.face))
        self.erase.setVisible(bool(visible.typed or (rolls and not rolls[-1].virtual)))
        title, line = caption_for(visible)
        if small:  # While a child finds the dice, the large ones are the same roll.
            line = _("As entered:") if finding else _("Last roll:")
        self._caption, self.sum = (title, line), "" if entering or finding else written_out(visible)
        self.setAccessibleName(f"{title} {line}")
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        (title, line), middle, small = self._caption, self._middle, self.latest[0]
        lower = look.text_px(17) * (2.5 if small.isHidden() else 1.4) * bool(line)
        bottom = middle.center().y() + (look.px(34) + lower) / 2 if small.isHidden() else small.y()
        line_box = QRectF(look.px(22), bottom - lower, middle.left() - look.px(28), lower)
        title_box = line_box.adjusted(0, -look.px(34), 0, -lower)
        paint.draw_panel(painter, box, "tray", radius=16)
        text.draw_text(painter, middle, self.sum, middle.height() / 2, "on_dark", "bold")
        text.draw_text(painter, title_box, title, look.text_px(26), "on_dark", "bold", "left")
        text.draw_text(painter, line_box, line, look.text_px(17), "on_dark_soft", align="left")
