"""Watching a video source for throws, on a thread of its own. No picture is kept, saved or sent."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QTransform
from PySide6.QtMultimedia import QVideoFrame

from scc_companion.camera import networks
from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Reading
from scc_companion.camera.throw_detector import Area, ThrowDetector
from scc_companion.camera.throws import Expected, Throw
from scc_companion.i18n import _
from scc_companion.narration.camera import no_reader_line
from scc_companion.ui.platform.video_source import FileSource, VideoSource

# Seconds between the frames that are looked at while nothing moves.
_STILL_GAP = 0.16
# A larger frame is scaled down before it is read.
_MOST_PIXELS = 1080 * 2224
# How many frames a file may run ahead of its reader.
_BACKLOG = 6
# A video may end just as its dice stop, so its last frame is held for this many seconds.
_LAST_FRAME_HELD = 1.5
# A camera may send some broken frames, but not for this many seconds on end.
_LONGEST_UNDECODABLE = 3.0
# Behind a closed shutter, next to nothing is as bright as this, of 255.
_BLACK = 20


class Sight(NamedTuple):
    """One frame, as it was read."""

    image: QImage
    reading: Reading
    # Something is moving, so ``reading`` may be out of date.
    busy: bool
    throw: Throw | None
    black: bool


class _Undecodable(Exception):
    """Frames arrive, and Qt can make no picture of them."""


def as_image(picture: Picture) -> QImage:
    height, width = picture.shape[:2]
    return QImage(picture.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def _as_picture(image: QImage) -> Picture:
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.bytesPerLine())
    return rows[:, : image.width() * 3].reshape(image.height(), image.width(), 3).copy()


class CameraThread(QObject):
    saw = Signal(object)
    failed = Signal(str)
    ended = Signal()
    _read = Signal(object, object)

    def __init__(self, parent: QObject, source: VideoSource, area: Area, turns: int = 0) -> None:
        super().__init__(parent)
        self.source, self._area, self._turns = source, area, turns
        source.setParent(self)
        self._watcher = ThrowDetector(area)
        self._thread = ThreadPoolExecutor(1, "camera")
        self._unread = 0
        self._latest: tuple[QVideoFrame, float] | None = None
        self._last_look = -_STILL_GAP
        self._undecodable_since: float | None = None
        self._on = self._held_back = self._ending = self._had_frames = False
        self._read.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        source.sink.videoFrameChanged.connect(self._take)
        source.failed.connect(self._fail)
        if isinstance(source, FileSource):
            source.ended.connect(self._end)

    def expect(self, expected: Expected) -> None:
        self._watcher.expected = expected

    def look_at(self, area: Area, turns: int) -> None:
        """Watch this part of the picture, once that has been given so many quarter turns clockwise."""
        self._area, self._turns, self._undecodable_since = area, turns, None
        self._watcher = ThrowDetector(area, self._watcher.expected)

    def start(self) -> None:
        if not self._on:
            self._on, self._held_back = True, False
            if not self.source.can_wait:  # Anything may have happened while the camera was off.
                self.look_at(self._area, self._turns)
            self.source.start()

    def stop(self) -> None:
        if self._on:
            self._on, self._latest = False, None
            self.source.stop()

    def close(self) -> None:
        self.stop()
        self.blockSignals(True)
        self._thread.shutdown(cancel_futures=True)
        self.deleteLater()

    def _take(self, frame: QVideoFrame) -> None:
        if not self._on or not frame.isValid():
            return
        can_wait, self._had_frames = self.source.can_wait, True
        seconds = frame.startTime() / 1e6 if can_wait else time.monotonic()
        self._latest = (QVideoFrame(frame), seconds) if can_wait else None
        if can_wait or not self._unread:
            self._submit(QVideoFrame(frame), seconds)
        if self._unread > _BACKLOG and not self._held_back:
            self._held_back = True
            self.source.stop()

    def _submit(self, frame: QVideoFrame, seconds: float) -> None:
        self._unread += 1
        self._thread.submit(self._look, self._watcher, frame, seconds)

    def _look(self, watcher: ThrowDetector, frame: QVideoFrame, seconds: float) -> None:
        """Runs on the camera's thread."""
        try:
            self._read.emit(self._sight(watcher, frame, seconds), None)
        except Exception as error:
            self._read.emit(None, error)

    def _sight(self, watcher: ThrowDetector, frame: QVideoFrame, seconds: float) -> Sight | None:
        if not watcher.busy and 0 <= seconds - self._last_look < _STILL_GAP:
            return None
        self._last_look, image = seconds, frame.toImage()
        if image.isNull():
            self._undecodable_since = since = self._undecodable_since or seconds
            if self.source.can_wait or seconds - since > _LONGEST_UNDECODABLE:
                raise _Undecodable
            return None
        self._undecodable_since = None
        if (pixels := image.width() * image.height()) > _MOST_PIXELS:
            width = round(image.width() * (_MOST_PIXELS / pixels) ** 0.5)
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image = image.transformed(QTransform().rotate(90 * self._turns))
        picture = _as_picture(image.convertToFormat(QImage.Format.Format_RGB888))
        throw = watcher.feed(picture, seconds)
        black = bool((picture[::16, ::16] > _BLACK).mean() < 0.001)
        return Sight(image, watcher.reading, watcher.busy, throw, black)

    def _deliver(self, sight: Sight | None, error: Exception | None) -> None:
        self._unread -= 1
        if isinstance(error, networks.ReaderUnavailable):
            self._fail(no_reader_line())
        elif isinstance(error, _Undecodable):
            self._fail(self.source.undecodable_line())
        elif error:
            self._fail(_("The camera’s picture could not be read."))
            raise error
        elif sight:
            self.saw.emit(sight)
        if not self._unread and self._ending:
            self._ending = False
            self.ended.emit()
        elif not self._unread and self._held_back and self._on:
            self._held_back = False
            self.source.start()

    def _end(self) -> None:
        if not self._had_frames:
            self._fail(self.source.undecodable_line())
        if self._latest is None:
            self.ended.emit()
            return
        frame, seconds = self._latest
        self._ending, self._held_back, self._latest = True, False, None
        for tenth in range(1, round(10 * _LAST_FRAME_HELD)):
            self._submit(frame, seconds + tenth / 10)

    def _fail(self, sentence: str) -> None:
        if self._on:
            self.stop()
            self.failed.emit(sentence)


def read_video(path: Path, count: int | None, found: Callable[[Throw], object]) -> str | None:
    """Play the file through, at its own speed and with no display. Returns the sentence of a refusal."""
    problems: list[str] = []
    application = QGuiApplication.instance() or QGuiApplication(["scc-companion", "-platform", "offscreen"])
    loop, watch = QEventLoop(), CameraThread(application, FileSource(application, path), Area())
    watch.expect(Expected(frozenset([count] if count else [])))
    watch.saw.connect(lambda sight: sight.throw and found(sight.throw))
    watch.failed.connect(problems.append)
    watch.failed.connect(loop.quit)
    watch.ended.connect(loop.quit)
    QTimer.singleShot(0, watch.start)
    loop.exec()
    watch.close()
    # No loop runs any more to delete the player, whose threads must not outlive the application.
    application.sendPostedEvents(watch, QEvent.Type.DeferredDelete)
    return next(iter(problems), None)
