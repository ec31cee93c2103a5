"""The window's one camera. It is on only while a view of it is on the screen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from scc_companion.i18n import _
from scc_companion.table.actions import Seen, SetWay
from scc_companion.table.host import Host
from scc_companion.table.view import View
from scc_companion.ui.platform.multimedia import hush_multimedia, why_unloadable

if TYPE_CHECKING:
    from scc_companion.camera.throw_detector import Area
    from scc_companion.ui.services.camera_thread import CameraThread, Sight


class TableCamera(QObject):
    saw = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, host: Host, asked_for: str | None) -> None:
        """``asked_for`` is the command line's camera or video, which needs no setting up."""
        super().__init__(parent)
        self._host, self.asked_for = host, asked_for
        self.whole_picture = asked_for is not None
        self._watch: CameraThread | None = None
        # The views on the screen, each with whether what it sees counts in the game.
        self._viewers: dict[QObject, bool] = {}
        host.listen(self._follow_host)

    @property
    def is_set_up(self) -> bool:
        return self.asked_for is not None or self._host.store.settings.camera_area is not None

    @property
    def area(self) -> "Area":
        from scc_companion.camera.throw_detector import Area

        return Area() if self.whole_picture else Area(*self._host.store.settings.camera_area or ())

    def use(self) -> None:
        """Make it the way of entering dice. What the command line asked for is not remembered."""
        self._host.act(SetWay("camera", remembered=self.asked_for is None))

    def show_to(self, viewer: QObject, keeps_score: bool) -> None:
        self._viewers[viewer] = keeps_score
        # Loading the reader takes a moment, so the screen is drawn first.
        QTimer.singleShot(0 if self._watch else 50, self, self._start)

    def hide_from(self, viewer: QObject) -> None:
        self._viewers.pop(viewer, None)
        if self._watch and not self._viewers:
            self._watch.stop()

    def follow_settings(self, other_camera: bool) -> None:
        if other_camera:
            self.close()
            self._start()
        elif self._watch:
            self._watch.look_at(self.area)

    def close(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None

    def _start(self) -> None:
        if not self._viewers:
            return
        if self._watch is None:
            hush_multimedia()
            try:
                from scc_companion.ui.platform.video_source import open_source
                from scc_companion.ui.services.camera_thread import CameraThread
            except ImportError as error:
                self._fail(why_unloadable(error))
                return
            source = open_source(self, self.asked_for, self._host.store.settings.camera)
            self._watch = CameraThread(self, source, self.area)
            self._watch.saw.connect(self._see)
            self._watch.failed.connect(self._fail)
            self._watch.ended.connect(lambda: self._fail(_("The video has ended.")))
        self._follow_host(self._host.view)
        self._watch.start()

    def _follow_host(self, view: View | None) -> None:
        if self._watch and view and view.camera:
            from scc_companion.camera.throws import Expected

            self._watch.expect(Expected(view.camera.counts, view.camera.aboard))

    def _see(self, sight: "Sight") -> None:
        from scc_companion.ui.services.camera_thread import as_image

        self.saw.emit(sight)
        if (throw := sight.throw) and any(self._viewers.values()):
            seen = Seen(
                faces=tuple(die.face for die in throw.dice),
                unsure=frozenset(place for place, die in enumerate(throw.dice) if not die.sure),
                stayed=tuple(die.face for die in throw.stayed if die.sure),
                maybe_moved=throw.ambiguous,
                amends=throw.amends,
                pictures=tuple(map(as_image, throw.close_ups)),
            )
            self._host.act(seen)

    def _fail(self, sentence: str) -> None:
        self.close()
        self.failed.emit(sentence)
        if any(self._viewers.values()):  # The camera is tried again at the next launch.
            self._host.act(SetWay("dice", remembered=False, reason=sentence))
