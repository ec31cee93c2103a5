"""``read-dice``: one JSON line for each photo, and one for each throw in a video."""

import json
import os
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path

from scc_companion.camera import networks
from scc_companion.camera.dice import Reading
from scc_companion.camera.files import read_photo
from scc_companion.camera.photos import HEIC_MARKS, PhotoError, Refusal
from scc_companion.camera.throws import Throw
from scc_companion.cli.console import remark
from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.narration.camera import no_reader_line
from scc_companion.ui.platform.system import why_unloadable

_VIDEO_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free")


def read_dice(files: list[str], count: int | None) -> int:
    """Every file is tried. The status is 2 if any was refused."""
    try:
        networks.load()
    except networks.ReaderUnavailable:
        raise RuleError(no_reader_line()) from None
    status = 0
    for given in files:
        if problem := _read(given, count):
            remark(problem)
            status = 2
    return status


def _read(given: str, count: int | None) -> str | None:
    path = Path(given)
    try:
        if _is_video(path):
            return _read_video(given, count)
        _report(given, read_photo(path, count))
    except PhotoError as error:
        lines = {
            Refusal.MISSING: _("There is no file called {file}."),
            Refusal.UNREADABLE: _("{file} cannot be opened as a file."),
            Refusal.HEIC: _("{file} is an HEIC or AVIF photo, which cannot be read here. Save it as a JPEG."),
            Refusal.TOO_LARGE: _("{file} is far too large."),
        }
        return lines.get(error.reason, _("{file} is damaged, or is no JPEG, PNG or MP4.")).format(file=given)
    return None


def _is_video(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(12)[4:]
            return start.startswith(_VIDEO_BOXES) and not start.startswith(HEIC_MARKS)
    return False


def _read_video(given: str, count: int | None) -> str | None:
    """FFmpeg and the sound libraries write remarks straight to the standard error, so that is shut off."""
    interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's event loop would swallow Ctrl+C.
    errors = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        from scc_companion.ui.services.camera_thread import read_video

        return read_video(Path(given), count, partial(_report, given))
    except ImportError as error:
        return why_unloadable(error)
    finally:
        os.dup2(errors, 2)
        os.close(errors)
        signal.signal(signal.SIGINT, interrupt)


def _report(given: str, seen: Reading | Throw) -> None:
    line: dict[str, object] = {"file": given, "faces": seen.faces, "sure": seen.sure}
    if isinstance(seen, Throw):
        line |= {"seconds": round(seen.seconds, 2), "amends": seen.amends}
    else:
        line["problems"] = [problem.name.lower() for problem in seen.problems]
    print(json.dumps(line), flush=True)
