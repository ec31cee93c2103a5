"""What dice lie on and among: surfaces, patterns, keyboards, game boards, print and clutter."""

import math
import string
from collections.abc import Callable
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from scripts.dice_drawing.die import Style, pip_places
from scripts.dice_drawing.pose import Floats
from scripts.dice_training.styles import any_colour

Pixels = NDArray[np.uint8]
# Patterns are drawn square on, at this size, and then turned and foreshortened.
_SHEET = 256


def noise(rng: Random, size: int, across: float, down: float | None = None) -> Floats:
    """Smooth noise of about unit spread, with a grain of so many pixels."""
    shape = (int(size / (down or across)) + 2, int(size / across) + 2)
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC), np.float32)


def random_ground(rng: Random, size: int, tilt: float, side: float, level: int) -> Floats:
    """A ground with colours from 0 to 1. ``side`` is the edge of the dice that will lie on it."""
    painters: list[Callable[[Random, float], Pixels]] = [_plain, _grain, _wood, _pattern, _keyboard, _board]
    woven = level > 1 and rng.random() < (0.4 if level == 2 else 0.15)
    painter = _weave if woven else rng.choices(painters, [30, 22, 12, 10, 9, 17])[0]
    sheet = painter(rng, side)
    if level > 5 and rng.random() < 0.3:
        sheet[:] = [rng.gauss(0, 5) + shade for shade in [rng.uniform(130, 230)] * 3]
    things = [_shape, _shape, _token, _token, _cable, _words, _rim, _block, *([_print] if level < 4 else [])]
    for _ in range(rng.choice([0, 0, 2, 6, 14, 30])):
        rng.choice(things)(rng, sheet, side)
    for _ in range(rng.choice([0, 0, 4, 14]) if level else 0):
        rng.choice([_counter, _counter, _socket, _stain])(rng, sheet, side)
    matrix = cv2.getRotationMatrix2D((_SHEET / 2, _SHEET / 2), rng.uniform(0, 360), 1)
    matrix[:, 2] -= _SHEET / 2
    matrix[1] *= max(math.cos(tilt), 0.55)
    matrix[:, 2] += size / 2
    ground = cv2.warpAffine(sheet, matrix, (size, size), borderMode=cv2.BORDER_REFLECT)
    return ground.astype(np.float32) / np.float32(255)


def _ink(rng: Random) -> tuple[int, ...]:
    colour = rng.choice(
        [any_colour(rng), any_colour(rng), (rng.uniform(0.75, 1),) * 3, (rng.random() / 6,) * 3]
    )
    return tuple(round(255 * part) for part in colour)


def _place(rng: Random) -> tuple[int, int]:
    return rng.randrange(_SHEET), rng.randrange(_SHEET)


def _shaded(colour: tuple[int, ...], shade: Floats) -> Pixels:
    shade = np.maximum(1 + shade, 0)
    return np.asarray(cv2.merge([cv2.convertScaleAbs(shade, alpha=part) for part in colour]), np.uint8)


def _plain(rng: Random, side: float) -> Pixels:
    colour = rng.choice([_ink(rng), _ink(rng), (rng.randint(150, 245),) * 3])
    return _shaded(colour, noise(rng, _SHEET, rng.uniform(8, 90)) * rng.uniform(0, 0.04))


def _grain(rng: Random, side: float) -> Pixels:
    """Carpet, cork, felt or stone."""
    grain = rng.uniform(1.5, 7)
    shade = noise(rng, _SHEET, grain, grain * rng.uniform(1, 2)) * rng.uniform(0.03, 0.3)
    shade += noise(rng, _SHEET, rng.uniform(6, 30)) * rng.uniform(0, 0.15)
    if rng.random() < 0.4:
        shade += (noise(rng, _SHEET, rng.uniform(3, 8)) > rng.uniform(0.8, 1.7)) * np.float32(
            rng.uniform(-0.8, 0.6)
        )
    return _shaded(_ink(rng), shade)


def _weave(rng: Random, side: float) -> Pixels:
    """Coarse cloth, knitting, wicker or leather, seen from close by."""
    pitch = rng.uniform(5, 30)
    rows, columns = np.mgrid[:_SHEET, :_SHEET].astype(np.float32) * np.float32(math.tau / pitch)
    wobble = rng.uniform(0.2, 1.5)
    warp = np.sin(columns + noise(rng, _SHEET, pitch * 1.3) * wobble)
    weft = np.sin(rows * rng.uniform(0.5, 1) + noise(rng, _SHEET, pitch * 1.3) * wobble)
    lumps = noise(rng, _SHEET, pitch * rng.uniform(0.3, 0.8))
    relief = rng.choice([warp * weft, (warp + weft) / 2, np.abs(lumps) - 0.7, lumps - np.roll(lumps, 3, 0)])
    shade = np.tanh((relief + lumps * rng.uniform(0, 0.6)) * rng.uniform(0.7, 2.5)) * rng.uniform(0.12, 0.8)
    shade += noise(rng, _SHEET, rng.uniform(2, 5)) * rng.uniform(0.02, 0.2)
    return _shaded(_ink(rng), shade)


def _wood(rng: Random, side: float) -> Pixels:
    red = rng.uniform(70, 235)
    colour = (round(red), round(red * rng.uniform(0.6, 0.8)), round(red * rng.uniform(0.25, 0.55)))
    rings = np.sin(noise(rng, _SHEET, 40, 200) * rng.uniform(3, 12)) * rng.uniform(0, 0.15)
    sheet = _shaded(colour, rings + noise(rng, _SHEET, rng.uniform(1.5, 5), 50) * rng.uniform(0.02, 0.12))
    for _ in range(rng.randrange(4)):
        knot = (rng.randint(2, 6), rng.randint(2, 10))
        cv2.ellipse(sheet, _place(rng), knot, 0, 0, 360, [part // 2 for part in colour], -1, cv2.LINE_AA)
    return sheet


def _pattern(rng: Random, side: float) -> Pixels:
    """Polka dots, checks, stripes or quilting."""
    sheet, ink = _plain(rng, side), _ink(rng)
    pitch = max(7, round(side * rng.uniform(0.3, 1.8)))
    kind, weight = rng.randrange(4), max(1, round(pitch * rng.uniform(0.08, 0.35)))
    for row, y in enumerate(range(0, _SHEET, pitch)):
        if kind < 2:
            for x in range(row % 2 * kind * pitch // 2, _SHEET, pitch):
                cv2.circle(sheet, (x, y), weight, ink, -1, cv2.LINE_AA)
        else:
            cv2.line(sheet, (0, y), (_SHEET, y), ink, weight)
            if kind == 3:
                cv2.line(sheet, (y, 0), (y, _SHEET), ink, weight)
    return sheet


def _keyboard(rng: Random, side: float) -> Pixels:
    sheet, key = _plain(rng, side), _ink(rng)
    letter = (225, 225, 225) if sum(key) < 380 else (30, 30, 30)
    pitch = max(14, round(side * rng.uniform(0.9, 1.7)))
    gap = max(2, round(pitch * rng.uniform(0.1, 0.25)))
    for y in range(rng.randrange(100), _SHEET, pitch):
        for x in range(-rng.randrange(pitch), _SHEET, pitch):
            far = (x + pitch - gap, y + pitch - gap)
            cv2.rectangle(sheet, (x + 1, y + 2), (far[0] + 1, far[1] + 2), [part // 3 for part in key], -1)
            cv2.rectangle(sheet, (x, y), far, key, -1)
            at = (x + pitch // 5, y + pitch // 2)
            cv2.putText(sheet, rng.choice(string.printable[:94]), at, 0, pitch / 75, letter, 1, cv2.LINE_AA)
    return sheet


def _board(rng: Random, side: float) -> Pixels:
    """A busy printed picture: mottled tiles, some with a counter on them."""
    sheet, inks = _plain(rng, side), [_ink(rng) for _ in range(6)]
    for _ in range(rng.randint(30, 160)):
        radius = side * rng.choice([0.15, 0.3, 0.6, 1.4]) * rng.uniform(0.6, 1.4)
        corners = _polygon(_place(rng), radius, rng.choice([3, 4, 6, 6, 9]), rng.random())
        cv2.fillConvexPoly(sheet, corners, rng.choice(inks), cv2.LINE_AA)
        if rng.random() < 0.3:
            cv2.polylines(sheet, [corners], True, inks[0], rng.randint(1, 3), cv2.LINE_AA)
    mottle = 1 + noise(rng, _SHEET, rng.uniform(2, 5)) * rng.uniform(0.02, 0.25)
    sheet = np.asarray(cv2.convertScaleAbs(sheet * mottle[..., None]), np.uint8)
    for _ in range(rng.randrange(16)):
        _token(rng, sheet, side)
    return sheet


def _polygon(centre: tuple[int, int], radius: float, corners: int, turned: float) -> NDArray[np.int32]:
    angles = turned + np.arange(corners) * math.tau / corners
    return np.asarray(centre + radius * np.stack([np.cos(angles), np.sin(angles)], axis=1), np.int32)


def _shape(rng: Random, sheet: Pixels, side: float) -> None:
    corners = _polygon(
        _place(rng), side * rng.uniform(0.1, 1.4) ** 2 + 2, rng.choice([3, 4, 5, 14]), rng.random()
    )
    cv2.fillConvexPoly(sheet, corners, _ink(rng), cv2.LINE_AA)


def _token(rng: Random, sheet: Pixels, side: float) -> None:
    """A coin, a button, a screw or a numbered counter."""
    (x, y), radius, ink = _place(rng), round(side * rng.uniform(0.2, 0.75)), _ink(rng)
    if rng.random() < 0.5:
        cv2.circle(sheet, (x + 1, y + 2), radius, (40, 35, 30), -1, cv2.LINE_AA)
    cv2.circle(sheet, (x, y), radius, _ink(rng), -1, cv2.LINE_AA)
    if rng.random() < 0.6:
        at = (x - radius // 2, y + radius // 3)
        cv2.putText(sheet, str(rng.randint(1, 12)), at, 0, radius / 28, ink, rng.randint(1, 2), cv2.LINE_AA)
    elif rng.random() < 0.5:
        cv2.circle(
            sheet, (x, y), round(radius * rng.uniform(0.4, 0.8)), ink, rng.choice([-1, 1]), cv2.LINE_AA
        )


def _counter(rng: Random, sheet: Pixels, side: float) -> None:
    """A pale disc with small print on it."""
    (x, y), radius = _place(rng), round(side * rng.uniform(0.45, 1))
    pale = [rng.randint(190, 250) - tint * rng.randrange(30) for tint in range(3)]
    ink = rng.choice([(30, 25, 25), (30, 25, 25), _ink(rng)])
    cv2.circle(sheet, (x, y), radius, pale, -1, cv2.LINE_AA)
    text, scale = rng.choice("23456789AKQ+"), radius / rng.uniform(22, 50)
    at = (round(x - 9 * scale), round(y + 8 * scale))
    cv2.putText(sheet, text, at, rng.choice([0, 2, 3]), scale, ink, rng.randint(1, 2), cv2.LINE_AA)
    cv2.line(sheet, (x - rng.randrange(3), y + radius // 2), (x + 1, y + radius // 2), ink, 1, cv2.LINE_AA)


def _socket(rng: Random, sheet: Pixels, side: float) -> None:
    """A plug, a switch or a buckle: a plate with square holes."""
    (x, y), half = _place(rng), round(side * rng.uniform(0.4, 0.8))
    cv2.rectangle(
        sheet, (x - half, y - half), (x + half, y + half + rng.randrange(2 * half + 1)), _ink(rng), -1
    )
    wide, tall, row = round(half * rng.uniform(0.1, 0.25)), round(half * rng.uniform(0.1, 0.4)), y - half // 4
    for column in (x - half // 2, x + half // 2):
        cv2.rectangle(sheet, (column - wide, row - tall), (column + wide, row + tall), (25, 25, 25), -1)


def _stain(rng: Random, sheet: Pixels, side: float) -> None:
    """A knot in wood or a spot of light: a soft blot with a core."""
    (x, y), radius, depth = _place(rng), side * rng.uniform(0.15, 0.5), rng.uniform(-0.6, 0.4)
    reach = round(5 * radius) + 1
    left, top = max(0, x - reach), max(0, y - reach)
    patch = sheet[top : y + reach, left : x + reach]
    rows, columns = np.ogrid[: patch.shape[0], : patch.shape[1]]
    squares = ((rows + top - y) ** 2 + (columns + left - x) ** 2) / radius**2
    blot = np.exp(-squares) + 0.4 * np.exp(-squares / 5)
    patch[:] = np.clip(patch * (1 + depth * blot)[..., None], 0, 255)


def _cable(rng: Random, sheet: Pixels, side: float) -> None:
    """A cable, a pen stroke or a scribble."""
    step, bend = rng.choice([(2, 0.9), (9, 0.2)])
    headings = np.cumsum([rng.uniform(0, 7), *(rng.gauss(0, bend) for _ in range(30))])
    path = _place(rng) + step * np.cumsum(np.stack([np.cos(headings), np.sin(headings)], axis=1), axis=0)
    cv2.polylines(sheet, [path.astype(np.int32)], False, _ink(rng), rng.randint(1, step), cv2.LINE_AA)


def _words(rng: Random, sheet: Pixels, side: float) -> None:
    text = "".join(rng.choices(string.printable[:94] + "oO08:..", k=rng.randint(1, 12)))
    scale = side * rng.uniform(0.01, 0.06)
    cv2.putText(sheet, text, _place(rng), rng.randrange(8), scale, _ink(rng), rng.randint(1, 3), cv2.LINE_AA)


def _rim(rng: Random, sheet: Pixels, side: float) -> None:
    """The edge or corner of a tray, a book or a sheet of paper."""
    corners = _polygon(_place(rng), rng.uniform(50, 160), 4, rng.uniform(0, 2))
    if rng.random() < 0.4:
        cv2.fillConvexPoly(sheet, corners, _ink(rng), cv2.LINE_AA)
    cv2.polylines(sheet, [corners], True, _ink(rng), rng.randint(1, 9), cv2.LINE_AA)


def _block(rng: Random, sheet: Pixels, side: float) -> None:
    """A square thing of about a die's size, blank or lettered, with a shadow."""
    (x, y), ink = _place(rng), _ink(rng)
    corners = _polygon((x, y), side * rng.uniform(0.5, 1), 4, rng.uniform(0, 2))
    cv2.fillConvexPoly(sheet, corners + rng.randint(1, 4), [part // 3 for part in ink], cv2.LINE_AA)
    cv2.fillConvexPoly(sheet, corners, ink, cv2.LINE_AA)
    if rng.random() < 0.5:
        at = (round(x - side / 4), round(y + side / 4))
        cv2.putText(sheet, rng.choice("AEFHKMNSTWXZ2457"), at, 0, side / 40, _ink(rng), 1, cv2.LINE_AA)


def _print(rng: Random, sheet: Pixels, side: float) -> None:
    """A die printed in outline on a piece of paper, or loose spots."""
    (x, y), half = _place(rng), round(side * rng.uniform(0.4, 0.7))
    ink = _ink(rng)
    if rng.random() < 0.35:
        ink = (rng.randrange(60), rng.randrange(60), rng.randrange(90))
        cv2.rectangle(sheet, (x - 2 * half, y - 2 * half), (x + 2 * half, y + 2 * half), (235, 235, 230), -1)
        cv2.rectangle(sheet, (x - half, y - half), (x + half, y + half), ink, 1, cv2.LINE_AA)
    for u, v in pip_places(Style(), rng.randint(1, 6)) * half:
        cv2.circle(sheet, (round(x + u), round(y + v)), max(1, half // 5), ink, -1, cv2.LINE_AA)
