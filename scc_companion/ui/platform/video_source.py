"""Frames from a camera or a video file, through Qt Multimedia. Every way of failing gets one sentence."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QCameraPermission,
    QCoreApplication,
    QObject,
    Qt,
    QTimer,
    QUrl,
    Signal,
)
from PySide6.QtMultimedia import (
    QCamera,
    QCameraDevice,
    QMediaCaptureSession,
    QMediaDevices,
    QMediaMetaData,
    QMediaPlayer,
    QVideoSink,
)

from scc_companion.i18n import _

_MOST_PIXELS = 7680 * 4320
_MOST_BYTES = 4_000_000_000
# Enough to read dice from above a box lid, and cheap to watch.
_WANTED_HEIGHT = 720
# A camera that another program holds often reports nothing, and simply gives no picture.
_SILENCE_MS = 6000


class VideoSource(QObject):
    """Frames arrive at ``sink``, until it fails or ends."""

    failed = Signal(str)
    ended = Signal()
    # No frame is ever skipped: it is paused while its reader is behind.
    can_wait = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sink = QVideoSink(self)

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError


class FileSource(VideoSource):
    can_wait = True

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self._path = path
        self._player = QMediaPlayer(self)
        self._player.setVideoSink(self.sink)
        self._player.errorOccurred.connect(self._damaged)
        self._player.mediaStatusChanged.connect(self._follow)

    def start(self) -> None:
        if self._player.source().isEmpty():
            if self._path.stat().st_size > _MOST_BYTES:
                self._refuse(_("{file} is far too large."))
                return
            self._player.setSource(QUrl.fromLocalFile(str(self._path.absolute())))
        self._player.play()

    def stop(self) -> None:
        self._player.pause()

    def _follow(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.EndOfMedia:
            self.ended.emit()
        elif status == QMediaPlayer.MediaStatus.LoadedMedia:
            size = self._player.metaData().value(QMediaMetaData.Key.Resolution)
            if not self._player.hasVideo():
                self._damaged()
            elif size and size.width() * size.height() > _MOST_PIXELS:
                self._refuse(_("{file} is far too large."))

    def _damaged(self) -> None:
        self._refuse(_("{file} is damaged, or is no JPEG, PNG or MP4."))

    def _refuse(self, line: str) -> None:
        self._player.stop()
        self.failed.emit(line.format(file=self._path))


class CameraSource(VideoSource):
    def __init__(self, parent: QObject, wanted: str | None, insist: bool) -> None:
        """``wanted`` is a name, part of one, or a number from 0. Unless we ``insist``, any camera will do."""
        super().__init__(parent)
        self._wanted, self._insist = wanted, insist
        self._session = QMediaCaptureSession(self)
        self._session.setVideoSink(self.sink)
        self._camera: QCamera | None = None
        self._devices = QMediaDevices(self)
        self._devices.videoInputsChanged.connect(self._check_plugged_in)
        self._silence = QTimer(self, singleShot=True, interval=_SILENCE_MS)
        self._silence.timeout.connect(self._no_picture)
        self.sink.videoFrameChanged.connect(self._heard)
        self._wanted_on = False

    def start(self) -> None:
        self._wanted_on = True
        application, permission = QCoreApplication.instance(), QCameraPermission()
        assert application
        if find_camera(self._wanted, self._insist) is None:
            self.failed.emit(no_camera_line(self._wanted if self._insist else None))
        elif application.checkPermission(permission) == Qt.PermissionStatus.Undetermined:
            application.requestPermission(permission, self, self._switch_on)
        else:
            self._switch_on()

    def _switch_on(self, *answer: object) -> None:
        application, device = QCoreApplication.instance(), find_camera(self._wanted, self._insist)
        if not self._wanted_on or not application or not device or self._camera:
            return
        if application.checkPermission(QCameraPermission()) != Qt.PermissionStatus.Granted:
            self.failed.emit(_refused_line())
            return
        self._camera = camera = QCamera(device, self)
        formats = [one for one in device.videoFormats() if one.maxFrameRate() >= 14]
        if formats:
            camera.setCameraFormat(
                min(formats, key=lambda one: abs(one.resolution().height() - _WANTED_HEIGHT))
            )
        camera.errorOccurred.connect(self._no_picture)
        self._session.setCamera(camera)
        self._silence.start()
        camera.start()

    def stop(self) -> None:
        self._wanted_on = False
        self._silence.stop()
        if self._camera:
            self._camera.stop()
            self._camera.deleteLater()
            self._camera = None

    def _heard(self) -> None:
        if self._camera:
            self._silence.start()

    def _check_plugged_in(self) -> None:
        if self._camera and self._camera.cameraDevice() not in QMediaDevices.videoInputs():
            self.failed.emit(_("The camera was unplugged."))

    def _no_picture(self) -> None:
        self.failed.emit(_("The camera gives no picture. Another program may be using it."))


def camera_names() -> list[str]:
    return [device.description() for device in QMediaDevices.videoInputs()]


def find_camera(wanted: str | None, insist: bool) -> QCameraDevice | None:
    devices, text = QMediaDevices.videoInputs(), (wanted or "").strip().casefold()
    numbered = devices[int(text) :][:1] if text.isdecimal() else []
    named = [
        one for one in devices if text in (one.description().casefold(), bytes(one.id().data()).decode())
    ]
    alike = [one for one in devices if text and text in one.description().casefold()]
    any_one = [QMediaDevices.defaultVideoInput()] if devices and not insist else []
    return next(iter([*named, *(numbered if text.isdecimal() else alike), *any_one]), None)


def no_camera_line(wanted: str | None) -> str:
    if wanted and (names := camera_names()):
        line = _("There is no camera or video called “{wanted}”. The cameras are: {cameras}.")
        return line.format(wanted=wanted, cameras=", ".join(f"{at} {name}" for at, name in enumerate(names)))
    if wanted and not wanted.strip().isdecimal():
        return _("There is no camera or video called “{wanted}”.").format(wanted=wanted)
    return _("No camera was found.")


def _refused_line() -> str:
    # macOS asks for permission only on behalf of an app bundle that says what it wants the camera for.
    if sys.platform == "darwin" and not getattr(sys, "frozen", False):
        return _("macOS gives the camera only to the built app, not to a program started with Python.")
    return _("The app is not allowed to use the camera. Allow it in the system’s privacy settings.")


def open_source(parent: QObject, asked_for: str | None, remembered: str | None) -> VideoSource:
    """What the command line asked for, or else the camera that was chosen in the app."""
    if asked_for and os.path.isfile(os.path.expanduser(asked_for)):  # noqa: PTH111, PTH113 (these never raise)
        return FileSource(parent, Path(os.path.expanduser(asked_for)))  # noqa: PTH111
    return CameraSource(parent, asked_for or remembered, insist=bool(asked_for))
