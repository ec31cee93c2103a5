"""Film a roll in the real window, for the top of the README. Needs ffmpeg, and a machine that is not busy.

python -m scripts.film_roll [FILE]
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtGui import QImage

from scc_companion import FAMILY, Game
from scc_companion.app.start import start_qt
from scc_companion.app.window import Window
from scc_companion.game.dice import throw
from scripts.samples import FAMILY_OF_FIVE, entered
from scripts.user import press, settle, start

FILM = Path(__file__).parent.parent / "docs" / "images" / "roll.webp"
RATE, SECONDS = 25, 4.6


def lucky_game() -> Game:
    """A game under way, whose next roll brings the whole crew."""
    table = entered(
        Game.new(FAMILY, FAMILY_OF_FIVE[:4]), 0, 8, 12, 10, 5, 7, 10, 0, 10, 0, 8, 4, 0, 11, 0, 6, 9
    )
    games = (replace(table, dice="virtual", seed=seed) for seed in count())
    return next(game for game in games if sum(game.roll(*throw(game)).turn.hand.cargo) >= 9)


def film(window: Window) -> list[QImage]:
    frames = [window.grab().toImage()] * (RATE // 3)
    press(window, "_")
    began = time.perf_counter() - len(frames) / RATE
    while len(frames) < SECONDS * RATE:
        settle()
        if (due := int((time.perf_counter() - began) * RATE) - len(frames)) > 0:
            frames += [window.grab().toImage()] * due
        time.sleep(0.001)
    return frames


def main() -> None:
    start_qt()
    with tempfile.TemporaryDirectory() as data_dir:
        window = Window(Path(data_dir))
        window.resize(960, 600)
        window.show()
        window.remember(replace(window.settings, theme="light", language="en", motion="full", muted=True))
        start(window, lucky_game())
        settle()
        frames = film(window)
        window.close()
    size = f"{frames[0].width()}x{frames[0].height()}"
    command = f"ffmpeg -y -v error -f rawvideo -pix_fmt bgra -s {size} -r {RATE} -i -"
    command += " -c:v libwebp_anim -q 58 -loop 0"
    pixels = b"".join(frame.constBits() for frame in frames)
    subprocess.run([*command.split(), sys.argv[1] if sys.argv[1:] else FILM], input=pixels, check=True)


if __name__ == "__main__":
    main()
