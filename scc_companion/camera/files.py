"""What ``read-dice`` reports for a photo, and for the frames of a video."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scc_companion.camera.crops import Picture
from scc_companion.camera.dice import Reading
from scc_companion.camera.photos import load_photo
from scc_companion.camera.reader import Care, read_dice
from scc_companion.camera.throw_detector import ThrowDetector
from scc_companion.camera.throws import Expected, Throw


def read_photo(path: Path, count: int | None = None) -> Reading:
    """The dice in a JPEG or PNG file. Raises ``PhotoError`` or ``ReaderUnavailable``."""
    return read_dice(load_photo(path), count, Care.PHOTO)


def read_frames(frames: Iterable[tuple[Picture, float]], count: int | None = None) -> Iterator[Throw]:
    """Each throw in a series of RGB frames with their times in seconds."""
    watcher = ThrowDetector(expected=Expected(frozenset([count] if count else [])))
    for frame, seconds in frames:
        if throw := watcher.feed(frame, seconds):
            yield throw
