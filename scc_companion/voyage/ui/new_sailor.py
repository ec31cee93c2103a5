"""Choosing a face, and a name if the child can type one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scc_companion import palette
from scc_companion.game import RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.people.people import FACES, face_picture
from scc_companion.people.sentences import face_name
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

_ACROSS = 4


class FaceTile(Pressable):
    def __init__(self, face: str, on_click: Callable[[], object]) -> None:
        super().__init__(on_click)
        self._face = face
        self.setCheckable(True)
        self.setAccessibleName(face_name(face))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_ground(painter, box, self, CHOSEN if self.isChecked() else PLAIN, 4 if self.isChecked() else 2)
        inner = paint.inset(box, look.px(10))
        paint.draw_in_ring(painter, inner, palette.WHITE, face_picture(self._face))
        if self.isChecked():
            rebus.draw_mark(painter, inner, "tick", 0.3)


class NewSailorScreen(SpeakingScreen):
    def __init__(self, shell: Shell, on_named: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._on_named, self._face = on_named, ""
        self._asked_about = ""
        self.tiles = {face: FaceTile(face, partial(self._pick, face)) for face in FACES}
        tiles = [(tile, 1) for tile in self.tiles.values()]
        lines = (row(*tiles[first : first + _ACROSS], gap=10) for first in range(0, len(tiles), _ACROSS))
        self._faces = Group(column(*((line, 1) for line in lines), gap=10))
        self.portrait = Portrait("lesson")
        self.field = Field(_("Your name"), size=28)
        self.field.textChanged.connect(self._lead)
        self.next = next_button(self._finish)
        card = column(
            (self.portrait, 1), (self.bubble, 1), heading(_("Your name")), self.field, gap=10, margin=16
        )
        self.setLayout(
            row((self._faces, 66), (column((Card(card), 1), self.next, gap=20), 34), gap=26, margin=22)
        )
        order_tabs(self)

    def title(self) -> str:
        return _("Who is sailing?")

    def enter(self) -> None:
        self.say(_("Which animal are you? Tap it!"))
        self._lead()

    def _lead(self) -> None:
        ready = bool(self._face or names.tidy(self.field.text()))
        self.next.setEnabled(ready)
        if ready:
            self.pointer.point_at(self.next, WITHIN)
        else:
            self.pointer.point_at(self._faces, AT_EDGE)
        self.field.setFocus()

    def _animal_name(self) -> str:
        """One that nobody has, so that a second Cat does not take over the first one's voyage."""
        return names.unique(face_name(self._face), self.shell.store.voyagers())

    def _pick(self, face: str) -> None:
        self._face = face
        for one, tile in self.tiles.items():
            tile.setChecked(one == face)
        self.field.setPlaceholderText(self._animal_name())
        self.portrait.show_picture(face_picture(face))
        self.shell.sound("board")
        self.say(_("Ahoy, {name}! Type your own name, or just go on.").format(name=face_name(face)))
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
        people = store.people
        sailor = next((one for one in store.voyagers() if people.key(one) == people.key(name)), None)
        if sailor and people.face(name) != self._face and self._asked_about != name:
            self._asked_about = name
            self.portrait.show_picture(face_picture(people.face(name)))
            question = _(
                "{name} is sailing already. Is that you? Then go on. If not, change the name a little."
            )
            self.say(question.format(name=in_sentence(sailor)))
            return
        if self._face and not sailor:
            store.remember_people(store.people.with_face(name, self._face))
        self._on_named(name)
