"""Choosing an avatar, and a name if the child can type one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.game import RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.people.people import AVATARS, PEOPLE, avatar_picture
from scc_companion.people.sentences import avatar_name
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.buttons import CHOSEN, PLAIN, Pressable, draw_ground
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Card, Group, column, order_tabs, row
from scc_companion.ui.widgets.text import heading
from scc_companion.ui.widgets.theme import look
from scc_companion.voyage.ui import rebus
from scc_companion.voyage.ui.pointer import AT_EDGE, WITHIN
from scc_companion.voyage.ui.speech import Portrait, SpeakingScreen, next_button
from scc_companion.voyage.voyagers import voyagers_in

_ACROSS = 4


class AvatarTile(Pressable):
    def __init__(self, avatar: str, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._avatar = avatar
        self.setCheckable(True)
        self.setAccessibleName(avatar_name(avatar))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, CHOSEN if self.isChecked() else PLAIN, 4 if self.isChecked() else 2)
        inner = paint.inset(box, look.px(10))
        paint.draw_in_ring(painter, inner, palette.WHITE, avatar_picture(self._avatar))
        if self.isChecked():
            rebus.draw_mark(painter, inner, "tick", 0.3)


class NewVoyagerScreen(SpeakingScreen):
    def __init__(self, shell: Shell, on_named: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._on_named, self._avatar = on_named, ""
        self._asked_about = ""
        self.tiles = {avatar: AvatarTile(avatar, partial(self._pick, avatar)) for avatar in AVATARS}
        tiles = [(tile, 1) for tile in self.tiles.values()]
        lines = (row(*tiles[first : first + _ACROSS], gap=10) for first in range(0, len(tiles), _ACROSS))
        self._avatars = Group(column(*((line, 1) for line in lines), gap=10))
        self.portrait = Portrait("lesson")
        self.field = Field(_("Your name"), size=28)
        self.field.textChanged.connect(self._lead)
        self.next = next_button(self._finish)
        card = column(
            (self.portrait, 1), (self.bubble, 1), heading(_("Your name")), self.field, gap=10, margin=16
        )
        self.setLayout(
            row((self._avatars, 66), (column((Card(card), 1), self.next, gap=20), 34), gap=26, margin=22)
        )
        order_tabs(self)

    def title(self) -> str:
        return _("Who is sailing?")

    def enter(self) -> None:
        self.say(_("Which animal are you? Tap it!"))
        self._lead()

    def _lead(self) -> None:
        ready = bool(self._avatar or names.tidy(self.field.text()))
        self.next.setEnabled(ready)
        if ready:
            self.pointer.point_at(self.next, WITHIN)
        else:
            self.pointer.point_at(self._avatars, AT_EDGE)
        self.field.setFocus()

    def _animal_name(self) -> str:
        """One that nobody has, so that a second Cat does not take over the first one's voyage."""
        return names.unique(avatar_name(self._avatar), voyagers_in(self.shell.store))

    def _pick(self, avatar: str) -> None:
        self._avatar = avatar
        for one, tile in self.tiles.items():
            tile.setChecked(one == avatar)
        self.field.setPlaceholderText(self._animal_name())
        self.portrait.show_picture(avatar_picture(avatar))
        self.shell.speaker.play("board")
        self.say(_("Ahoy, {name}! Type your own name, or just go on.").format(name=avatar_name(avatar)))
        self._lead()

    def _finish(self) -> None:
        if not self.next.isEnabled():
            return
        store = self.shell.store
        try:
            name = names.checked(names.tidy(self.field.text()) or self._animal_name())
        except RuleError as refusal:
            self.say(str(refusal))
            return
        people = people_in(store)
        voyager = next((one for one in voyagers_in(store) if people.key(one) == people.key(name)), None)
        if voyager and people.avatar(name) != self._avatar and self._asked_about != name:
            self._asked_about = name
            self.portrait.show_picture(avatar_picture(people.avatar(name)))
            question = _(
                "{name} is sailing already. Is that you? Then go on. If not, change the name a little."
            )
            self.say(question.format(name=in_sentence(voyager)))
            return
        if self._avatar and not voyager:
            store.change(PEOPLE, people_in(store).with_avatar(name, self._avatar))
        self._on_named(name)
