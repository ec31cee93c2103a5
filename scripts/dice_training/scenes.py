"""Seeded scenes of dice, with their labels."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from PIL import Image

from scripts.dice_drawing.die import Light, Style, draw_die, shadow_points, top_pips
from scripts.dice_drawing.hand import draw_hand
from scripts.dice_drawing.pose import UP, Floats, lying, view
from scripts.dice_training.grounds import Pixels, noise, random_ground
from scripts.dice_training.styles import (
    awkward_style,
    faint_style,
    harder_style,
    random_light,
    random_style,
    worn_style,
)

SIZE = 160
MOST_DICE = 9
# The first seeds of levels 1 to 6. Level 1 adds harder dice, and more things that resemble dice.
# Level 2 adds coarse weaves, and sharp close-ups. Level 3 adds worn dice, a wide lens and tone curves.
# Level 4 has no printed dice, which are too like white dice seen from above. The tracker ignores them.
# Level 5 adds faint pips, dice that lie face to face, dice of mixed sizes, and dim light.
# Level 6 shows awkward dice as a well set up camera would, so that nearly all of them can be read.
_LEVELS = (16_000, 32_000, 48_000, 80_000, 96_000, 112_000)
_STYLES = (random_style, harder_style, harder_style, worn_style, worn_style, faint_style, awkward_style)
_SMALLEST_SIDE = 7
# The face of a die that is cocked, or whose top is partly hidden.
UNREADABLE = 7
LABEL = np.dtype(
    [("face", "u1"), ("centre", "f4", 2), ("side", "f4"), ("up", "f4", 2), ("pips", "f4", (6, 2))]
)


@dataclass(frozen=True)
class _Die:
    face: int
    centre: Floats
    half_edge: Floats
    style: Style
    on_table: Floats
    camera: Floats
    cocked: bool
    # What a wide lens does to the die's picture about its centre, as a 2 by 2 matrix.
    skew: Floats


def render_scene(seed: int) -> tuple[Pixels, np.ndarray]:
    """A picture and ``MOST_DICE`` labels. The spare labels have face 0."""
    rng = Random(seed)
    tilt = math.radians(rng.choice([rng.uniform(0, 22), rng.uniform(5, 45), rng.uniform(30, 68)]))
    side = rng.choice([rng.uniform(10.5, 24), rng.uniform(15, 36)])
    level = sum(seed >= first for first in _LEVELS)
    harder, close_up = level > 0, level > 1 and rng.random() < 0.4
    if close_up:
        side = rng.uniform(30, 44)
    if harder and rng.random() < 0.03:
        side = rng.uniform(3, 6)
    fair = level > 5
    if fair:
        tilt = math.radians(rng.choice([rng.uniform(0, 25), rng.uniform(5, 38), rng.uniform(10, 60)]))
        close_up = rng.random() < 0.2
        side = rng.uniform(30, 44) if close_up else rng.uniform(18, 31)
    ground_side = side * rng.uniform(0.8, 1.5) if harder else side
    picture, light = random_ground(rng, SIZE, tilt, ground_side, level), random_light(rng)
    dice = _scatter(rng, tilt, side, level)
    _cast_shadows(rng, picture, dice, light, side)
    # Which die each pixel shows, counted from 1.
    owners = np.zeros((SIZE, SIZE), np.uint8)
    for number, die in enumerate(dice, 1):
        _paste(picture, owners, number, die, light)
    if rng.random() < 0.14:
        _reach_in(rng, picture, owners, side)
    labels = np.zeros(MOST_DICE, LABEL)
    for number, die in enumerate(dice, 1):
        labels[number - 1] = _label(die, number, owners)
    if level > 2:
        picture = _toned(rng, picture)
    dim = level > 4 and rng.random() < (0.08 if fair else 0.2)
    return _photograph(rng, picture, side, close_up, dim, fair), labels


def _scatter(rng: Random, tilt: float, side: float, level: int) -> list[_Die]:
    """Dice from back to front, often touching. A few scenes hold one die too large to be looked for."""
    stretch = math.exp(rng.gauss(0, rng.choice([0.01, 0.01, 0.04 if level > 5 else 0.2 if level else 0.16])))
    roll = rng.uniform(0, math.tau) if tilt < 0.62 else rng.gauss(0, 0.17)
    camera = view(tilt, roll)
    count = rng.randint(5, MOST_DICE)
    if rng.random() < 0.03:
        count, side = 1, rng.uniform(60, 130)
    places: list[Floats] = []
    new_style = _STYLES[level]
    dice, style, yaw = [], new_style(rng), 0.0
    sizes = (0.78 if level > 4 else 0.9, 1.08)
    huddled = level > 4 and rng.random() < 0.3
    for _ in range(count * 3):
        place = np.array([rng.uniform(-0.5, 0.5), rng.uniform(-0.5, 0.5) / math.cos(tilt)], np.float32) * SIZE
        if places and rng.random() < 0.35:
            heading, gap = rng.uniform(0, math.tau), side * rng.uniform(1.1, 1.5)
            place = rng.choice(places) + np.array([math.cos(heading), math.sin(heading)], np.float32) * gap
        touching = huddled and bool(places) and rng.random() < 0.7
        if touching:
            heading = yaw + rng.randrange(4) * math.pi / 2
            along = np.array([math.cos(heading), math.sin(heading)], np.float32)
            place = places[-1] + (along + along[::-1] * (rng.gauss(0, 0.25) * np.float32([-1, 1]))) * side
        shape = np.array([stretch, 1 / stretch], np.float32)
        centre = camera[:2, :2] @ place * shape + SIZE / 2
        crowded = any(math.dist(place, other) < (0.99 if touching else 1.08) * side for other in places)
        if crowded or len(dice) == count or centre.min() < 5 or centre.max() > SIZE - 5:
            continue
        places.append(place)
        style = new_style(rng) if rng.random() < 0.8 else style
        face, cocked = rng.randint(1, 6), tilt < 0.4 and rng.random() < 0.03
        seen = camera @ view(rng.gauss(0, 0.05))
        yaw = yaw + rng.gauss(0, 0.05) if touching else rng.uniform(0, math.tau)
        if cocked:
            seen = view(rng.uniform(0.72, 0.85), rng.uniform(1.1, math.tau - 1.1))
            yaw = rng.randrange(4) * math.pi / 2 + rng.gauss(0, 0.15)
        half_edge = shape * np.float32(side / 2 * rng.uniform(*((0.96, 1) if huddled else sizes)))
        skew = _skew(rng, seen) if level > 2 and not cocked else np.eye(2, dtype=np.float32)
        dice.append((place[1], _Die(face, centre, half_edge, style, lying(face, yaw), seen, cocked, skew)))
    return [die for _, die in sorted(dice, key=lambda pair: pair[0])]


def _skew(rng: Random, camera: Floats) -> Floats:
    """Away from the middle of a picture taken from above, a die shows its sides but keeps a square top."""
    up = (camera @ UP)[:2]
    slant = float(np.hypot(*up))
    stretch = rng.choice([0, rng.random(), 1]) * (1 / math.sqrt(1 - slant**2) - 1) if slant < 0.7 else 0
    shear = np.array([[rng.gauss(0, 0.04) for _ in range(2)] for _ in range(2)])
    skew = np.eye(2) + stretch * np.outer(up, up) / max(slant**2, 1e-6) + shear
    return np.asarray(skew / math.sqrt(np.linalg.det(skew)), np.float32)


def _toned(rng: Random, picture: Floats) -> Floats:
    """A camera's own contrast and saturation."""
    grey = picture.mean(axis=2, keepdims=True)
    picture = np.clip(grey + (picture - grey) * rng.uniform(0.6, 1.35), 0, 1) ** rng.uniform(0.6, 1.3)
    steeper = picture * picture * (3 - 2 * picture)
    return np.asarray(picture + (steeper - picture) * rng.uniform(0, 0.7), np.float32)


def _in_picture(die: _Die, points: Floats) -> Floats:
    """Pixels for points that the camera sees so many half edges from the die's centre."""
    return np.asarray(points * die.half_edge @ die.skew.T + die.centre)


def _cast_shadows(rng: Random, picture: Floats, dice: list[_Die], light: Light, side: float) -> None:
    cast = (light.direction, (1 - light.ambient) * rng.uniform(0.3, 1.2), rng.uniform(0.02, 0.3))
    for direction, depth, softness in (cast, (UP, rng.uniform(0.1, 0.7), rng.uniform(0.05, 0.2))):
        mask = np.zeros((SIZE, SIZE, 3), np.uint8)
        for die in dice:
            points = _in_picture(die, shadow_points(die.style, die.on_table, die.camera, direction))
            hull = cv2.convexHull(((points - 0.5) * 8).astype(np.int32))
            blocked = [255 * (1 - die.style.clear * part) for part in die.style.body]
            cv2.fillConvexPoly(mask, hull, blocked, cv2.LINE_AA, 3)
        width = 2 * round(softness * side * 0.8) + 1
        soft = cv2.blur(cv2.blur(mask, (width, width)), (width, width))
        picture *= 1 - soft * np.float32(depth / 255)


def _paste(picture: Floats, owners: Pixels, number: int, die: _Die, light: Light) -> None:
    x, y = die.centre
    larger = min(2.2, max(1.0, 21 / float(die.half_edge.mean())))
    red, green, blue = picture[int(y), int(x)]
    across, down = die.half_edge * larger
    sprite = draw_die(die.style, die.on_table, die.camera, light, (across, down), (red, green, blue))
    reach = float(max(sprite.shape)) / larger / 2 * float(np.abs(die.skew).sum(axis=1).max()) + 1
    left, top = max(0, int(x - reach)), max(0, int(y - reach))
    patch = picture[top : int(y + reach) + 1, left : int(x + reach) + 1]
    shift = [x - 0.5 - left, y - 0.5 - top] - die.skew @ (np.array(sprite.shape[1::-1]) - 1) / 2 / larger
    matrix = np.column_stack([die.skew.astype(float) / larger, shift])
    small = cv2.warpAffine(cv2.GaussianBlur(sprite, (3, 3), 0.33 * larger), matrix, patch.shape[1::-1])
    patch *= 1 - small[..., 3:]
    patch += small[..., :3]
    owners[top : top + patch.shape[0], left : left + patch.shape[1]][small[..., 3] > 0.5] = number


def _reach_in(rng: Random, picture: Floats, owners: Pixels, side: float) -> None:
    layer = Image.new("RGBA", (SIZE, SIZE))
    red = rng.uniform(80, 245)
    skin = (round(red), round(red * rng.uniform(0.64, 0.82)), round(red * rng.uniform(0.5, 0.68)))
    angle, width = rng.uniform(0, math.tau), side * rng.uniform(3, 5.5)
    back = rng.uniform(0.8, 1.5) * width
    palm = (SIZE / 2 - math.sin(angle) * back, SIZE / 2 + math.cos(angle) * back)
    draw_hand(layer, palm, width, angle, skin, rng.uniform(1, 2))
    hand = cv2.GaussianBlur(np.asarray(layer), (0, 0), rng.uniform(0.7, 1.8)) / np.float32(255)
    shadow = cv2.blur(np.roll(hand[..., 3], (rng.randint(-9, 9), rng.randint(-9, 9)), (0, 1)), (13, 13))
    picture *= (1 - hand[..., 3:]) * (1 - 0.4 * shadow[..., None])
    picture += hand[..., :3]
    owners[hand[..., 3] > 0.5] = 0


def _label(die: _Die, number: int, owners: Pixels) -> tuple[object, ...]:
    rotation = die.camera @ die.on_table
    pips = np.full((6, 2), -99, np.float32)
    pips[: die.face] = _in_picture(die, top_pips(die.style, die.face, rotation))
    grid = np.array([(u, v, -1) for u in (-0.5, 0, 0.5) for v in (-0.5, 0, 0.5)], np.float32)
    probes = np.floor(_in_picture(die, (grid @ die.camera.T)[:, :2])).astype(int)
    hidden = sum(not (0 <= x < SIZE and 0 <= y < SIZE and owners[y, x] == number) for x, y in probes)
    face = UNREADABLE if die.cocked or hidden >= 2 else die.face
    if (
        np.count_nonzero(owners == number) < 1.2 * die.half_edge.prod()
        or 2 * die.half_edge.max() < _SMALLEST_SIDE
    ):
        face = 0
    return face, die.centre, 2 * math.sqrt(die.half_edge.prod()), (die.camera @ UP)[:2], pips


def _in_dim_light(rng: Random, picture: Floats, side: float) -> Floats:
    """A sensor's coloured grain, and a picture that the camera brightens only in part."""
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(picture.shape, np.float32)
    grain += (grain.mean(axis=2, keepdims=True) - grain) * rng.uniform(0, 0.8)
    grain = np.asarray(cv2.GaussianBlur(grain, (5, 5), rng.uniform(0.3, 0.9)), np.float32)
    strength = rng.uniform(0.01, 0.05) * min(1.3, side / 22) / grain.std()
    grainy = picture + grain * strength * np.sqrt(np.clip(picture, 0, 1) + 0.15)
    return np.asarray(grainy * rng.uniform(0.25, 0.85), np.float32)


def _photograph(rng: Random, picture: Floats, side: float, sharp: bool, dim: bool, fair: bool) -> Pixels:
    """Uneven light, white balance, blur, noise, sharpening and JPEG."""
    shade = 1 + noise(rng, SIZE, 110) * rng.uniform(0, 0.16)
    if rng.random() < 0.2:
        shade *= 1 - np.clip(noise(rng, SIZE, 90) * rng.uniform(2, 15), 0, 1) * rng.uniform(0.2, 0.6)
    warmth, exposure = rng.gauss(0.03, 0.1), rng.choice([rng.uniform(0.4, 1), rng.uniform(0.85, 1.3)])
    exposure = max(exposure, 0.75) if fair else exposure
    picture *= cv2.merge([shade * (exposure * tint) for tint in (1 + warmth, rng.gauss(1, 0.03), 1 - warmth)])
    picture += rng.random() ** 3 * 0.12
    blur = 0.25 + rng.random() ** 2 * side / (36 if fair else 24) * (not sharp)
    picture = np.asarray(cv2.GaussianBlur(picture, (5, 5), blur), np.float32)
    if rng.random() < 0.1:
        picture = np.asarray(
            cv2.blur(picture, rng.choice([(1, 3), (3, 1)]) if side > 18 else (1, 1)), np.float32
        )
    if rng.random() < 0.45:
        picture += (picture - cv2.GaussianBlur(picture, (5, 5), 1.2)) * rng.uniform(0.3, 1.3)
    picture += noise(rng, SIZE, rng.uniform(1, 2))[..., None] * (rng.random() ** 2 * 0.035)
    if dim:
        picture = _in_dim_light(rng, picture, side)
    pixels = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    if rng.random() < 0.75 and not sharp:
        quality = rng.randint(35 if side > 16 and not fair else 65, 95)
        _, packed = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])
        pixels = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB), np.uint8)
    return pixels
