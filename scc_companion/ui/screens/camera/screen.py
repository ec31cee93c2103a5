"""Setting up the camera: which one, where the dice fall, and whether it can read them."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from scc_companion.i18n import _, ngettext
from scc_companion.ui.platform.multimedia import hush_multimedia
from scc_companion.ui.screens.camera.area_view import WHOLE, AreaView
from scc_companion.ui.screens.camera.live_view import problem_line
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.layout import Card, Scroll, column, order_tabs, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import RemarkText, Text, note

if TYPE_CHECKING:
    from scc_companion.ui.services.camera_thread import Sight


class CameraScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.view = AreaView(shell.camera, self._set_area)
        self.status = RemarkText(24, "text", "bold")
        self._cameras = column()
        self._again = Button(_("Try again"), self._retry)
        self._again.hide()
        self.use = Button(_("Use the camera"), self._use, GOLD, size=24, height=64, sign="arrow")
        self.use.setEnabled(False)
        steps = column(
            Text(_("Point the camera down at a box lid, and put some dice in it."), 21, wrap=True),
            Text(_("Drag a frame round the place where you throw."), 21, wrap=True),
            self._cameras,
            Button(_("Use the whole picture"), lambda: self._set_area(WHOLE)),
            self._again,
            None,
            note(_("Pictures are never saved or sent. The dice reader has been tried on recordings only.")),
        )
        side = Card(column((Scroll(steps), 1), self.use, margin=18))
        self.setLayout(row((column((self.view, 1), self.status), 2), (side, 1), gap=24, margin=24))
        shell.camera.saw.connect(self._see)
        shell.camera.failed.connect(self._fail)
        self._offer_cameras()

    def title(self) -> str:
        return _("Camera")

    def _offer_cameras(self) -> None:
        hush_multimedia()
        try:
            from scc_companion.ui.platform.video_source import camera_names
        except ImportError:  # Starting the camera says what is missing.
            return
        names, chosen = {name: name for name in camera_names()}, self.shell.settings.camera
        shown = chosen if chosen in names else next(iter(names), "")
        self._cameras.fill(
            *[Picker(_("Camera"), names, shown or "", self._set_camera)] if len(names) > 1 else []
        )
        order_tabs(self)

    def _say(self, sentence: str, colour: str) -> None:
        if sentence != self.status.text():
            self.status.set_coloured_text(sentence, colour)
            self.shell.announce(sentence)

    def _see(self, sight: "Sight") -> None:
        self.use.setEnabled(True)
        self._again.hide()
        dice = sight.reading.dice
        if sight.busy:
            return
        if problem := problem_line(sight.reading):
            self._say(problem, "red")
        elif not dice:
            self._say(_("No dice in view yet."), "text")
        elif not all(die.sure for die in dice):
            self._say(_("Some dice are hard to read. Try more light, or a plain floor."), "blue")
        else:
            line = ngettext("I see {count} die: {faces}.", "I see {count} dice: {faces}.", len(dice))
            self._say(line.format(count=len(dice), faces=", ".join(map(str, sight.reading.faces))), "green")

    def _fail(self, sentence: str) -> None:
        self.view.sight, self.view.words = None, sentence
        self.view.update()
        self.use.setEnabled(False)
        self._again.show()
        self.status.setText("")
        self.shell.announce(sentence)

    def _retry(self) -> None:
        self._offer_cameras()
        self.shell.camera.follow_settings(other_camera=True)

    def _set_camera(self, name: str) -> None:
        self.shell.camera.asked_for = None
        self.shell.remember(replace(self.shell.settings, camera=name, camera_area=None))
        self.shell.camera.follow_settings(other_camera=True)

    def _set_area(self, area: QRectF) -> None:
        self.shell.remember(
            replace(self.shell.settings, camera_area=(area.left(), area.top(), area.right(), area.bottom()))
        )
        self.shell.camera.whole_picture = False
        self.shell.camera.follow_settings(other_camera=False)

    def _use(self) -> None:
        shell = self.shell
        if not shell.camera.is_set_up:
            self._set_area(WHOLE)
        shell.back()
        shell.camera.use()
