"""The throws in a video file, with no display."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication

from scc_companion.camera.throw_detector import Area
from scc_companion.camera.throws import Expected, Throw
from scc_companion.ui.platform.video_source import FileSource
from scc_companion.ui.services.camera_thread import CameraThread


@contextlib.contextmanager
def _quiet() -> Iterator[None]:
    """FFmpeg and the sound libraries write their own remarks straight to the standard error."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def read_video(path: Path, count: int | None, found: Callable[[Throw], object]) -> str | None:
    """Play the file through, at its own speed. Returns the sentence of a refusal."""
    problems: list[str] = []
    with _quiet():
        application = QGuiApplication.instance() or QGuiApplication(
            ["scc-companion", "-platform", "offscreen"]
        )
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
