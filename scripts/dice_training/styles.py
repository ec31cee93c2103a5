"""Random dice and random light."""

import cmath
import colorsys
import math
from dataclasses import replace
from random import Random

import numpy as np

from scripts.dice_drawing.die import Colour, Light, Style


def any_colour(rng: Random) -> Colour:
    """A colour, more often dull than bright."""
    return colorsys.hsv_to_rgb(rng.random(), rng.random() ** 1.4, rng.uniform(0.06, 1))


def random_style(rng: Random) -> Style:
    """White, coloured, dark, wooden, marbled or translucent, with sharp or very round corners."""
    kind = rng.choices(["white", "coloured", "dark", "wood", "clear"], [28, 26, 17, 6, 23])[0]
    hue = rng.choice([rng.random(), rng.random(), rng.uniform(-0.03, 0.03) % 1])
    body = colorsys.hsv_to_rgb(
        *{
            "white": (rng.uniform(0.08, 0.2), rng.uniform(0, 0.55) ** 2, rng.uniform(0.72, 1)),
            "coloured": (hue, rng.uniform(0.45, 1), rng.uniform(0.4, 1)),
            "dark": (hue, rng.random(), rng.uniform(0.04, 0.35)),
            "wood": (rng.uniform(0.05, 0.12), rng.uniform(0.3, 0.7), rng.uniform(0.4, 0.9)),
            "clear": (hue, rng.uniform(0.6, 1), rng.uniform(0.25, 0.9)),
        }[kind]
    )
    spacing = rng.uniform(0.4, 0.6)
    radius = min(rng.uniform(0.135, 0.26), spacing * 0.51)
    asian = kind == "white" and rng.random() < 0.22
    marbled = kind == "wood" or (kind != "white" and rng.random() < 0.22)
    vein = np.clip(
        np.array(body) * rng.uniform(0.4, 1.5) + np.array(any_colour(rng)) * rng.random() / 2, 0, 1
    )
    waves = np.array([rng.gauss(0, 1) for _ in range(9)], np.float32).reshape(3, 3)
    return Style(
        body=body,
        pip=_pip_colour(rng, body, kind),
        red_faces=rng.choice([(1,), (1, 4)]) if asian else (),
        pip_radius=radius,
        one_radius=rng.uniform(0.27, 0.46) if asian or rng.random() < 0.08 else radius * rng.uniform(1, 1.15),
        spacing=spacing,
        six_width=rng.uniform(0.8, 1.05),
        upright_two=asian and rng.random() < 0.4,
        edge=rng.uniform(0.05, 0.34),
        sphere=max(rng.choice([1.8, rng.uniform(1.3, 1.6), rng.uniform(1.36, 1.48)]), spacing * 1.2 + 0.78),
        dimple=rng.uniform(0, 1.1),
        gloss=rng.uniform(0, 0.95) ** 2,
        shininess=rng.uniform(20, 120),
        clear=rng.uniform(0.4, 1) if kind == "clear" else 0,
        vein=(vein[0], vein[1], vein[2]),
        vein_strength=rng.uniform(0.2, 0.8) if marbled else 0,
        vein_waves=waves * rng.choice([1, 1.5, 3, 7]),
    )


def harder_style(rng: Random) -> Style:
    """A random die, perhaps with crowded pips, pips that differ only in hue, or a streak of glare."""
    style = random_style(rng)
    if rng.random() < 0.35:
        spacing = rng.uniform(0.36, 0.5)
        style = replace(style, spacing=spacing, pip_radius=spacing * rng.uniform(0.34, 0.52))
    style = replace(style, six_length=rng.uniform(0.92, 1.15), six_width=rng.uniform(0.72, 1.1))
    if rng.random() < 0.13:
        hue = rng.choice([0, 0, rng.random()])
        other = (hue + rng.uniform(0.25, 0.75)) % 1
        body, vein = (
            colorsys.hsv_to_rgb(other, rng.choice([0.1, rng.random()]), rng.uniform(0.08, most))
            for most in (0.35, 0.6)
        )
        pip = colorsys.hsv_to_rgb(hue, rng.uniform(0.65, 0.95), rng.uniform(0.4, 0.8))
        style = replace(
            style, body=body, vein=vein, pip=pip, clear=0, red_faces=(), pip_radius=style.spacing * 0.46
        )
    if rng.random() < 0.22:
        streak = (
            rng.uniform(0.25, 0.85),
            rng.uniform(0.08, 0.45),
            rng.uniform(0, math.tau),
            rng.uniform(0, 0.85),
        )
        style = replace(style, streak=streak)
    return style


def worn_style(rng: Random) -> Style:
    """A harder die, perhaps with dark or shining edges, ringed pips, or a thin curve of glare."""
    style = harder_style(rng)
    if rng.random() < 0.2:
        style = replace(style, edge=rng.uniform(0.03, 0.1), sphere=1.8)
    if rng.random() < 0.45:
        style = replace(style, edge_shine=rng.uniform(-0.8, 0.35))
    if rng.random() < 0.3:
        style = replace(style, pip_shine=rng.uniform(-0.5, 0.4))
    if rng.random() < 0.25 and not style.streak:
        radius = rng.uniform(0.35, 1.6)
        centre = cmath.rect(max(0, radius - rng.uniform(0, 0.8)), rng.uniform(0, math.tau))
        arc = (rng.uniform(0.3, 0.95), rng.uniform(0.05, 0.2), radius, centre.real, centre.imag)
        style = replace(style, arc=arc)
    return style


def faint_style(rng: Random) -> Style:
    """A worn die, perhaps with unpainted pips, pips as dark as its marbling, or glare that rings the pips."""
    style = worn_style(rng)
    kind = rng.choices(["worn", "unpainted", "marbled"], [68, 11, 21])[0]
    if kind == "unpainted":
        body = colorsys.hsv_to_rgb(rng.choice([0.1, rng.random()]), rng.uniform(0, 0.8), rng.uniform(0.45, 1))
        red, green, blue = np.array(body) * rng.uniform(0.55, 0.9)
        style = replace(style, body=body, pip=(red, green, blue), dimple=rng.uniform(0.8, 1.6), clear=0)
        return replace(style, red_faces=(), vein_strength=style.vein_strength / 4, streak=None, arc=None)
    if kind == "marbled":
        hue = rng.choice([0, 0, rng.random()]) + rng.gauss(0, 0.02)
        other, saturation = (hue + rng.uniform(0.25, 0.75)) % 1, rng.choice([0.1, 0.25, rng.random(), 0.9])
        body = colorsys.hsv_to_rgb(other, saturation, rng.uniform(0.1, 0.33))
        vein = colorsys.hsv_to_rgb(rng.choice([other, hue % 1]), saturation**2, rng.uniform(0.15, 0.55))
        pip = colorsys.hsv_to_rgb(hue % 1, rng.uniform(0.6, 0.9), rng.uniform(0.33, 0.65))
        style = replace(style, body=body, vein=vein, pip=pip, vein_strength=rng.random(), clear=0)
        style = replace(style, red_faces=(), pip_radius=style.spacing * rng.uniform(0.38, 0.5))
    if rng.random() < 0.25:
        shape = (rng.uniform(0.08, 0.3), rng.uniform(0, math.tau), rng.uniform(0, 0.6), rng.uniform(0.5, 4))
        style = replace(style, ripple=(rng.uniform(0.3, 0.9), *shape), streak=None, arc=None)
    return style


def awkward_style(rng: Random) -> Style:
    """As often as not a die whose pips differ from its marbling only in hue, and often one that glares."""
    style = faint_style(rng) if rng.random() < 0.3 else worn_style(rng)
    if rng.random() < 0.4:
        hue = rng.choice([0, 0, 0, rng.random()]) + rng.gauss(-0.01, 0.02)
        other = (hue + rng.uniform(0.3, 0.7)) % 1
        grey = rng.random() < 0.55
        body = colorsys.hsv_to_rgb(
            *((rng.random(), rng.uniform(0, 0.2)) if grey else (other, rng.uniform(0.5, 0.95))),
            rng.uniform(0.15, 0.4 if grey else 0.7),
        )
        vein = colorsys.hsv_to_rgb(rng.choice([other, hue % 1]), rng.random() * 0.3, rng.uniform(0.05, 0.45))
        pip = colorsys.hsv_to_rgb(hue % 1, rng.uniform(0.6, 0.92), rng.uniform(0.35, 0.65))
        spacing = rng.uniform(0.42, 0.56)
        radius = spacing * rng.uniform(0.38, 0.5)
        style = replace(
            style, body=body, vein=vein, pip=pip, vein_strength=rng.random(), clear=0, red_faces=()
        )
        style = replace(style, spacing=spacing, pip_radius=radius, one_radius=radius, streak=None)
        style = replace(style, sphere=max(style.sphere, 1.48), pip_shine=style.pip_shine / 3)
    if rng.random() < 0.3:
        shape = (rng.uniform(0.06, 0.22), rng.uniform(0, math.tau), rng.uniform(0, 0.7), rng.uniform(0.3, 4))
        style = replace(style, ripple=(rng.uniform(0.4, 1), *shape), streak=None)
    return style


def _pip_colour(rng: Random, body: Colour, kind: str) -> Colour:
    lightness = 0.3 * body[0] + 0.59 * body[1] + 0.11 * body[2]
    if rng.random() < (0.3 if kind == "dark" else 0.14):
        for _ in range(20):
            hue = rng.choice([0, 0.13, rng.random()])
            paint = colorsys.hsv_to_rgb(hue, rng.uniform(0.5, 1), rng.uniform(0.4, 1))
            if abs(0.3 * paint[0] + 0.59 * paint[1] + 0.11 * paint[2] - lightness) > 0.12 and (
                math.dist(paint, body) > 0.4
            ):
                return paint
    dark = lightness > rng.uniform(0.25, 0.75) + (0.2 if kind == "clear" else 0)
    if dark:
        return colorsys.hsv_to_rgb(rng.random(), rng.random() * 0.6, rng.uniform(0.02, 0.3 * lightness))
    return colorsys.hsv_to_rgb(0.13, rng.random() ** 3 * 0.5, rng.uniform(0.65 + 0.35 * lightness, 1))


def random_light(rng: Random) -> Light:
    """A lamp anywhere from overhead to low, and often a window or a second lamp that glares."""
    around, down = rng.uniform(0, math.tau), rng.uniform(0.12, 1.15)
    direction = [math.sin(down) * math.cos(around), math.sin(down) * math.sin(around), -math.cos(down)]
    glare = np.array([rng.gauss(0, 0.5), rng.gauss(-0.3, 0.6), -rng.uniform(0.2, 1)])
    glare /= np.linalg.norm(glare)
    return Light(
        np.array(direction, np.float32),
        ambient=rng.uniform(0.3, 0.9),
        glare_direction=(glare[0], glare[1], glare[2]),
        glare=rng.uniform(0.1, 0.75) if rng.random() < 0.6 else 0,
    )
