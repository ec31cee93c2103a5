"""Draws one moment: a tray on a table, dice and a hand. Places are in die edges from the picture's centre."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from scc_companion.camera.crops import Picture
from scripts.dice_drawing.die import Light, Style, draw_die
from scripts.dice_drawing.hand import draw_hand
from scripts.dice_drawing.pose import lying, turn, view

# Half the tray's floor. A place is a complex number: x + yj.
FLOOR = 8.0 + 4.6j
_EDGES_ACROSS = 20
_PALM = 4.2
_STYLES = [
    Style(),
    Style(sphere=1.42, pip_radius=0.22, one_radius=0.36, red_faces=(1, 4)),
    Style(body=(0.75, 0.1, 0.1), pip=(0.95, 0.95, 0.95), clear=0.6, edge=0.1, sphere=1.8),
    Style(body=(0.1, 0.1, 0.12), pip=(0.9, 0.9, 0.9), sphere=1.45),
    Style(body=(0.85, 0.68, 0.42), gloss=0.05, sphere=1.4),
    Style(body=(0.12, 0.3, 0.75), pip=(0.95, 0.95, 0.9)),
]
_FLOORS = [(40, 120, 75), (225, 222, 212), (50, 75, 140), (175, 150, 115), (130, 45, 50)]
_SKINS = [(232, 182, 152), (198, 140, 105), (120, 80, 58)]


@dataclass(frozen=True)
class Cube:
    """A die. ``tumble`` is the angle that it has still to roll through before ``face`` is up."""

    face: int
    place: complex
    yaw: float
    tumble: float = 0.0


@dataclass(frozen=True)
class Moment:
    """What one frame shows. ``hand`` is the place of the palm, whose arm comes from below."""

    cubes: tuple[Cube, ...] = ()
    hand: complex | None = None
    jolt: complex = 0j
    brightness: float = 1.0


class Stage:
    """A seeded choice of dice, tray, lamp and, unless it is given, the camera's tilt in degrees."""

    def __init__(self, rng: Random, size: tuple[int, int], tilt: float | None = None) -> None:
        self._size, self._edge = size, size[0] / _EDGES_ACROSS
        chosen = rng.uniform(0, 35)
        self._tilt = math.radians(chosen if tilt is None else tilt)
        self._style, self._floor, self._skin = rng.choice(_STYLES), rng.choice(_FLOORS), rng.choice(_SKINS)
        lamp = np.array([rng.uniform(-0.6, 0.6), rng.uniform(-0.6, 0.6), -1], np.float32)
        self._light = Light(lamp / np.linalg.norm(lamp))
        self._table = self._draw_table(rng)
        self._sprites: dict[tuple[int, float, float], Image.Image] = {}

    def draw(self, moment: Moment) -> Picture:
        picture = self._table.copy()
        for cube in sorted(moment.cubes, key=lambda cube: cube.place.imag):
            sprite, (x, y) = self._sprite(cube), self._pixel(cube.place)
            picture.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), sprite)
        if moment.hand is not None:
            draw_hand(picture, self._pixel(moment.hand), _PALM * self._edge, -0.1, self._skin)
        if moment.jolt:
            table, picture = picture, self._table.copy()
            picture.paste(table, (round(moment.jolt.real * self._edge), round(moment.jolt.imag * self._edge)))
        if moment.brightness != 1:
            picture = picture.point([min(255, round(level * moment.brightness)) for level in range(256)] * 3)
        return np.asarray(picture)

    def _pixel(self, place: complex) -> tuple[float, float]:
        down = place.imag * math.cos(self._tilt)
        return self._size[0] / 2 + place.real * self._edge, self._size[1] / 2 + down * self._edge

    def _draw_table(self, rng: Random) -> Image.Image:
        grain = np.random.default_rng(rng.getrandbits(32)).normal(1, 0.06, (90, 6, 1))
        table = Image.fromarray((grain * (165, 120, 78)).astype(np.uint8)).resize(self._size)
        pen = ImageDraw.Draw(table)
        for margin, shade in ((0.5, 1.12), (0.3, 0.7), (0.0, 1.0)):
            corner = FLOOR + margin * (1 + 1j)
            colour = tuple(min(255, round(part * shade)) for part in self._floor)
            pen.rectangle([self._pixel(-corner), self._pixel(corner)], colour)
        return table

    def _sprite(self, cube: Cube) -> Image.Image:
        """The die over its shadow."""
        key = (cube.face, cube.yaw, cube.tumble)
        if key not in self._sprites:
            larger = 1 if cube.tumble else 2
            on_table = turn(0, cube.tumble) @ turn(1, cube.tumble / 2) @ lying(cube.face, cube.yaw)
            half = self._edge / 2 * larger
            rgba = draw_die(self._style, on_table, view(self._tilt), self._light, (half, half))
            die = Image.fromarray((np.clip(rgba, 0, 1) * 255).astype(np.uint8)).reduce(larger)
            margin = round(self._edge / 2)
            fall = [round(margin - part * self._edge / 3) for part in self._light.direction[:2].tolist()]
            sprite = Image.new("RGBA", (die.width + 2 * margin, die.height + 2 * margin))
            sprite.paste((0, 0, 0, 120), (fall[0], fall[1]), die)
            sprite = sprite.filter(ImageFilter.BoxBlur(self._edge / 8))
            sprite.alpha_composite(die, (margin, margin))
            if len(self._sprites) > 200:
                self._sprites.clear()
            self._sprites[key] = sprite
        return self._sprites[key]
