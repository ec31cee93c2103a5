"""The window's one camera. It is on only while a view of it is on the screen."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from scc_companion.i18n import _
from scc_companion.table.actions import Seen, SetWay
from scc_companion.table.host import Host
from scc_companion.table.view import View
from scc_companion.ui.platform.system import why_unloadable

if TYPE_CHECKING:
    from scc_companion.camera.throw_detector import Area
    from scc_companion.ui.platform.cameras import Webcam
    from scc_companion.ui.services.camera_thread import CameraThread, Sight


class TableCamera(QObject):
    saw = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, host: Host, asked_for: str | None) -> None:
        """``asked_for`` is the command line's camera or video, which needs no setting up."""
        super().__init__(parent)
        self._host, self.asked_for = host, asked_for
        self.whole_picture = asked_for is not None
        # The computer's only camera, which the set-up shows until one has been chosen.
        self.proposed: Webcam | None = None
        self._has_failed = False
        self._watch: CameraThread | None = None
        # The views on the screen, each with whether what it sees counts in the game.
        self._viewers: dict[QObject, bool] = {}
        host.listen(self._follow_host)

    @property
    def is_set_up(self) -> bool:
        """After a failure it is not, so that the way to another camera is open."""
        settings = self._host.store.settings
        return self.asked_for is not None or bool(
            settings.camera and settings.camera_area and not self._has_failed
        )

    @property
    def wanted(self) -> "Webcam | str | None":
        from scc_companion.ui.platform.cameras import Webcam

        settings = self._host.store.settings
        chosen = Webcam(settings.camera, settings.camera_id) if settings.camera else self.proposed
        return chosen if self.asked_for is None else self.asked_for

    @property
    def turns(self) -> int:
        return 0 if self.whole_picture else self._host.store.settings.camera_turns % 4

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

    def choose(self, camera: "Webcam") -> None:
        self.close()
        self.asked_for = None
        self.aim((0, 0, 1, 1), 0, camera)
        self._start()

    def aim(self, area: tuple[float, ...], turns: int, camera: "Webcam | None" = None) -> None:
        """Remember how the picture is turned and what to watch in it, and with that the camera on show."""
        store, self.whole_picture = self._host.store, False
        settings = replace(store.settings, camera_area=area, camera_turns=turns % 4)
        if camera := camera or (None if settings.camera else self.proposed):
            settings = replace(settings, camera=camera.name, camera_id=camera.id)
        store.remember(settings)
        if self._watch:
            self._watch.look_at(self.area, self.turns)

    def restart(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        if self._watch:
            self._watch.close()
            self._watch = None

    def _start(self) -> None:
        if not self._viewers:
            return
        if self._watch is None:
            try:
                from scc_companion.ui.platform.video_source import open_source
                from scc_companion.ui.services.camera_thread import CameraThread
            except ImportError as error:
                self._fail(why_unloadable(error))
                return
            self._watch = CameraThread(self, open_source(self, self.wanted), self.area, self.turns)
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

        self._has_failed = False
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
        self._has_failed = True
        self.failed.emit(sentence)
        if any(self._viewers.values()):  # The camera is tried again at the next launch.
            self._host.act(SetWay("dice", remembered=False, reason=sentence))
