"""A person's avatar as a button, and the grid of avatars that it opens."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QSizePolicy

from scc_companion import palette
from scc_companion.i18n import _
from scc_companion.people.people import AVATARS, avatar_picture
from scc_companion.people.sentences import avatar_name
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.buttons import Pressable
from scc_companion.ui.widgets.choices import Radio
from scc_companion.ui.widgets.gestures import watch_gestures
from scc_companion.ui.widgets.layout import Card, grid
from scc_companion.ui.widgets.theme import look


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
        fill = palette.GOLD if self.underMouse() else "card"
        paint.draw_disc(painter, paint.inset(corner, 0.5), fill, "soft")
        paint.draw_sign(painter, paint.inset(corner, side * 0.18), "down", "soft")

    def _open(self) -> None:
        """The grid opens beside the button and within its window, and deletes itself when it closes."""
        options = [_Option(avatar, avatar == self.avatar) for avatar in AVATARS]
        popup = Card(grid(options, 4, gap=6, margin=12), "page", "soft")
        group = QButtonGroup(popup, exclusive=False)  # The arrows move the focus within it.
        popup.setParent(self, Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setAccessibleName(self.toolTip())
        for avatar, option in zip(AVATARS, options, strict=True):
            group.addButton(option)
            option.setEnabled(avatar == self.avatar or avatar not in self._taken())
            option.clicked.connect(popup.close)
            option.clicked.connect(partial(self._pick, avatar))
        options[AVATARS.index(self.avatar)].setFocus()
        popup.adjustSize()
        corner, room = self.mapTo(self.window(), self.rect().topRight()), self.window().size() - popup.size()
        within = QPoint(min(corner.x(), room.width()), min(corner.y(), room.height()))
        popup.move(self.window().mapToGlobal(within))
        popup.show()
        watch_gestures(popup)

    def _pick(self, avatar: str) -> None:
        self.show_avatar(avatar)
        self._on_pick(avatar)


class _Option(Radio):
    def __init__(self, avatar: str, current: bool) -> None:
        super().__init__(avatar_name(avatar))
        self.setChecked(current)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._avatar = avatar

    def sizeHint(self) -> QSize:
        return QSize(7 * look.text_px(16), look.px(108))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = self._draw_ground(painter, box)
        room, size = paint.inset(box, look.px(5)), look.text_px(16)
        words = room.adjusted(0, room.height() - size * 1.3, 0, 0)
        text.draw_text(painter, words, self.label, size, ink, "bold")
        if self.isChecked():
            paint.draw_sign(painter, QRectF(room.right() - size, room.top(), size, size), "tick", "green")
        painter.setOpacity(1 if self.isEnabled() else 0.3)
        room.setBottom(words.top())
        paint.draw_in_ring(painter, room, palette.WHITE, avatar_picture(self._avatar))
