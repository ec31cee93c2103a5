"""JPEG and PNG files as phones save them."""

import contextlib
import struct
import warnings
from enum import Enum, auto
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from scc_companion.camera.crops import Picture

# A 200-megapixel phone photo is decoded at a fraction of its size. A PNG has to be decoded whole.
_MOST_JPEG_PIXELS = 210_000_000
_MOST_PNG_PIXELS = 64_000_000
_MOST_BYTES = 200_000_000
_LONGEST_SIDE = 2560
# A phone's HEIC or AVIF photo comes in the same kind of box as its videos, and says so from its fifth byte.
HEIC_MARKS = (b"ftyphei", b"ftypmif", b"ftypavif")


class Refusal(Enum):
    """Why a file gives no picture."""

    MISSING = auto()
    UNREADABLE = auto()
    NOT_A_PHOTO = auto()
    HEIC = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()


class PhotoError(Exception):
    """A file that gives no picture."""

    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def load_photo(path: Path) -> Picture:
    """The photo upright, in RGB, and at most 2560 pixels long. Raises ``PhotoError``."""
    try:
        if not path.is_file():
            raise PhotoError(Refusal.UNREADABLE if path.exists() else Refusal.MISSING)
        if path.stat().st_size > _MOST_BYTES:
            raise PhotoError(Refusal.TOO_LARGE)
        file = path.open("rb")
    except OSError as error:
        raise PhotoError(Refusal.UNREADABLE) from error
    with file, warnings.catch_warnings():
        # Pillow warns of faulty EXIF, which does no harm to the picture.
        warnings.simplefilter("ignore")
        try:
            return _decode(_open(file))
        except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
            raise PhotoError(Refusal.DAMAGED) from error


def _open(file: BinaryIO) -> Image.Image:
    """Reads the header. ``Image.open`` would refuse the largest phone photos."""
    start = file.read(12)
    file.seek(0)
    image: Image.Image
    if start.startswith(b"\xff\xd8"):
        image, most = JpegImageFile(file), _MOST_JPEG_PIXELS
    elif start.startswith(b"\x89PNG"):
        image, most = PngImageFile(file), _MOST_PNG_PIXELS
    else:
        raise PhotoError(Refusal.HEIC if start[4:].startswith(HEIC_MARKS) else Refusal.NOT_A_PHOTO)
    if image.width * image.height > most:
        raise PhotoError(Refusal.TOO_LARGE)
    return image


def _decode(image: Image.Image) -> Picture:
    shrink = max(1.0, max(image.size) / (0.75 * _LONGEST_SIDE))
    image.draft(None, (max(1, int(image.width / shrink)), max(1, int(image.height / shrink))))
    image.load()
    with contextlib.suppress(OSError, SyntaxError, ValueError, TypeError, struct.error):
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "gray"), image.convert("RGBA"))
    image = image.convert("RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return np.asarray(image)
