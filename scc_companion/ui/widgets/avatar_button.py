"""A person's avatar as a button, and the grid of avatars that it opens."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.people.people import AVATARS, avatar_picture
from scc_companion.people.sentences import avatar_name
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, Pressable, draw_ground
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.layout import Card, column, row
from scc_companion.ui.widgets.theme import look

_ACROSS = 4
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
}


class AvatarButton(Pressable):
    """``on_pick`` gets the avatar that the user chooses. Those that ``taken`` gives cannot be chosen."""

    def __init__(
        self,
        avatar: str,
        token: int,
        on_pick: Callable[[str], object],
        taken: Callable[[], Collection[str]] = tuple,
        side: int = 46,
    ) -> None:
        super().__init__(self._open)
        self._token, self._on_pick, self._taken, self._side = token, on_pick, taken, side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_avatar(avatar)

    def show_avatar(self, avatar: str, owner: str = "") -> None:
        """``owner`` is for screen readers."""
        self.avatar = avatar
        action = _("Change the face")
        self.setToolTip(action)
        self.setAccessibleName(f"{action}: " + ", ".join(filter(None, (owner, avatar_name(avatar)))))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(look.px(self._side), look.px(self._side))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_in_ring(painter, box, palette.player_colour(self._token), avatar_picture(self.avatar))
        side = min(box.width() * 0.36, look.px(26))
        corner = QRectF(box.right() - side, box.bottom() - side, side, side)
        paint.draw_disc(
            painter, paint.inset(corner, 0.5), palette.GOLD if self.underMouse() else "card", "soft"
        )
        paint.draw_sign(painter, paint.inset(corner, side * 0.18), "down", "soft")

    def _open(self) -> None:
        AvatarGrid(self, self.avatar, self._taken(), self._pick).drop_from(self)

    def _pick(self, avatar: str) -> None:
        self.show_avatar(avatar)
        self._on_pick(avatar)


class AvatarGrid(Card):
    """Every avatar with its name. It deletes itself when it closes."""

    def __init__(
        self, parent: QWidget, current: str, taken: Collection[str], on_pick: Callable[[str], object]
    ) -> None:
        options = [
            _Option(avatar, avatar == current, partial(self._pick, avatar), self._step) for avatar in AVATARS
        ]
        lines = (row(*options[first : first + _ACROSS], gap=6) for first in range(0, len(AVATARS), _ACROSS))
        super().__init__(column(*lines, gap=6, margin=12), "page", "soft")
        self.options, self._on_pick = dict(zip(AVATARS, options, strict=True)), on_pick
        self.setParent(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(_("Change the face"))
        for avatar, option in self.options.items():
            option.setEnabled(avatar == current or avatar not in taken)
        self.options[current].setFocus()

    def drop_from(self, button: QWidget) -> None:
        """Open beside ``button``, and within its window."""
        self.adjustSize()
        window = button.window()
        corner = button.mapTo(window, QPoint(button.width() + look.px(4), 0))
        room = window.size() - self.size()
        self.move(window.mapToGlobal(QPoint(min(corner.x(), room.width()), min(corner.y(), room.height()))))
        self.show()
        watch_gestures(self)

    def _pick(self, avatar: str) -> None:
        self.close()
        self._on_pick(avatar)

    def _step(self, start: str, by: int) -> None:
        onward = (self.options[avatar] for avatar in AVATARS[AVATARS.index(start) :: by][1:])
        if option := next((one for one in onward if one.isEnabled()), None):
            option.setFocus()


class _Option(Pressable):
    def __init__(
        self, avatar: str, current: bool, on_click: Callable[[], None], on_arrow: Callable[[str, int], None]
    ) -> None:
        super().__init__(on_click)
        self._avatar, self._on_arrow = avatar, on_arrow
        self.setAccessibleName(avatar_name(avatar))
        self.setCheckable(True)
        self.setChecked(current)

    def sizeHint(self) -> QSize:
        return QSize(7 * look.text_px(16), look.px(108))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._on_arrow(self._avatar, _STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = draw_ground(painter, box, self, CHOSEN if self.isChecked() else PLAIN).ink
        room, size = paint.inset(box, look.px(5)), look.text_px(16)
        words = room.adjusted(0, room.height() - size * 1.3, 0, 0)
        art = paint.square_in(room.adjusted(0, 0, 0, -words.height()))
        painter.setOpacity(1 if self.isEnabled() else 0.3)
        paint.draw_in_ring(painter, art, palette.WHITE, avatar_picture(self._avatar))
        painter.setOpacity(1)
        text.draw_text(painter, words, self.accessibleName(), size, ink, "bold")
        if self.isChecked():
            paint.draw_sign(painter, QRectF(room.right() - size, room.top(), size, size), "tick", "green")
