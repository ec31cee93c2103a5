"""Frames from a camera or a video file, through Qt Multimedia. Every way of failing gets one sentence."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QCameraPermission, QCoreApplication, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtMultimedia import (
    QCamera,
    QMediaCaptureSession,
    QMediaMetaData,
    QMediaPlayer,
    QVideoFrame,
    QVideoSink,
)

from scc_companion.i18n import _
from scc_companion.ui.platform import cameras

_MOST_PIXELS = 7680 * 4320
_MOST_BYTES = 4_000_000_000
# A camera that another program holds often reports nothing, and simply gives no picture.
_SILENCE_MS = 6000


class FileSource(QObject):
    failed = Signal(str)
    ended = Signal()
    # No frame is ever skipped: it is paused while its reader is behind.
    can_wait = True

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self._path, self.sink = path, QVideoSink(self)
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

    def undecodable_line(self) -> str:
        line = _("{file} is in a format that cannot be read here, such as HDR. Record it as ordinary H.264.")
        return line.format(file=self._path)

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


class CameraSource(QObject):
    failed = Signal(str)
    can_wait = False

    def __init__(self, parent: QObject, wanted: cameras.Webcam | str | None) -> None:
        super().__init__(parent)
        self._wanted, self.sink = wanted, QVideoSink(self)
        self._session = QMediaCaptureSession(self)
        self._session.setVideoSink(self.sink)
        self._camera: QCamera | None = None
        cameras.on_plugging(self, self._check_plugged_in)
        self._silence = QTimer(self, singleShot=True, interval=_SILENCE_MS)
        self._silence.timeout.connect(self._no_picture)
        self.sink.videoFrameChanged.connect(self._heard)
        self._wanted_on = False

    def start(self) -> None:
        self._wanted_on = True
        application, permission = QCoreApplication.instance(), QCameraPermission()
        assert application
        if cameras.find_camera(self._wanted) is None:
            self.failed.emit(cameras.not_found_line(self._wanted))
        elif application.checkPermission(permission) == Qt.PermissionStatus.Undetermined:
            application.requestPermission(permission, self, self._switch_on)
        else:
            self._switch_on()

    def _switch_on(self, *answer: object) -> None:
        application, found = QCoreApplication.instance(), cameras.find_camera(self._wanted)
        if not self._wanted_on or not application or not found or self._camera:
            return
        if application.checkPermission(QCameraPermission()) != Qt.PermissionStatus.Granted:
            self.failed.emit(_refused_line())
            return
        self._camera = camera = QCamera(cameras.cameras()[found], self)
        camera.setCameraFormat(cameras.best_format(camera.cameraDevice()))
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

    def undecodable_line(self) -> str:
        return _("The camera’s picture could not be read.")

    def _heard(self, frame: QVideoFrame) -> None:
        if self._camera and frame.isValid():
            self._silence.start()

    def _check_plugged_in(self) -> None:
        if self._camera and self._camera.cameraDevice() not in cameras.cameras().values():
            self.failed.emit(_("The camera was unplugged."))

    def _no_picture(self) -> None:
        line = _("The camera gives no picture. Another program may be using it.")
        self.failed.emit(cameras.with_privacy_hint(line))


def _refused_line() -> str:
    # macOS asks for permission only on behalf of an app bundle that says what it wants the camera for.
    if sys.platform == "darwin" and not getattr(sys, "frozen", False):
        return _("macOS gives the camera only to the built app, not to a program started with Python.")
    return _("The app is not allowed to use the camera. Allow it in the system’s privacy settings.")


# Frames arrive at its ``sink``, until it fails or ends.
VideoSource = FileSource | CameraSource


def open_source(parent: QObject, wanted: cameras.Webcam | str | None) -> VideoSource:
    """The camera that was chosen in the app, or the command line's camera or video."""
    if isinstance(wanted, str) and os.path.isfile(path := os.path.expanduser(wanted)):  # noqa: PTH111, PTH113 (these never raise)
        return FileSource(parent, Path(path))
    return CameraSource(parent, wanted)
