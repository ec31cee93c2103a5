"""The folder that makes one camera of ``fake_webcam.c``."""

import io
import os
from pathlib import Path

from PIL import Image

SIZE = (640, 360)


def plain(colour, size=SIZE):
    return Image.new("RGB", size, colour)


def jpeg(picture):
    picture.save(file := io.BytesIO(), "JPEG", quality=92)
    return file.getvalue()


class Pretend:
    """It is plugged in at once. Each of its ``modes`` is plain green, unless there are ``frames``."""

    def __init__(self, number, name, frames=(), modes=("MJPG 640 360 24",)):
        self.folder = Path(os.environ["FAKE_WEBCAM"], f"video{number}")
        self.folder.mkdir()
        self.unplug()
        for code, width, height, _rate in map(str.split, modes):
            film = frames or [jpeg(plain("green", (int(width), int(height))))]
            (self.folder / f"{code}-{width}x{height}").write_bytes(b"".join(film))
        (self.folder / "name").write_text(name)
        (self.folder / "formats").write_text("\n".join(modes))
        self.plug_in()

    def plug_in(self):
        (self.folder / "unplugged").unlink()
        self.folder.parent.touch()

    def unplug(self):
        (self.folder / "unplugged").touch()
        self.folder.parent.touch()

    def pause_at(self, frame):
        (self.folder / "next").write_text(str(frame))
        (self.folder / "next").replace(self.folder / "pause")

    @property
    def is_on(self):
        return (self.folder / "on").exists()

    @property
    def played(self):
        """The number of the last frame that it gave, or None if it never gave one."""
        path = self.folder / "played"
        return int(path.read_text() or 0) if path.exists() else None
