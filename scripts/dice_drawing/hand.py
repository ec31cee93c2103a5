"""A hand and forearm, seen from above."""

import math

from PIL import Image, ImageDraw

# Each limb's two ends and radius, in palm widths from the palm's centre, with the fingers towards -y.
_ARM = [((0.0, 0.5), (0.1, 9.0), 0.4), ((0.0, -0.1), (0.0, 0.2), 0.54)]
_FINGERS = [(-0.36, 1.15), (-0.12, 1.28), (0.12, 1.2), (0.35, 1.0)]


def draw_hand(
    picture: Image.Image,
    palm: tuple[float, float],
    width: float,
    angle: float,
    skin: tuple[int, int, int],
    spread: float = 1.3,
) -> None:
    """Draws a hand whose palm is ``width`` pixels across. At angle 0 the arm comes from below."""
    pen = ImageDraw.Draw(picture)
    cos, sin = math.cos(angle) * width, math.sin(angle) * width

    def limb(start: tuple[float, float], end: tuple[float, float], radius: float, shade: float) -> None:
        ends = [(palm[0] + x * cos - y * sin, palm[1] + x * sin + y * cos) for x, y in (start, end)]
        colour = tuple(min(255, round(part * shade)) for part in skin)
        pen.line(ends, colour, round(2 * radius * width))
        for end_point in ends:
            pen.circle(end_point, radius * width, colour)

    fingers = [((x, -0.3), (x * spread, -length), 0.125) for x, length in _FINGERS]
    thumb = ((-0.35, 0.2), (-0.6 * spread, -0.45), 0.14)
    for thickness, shade in ((1.0, 0.68), (0.88, 0.82), (0.7, 0.93), (0.45, 1.0)):
        for start, end, radius in (*_ARM, *fingers, thumb):
            limb(start, end, radius * thickness, shade)
    for _, (x, y), _ in fingers:
        limb((x, y), (x, y + 0.05), 0.07, 1.13)
