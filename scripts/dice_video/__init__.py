"""Seeded videos of games played in a tray. It needs numpy, Pillow and the ffmpeg program.

rolls = [*turn("65333", "643", "51"), *turn("65462", "1", "5", held=6)]
truth = render_video(Path("game.mp4"), rolls, seed=1)
"""

from scripts.dice_video.film import Film, render_video
from scripts.dice_video.rolls import Mishap, Roll, Thrown, turn

__all__ = ["Film", "Mishap", "Roll", "Thrown", "render_video", "turn"]
