"""Setting up the camera: which one, where the dice fall, and whether it can read them."""

import contextlib
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QShortcut

from scc_companion.i18n import _, ngettext
from scc_companion.narration.camera import mounts
from scc_companion.ui.screens.camera.area_view import WHOLE, AreaView
from scc_companion.ui.screens.camera.live_view import problem_line
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import BoxLayout, Card, Scroll, column, illustration, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import RemarkText, Text, note

if TYPE_CHECKING:
    from scc_companion.ui.platform.cameras import Webcam
    from scc_companion.ui.services.camera_thread import Sight


def _mount(picture: str, name: str, words: str) -> BoxLayout:
    """A way to put up the camera."""
    caption = column(Text(name, 19, weight="bold", wrap=True), note(words), gap=2)
    return row(illustration(picture, 104), (caption, 1))


class CameraScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Camera"))
        self.view = AreaView(shell.camera, self._set_area)
        self.status = RemarkText(24, "text", "bold")
        self._picker: Picker[Webcam | None] = Picker(_("Camera"), {None: ""}, None, self._choose)
        self._picker.hide()
        self._present: list[Webcam] = []
        self._again = Button(_("Try again"), self._retry)
        self._again.hide()
        self.use = Button(_("Use the camera"), self._use, GOLD, size=24, height=64, sign="arrow")
        self._adjusters = (
            Button(_("Use the whole picture"), lambda: self._set_area(WHOLE)),
            Button(_("Turn the picture"), self._turn),
        )
        self._enable(False)
        steps = column(
            self._picker,
            self._again,
            Text(_("Point the camera down at a box lid, and put some dice in it."), 21, wrap=True),
            Text(_("Drag a frame round the place where you throw."), 21, wrap=True),
            *self._adjusters,
            *(_mount(*one) for one in mounts()),
            Button(_("Print a dice tray"), lambda: shell.show_sheet("tray")),
            None,
        )
        side = Card(column((Scroll(steps), 1), self.use, margin=18))
        caveat = _("Pictures are never saved or sent. The dice reader has been tried on recordings only.")
        picture = column(note(caveat), (self.view, 1), self.status)
        self.setLayout(row((picture, 2), (side, 1), gap=24, margin=24))
        shell.camera.saw.connect(self._see)
        shell.camera.failed.connect(self._fail)
        QShortcut(QKeySequence("Ctrl+K"), self, self._give_up)
        shell.camera.proposed = None
        with contextlib.suppress(ImportError):  # Starting the camera says what is missing.
            from scc_companion.ui.platform.cameras import on_plugging

            on_plugging(self, self._follow_plugging)
            self._offer_cameras()

    def _offer_cameras(self) -> None:
        from scc_companion.ui.platform.cameras import cameras, find_camera

        camera, present = self.shell.camera, list(cameras())
        # One that is left when others are unplugged was passed over, and is not switched on.
        if camera.wanted is None and len(present) == 1 and not self._present:
            camera.proposed = present[0]
        shown, self._present = find_camera(camera.wanted), present
        options: dict[Webcam | None, str] = {} if shown else {None: _("Choose a camera")}
        options |= {one: f"{at}: {one.name}" if one.id else one.name for at, one in enumerate(present, 1)}
        self._picker.offer(options, shown)
        self._picker.setVisible(len(options) > 1)

    def _follow_plugging(self) -> None:
        self._offer_cameras()
        if not (self.view.sight and self._picker.value):
            self._retry()

    def _enable(self, has_picture: bool) -> None:
        for button in (*self._adjusters, self.use):
            button.setEnabled(has_picture)

    def _say(self, sentence: str, colour: str) -> None:
        if sentence != self.status.text():
            self.status.set_coloured_text(sentence, colour)
            self.shell.announce(sentence)

    def _see(self, sight: "Sight") -> None:
        self._enable(True)
        self._again.hide()
        dice = sight.reading.dice
        if sight.busy:
            return
        if problem := problem_line(sight):
            self._say(problem, "red")
        elif not dice:
            self._say(_("No dice in view yet."), "text")
        elif not all(die.sure for die in dice):
            self._say(_("Some dice are hard to read. Try more light, or a plain floor."), "blue")
        else:
            line = ngettext("I see {count} die: {faces}.", "I see {count} dice: {faces}.", len(dice))
            self._say(line.format(count=len(dice), faces=", ".join(map(str, sight.reading.faces))), "green")

    def _show_instead(self, sentence: str) -> None:
        self.view.sight, self.view.words = None, sentence
        self.view.update()
        self._enable(False)
        self.status.setText("")

    def _fail(self, sentence: str) -> None:
        self._show_instead(sentence)
        self._again.setVisible(bool(self._picker.value or not self._present))
        self.shell.announce(sentence)

    def _retry(self) -> None:
        self._show_instead(_("Starting the camera…"))
        self.shell.camera.restart()

    def _choose(self, camera: "Webcam | None") -> None:
        assert camera  # The line that asks for a choice is offered only until there is one.
        self._show_instead(_("Starting the camera…"))
        self.shell.camera.choose(camera)
        self._offer_cameras()

    def _set_area(self, area: QRectF, more_turns: int = 0) -> None:
        camera = self.shell.camera
        camera.aim((area.left(), area.top(), area.right(), area.bottom()), camera.turns + more_turns)

    def _turn(self) -> None:
        area = self.view.area
        self._set_area(QRectF(1 - area.bottom(), area.left(), area.height(), area.width()), more_turns=1)

    def _use(self) -> None:
        shell = self.shell
        if not shell.camera.is_set_up:
            self._set_area(self.view.area)
        shell.back()
        shell.camera.use()

    def _give_up(self) -> None:
        """The key that leads here also leads back to entering the dice."""
        shell = self.shell
        shell.back()
        if shell.host.way == "camera":
            shell.choose_way("dice")
