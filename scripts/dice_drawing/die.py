"""One die, ray-cast as a rounded cube cut by a sphere. Lengths are in half edges."""

import itertools
import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from scripts.dice_drawing.pose import FACES, UP, Floats

Colour = tuple[float, float, float]

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_CUBE = np.array(list(itertools.product((-1, 1), repeat=3)), np.float32).T


@dataclass(frozen=True)
class Style:
    """What a die is made of. Colours run from 0 to 1."""

    body: Colour = (0.93, 0.92, 0.88)
    pip: Colour = (0.06, 0.06, 0.07)
    red_faces: tuple[int, ...] = ()
    pip_radius: float = 0.19
    one_radius: float = 0.2
    spacing: float = 0.5
    six_width: float = 1.0
    six_length: float = 1.06
    upright_two: bool = False
    edge: float = 0.18
    sphere: float = 1.55
    dimple: float = 0.5
    gloss: float = 0.3
    shininess: float = 40.0
    clear: float = 0.0
    # A lamp mirrored in an uneven top face: its strength, half width, direction and offset.
    streak: tuple[float, float, float, float] | None = None
    # A strip lamp mirrored in a hollow top face: its strength, half width, radius, and centre.
    arc: tuple[float, float, float, float, float] | None = None
    # A strip lamp mirrored in a top face that sank around its pips: its strength, half width, direction,
    # offset, and how deep the face sank.
    ripple: tuple[float, float, float, float, float] | None = None
    # How much darker (below 0) or brighter the edges are, and the outer part of each pip.
    edge_shine: float = 0.0
    pip_shine: float = 0.0
    vein: Colour = (0.0, 0.0, 0.0)
    vein_strength: float = 0.0
    vein_waves: Floats = field(default_factory=lambda: np.eye(3, dtype=np.float32))


@dataclass(frozen=True)
class Light:
    """A lamp, by the direction towards it on the table, and a glare, by its direction from the camera."""

    direction: Floats
    ambient: float = 0.55
    glare_direction: Colour = (0.0, 0.0, -1.0)
    glare: float = 0.0


def pip_places(style: Style, face: int) -> Floats:
    """The centres of a face's pips, one a row."""
    grid = [(0, -1), (0, 1)] if face == 2 and style.upright_two else _PIPS[face]
    places = np.array(grid, np.float32) * np.float32(style.spacing)
    if face == 6:
        places *= np.array([style.six_width, style.six_length], np.float32)
    return places


def top_pips(style: Style, face: int, rotation: Floats) -> Floats:
    """Where the camera sees the pips of a face, from the die's centre."""
    axis, positive = divmod(FACES.index(face), 2)
    flat = pip_places(style, face)
    points = np.full((len(flat), 3), 2 * positive - 1, np.float32)
    points[:, [(axis + 1) % 3, (axis + 2) % 3]] = flat
    return (points @ rotation.T)[:, :2]


def shadow_points(style: Style, on_table: Floats, camera: Floats, towards_light: Floats) -> Floats:
    """Points whose convex hull is the die's shadow, as the camera sees them from the die's centre."""
    corners = on_table @ _CUBE * min(1.0, style.sphere / 1.62)
    fallen = corners + towards_light[:, None] * ((1 - corners[2]) / towards_light[2])
    return np.asarray((camera @ fallen)[:2].T, np.float32)


def draw_die(
    style: Style,
    on_table: Floats,
    camera: Floats,
    light: Light,
    half_edge: tuple[float, float],
    ground: Colour = (0.7, 0.7, 0.7),
) -> Floats:
    """Premultiplied RGBA with the die's centre in the middle. Both of its sides are multiples of 4.

    ``half_edge`` is in pixels, across and down. Nothing is smoothed: draw it large and shrink it.
    """
    rotation = camera @ on_table
    reach = np.minimum(np.abs(rotation[:2]).sum(axis=1), style.sphere)
    width, height = (4 * math.ceil(reach[i] * half_edge[i] / 2) for i in (0, 1))
    x = (np.arange(width, dtype=np.float32) - (width - 1) / 2) / np.float32(half_edge[0])
    y = (np.arange(height, dtype=np.float32) - (height - 1) / 2) / np.float32(half_edge[1])
    origins = rotation[0][:, None, None] * x + rotation[1][:, None, None] * y[:, None]
    ray = np.where(np.abs(rotation[2]) < 1e-4, np.float32(1e-4), rotation[2])[:, None]
    hits, points, normals = _cast(style, origins.reshape(3, -1), ray)

    colour = np.repeat(_column(style.body), len(hits), axis=1)
    if style.vein_strength:
        waves = np.sin(style.vein_waves @ points + 1)
        veins = np.clip(np.sin(2 * waves.sum(axis=0)) + 0.3, 0, 1) * style.vein_strength
        colour += (_column(style.vein) - colour) * veins
    if style.clear:
        colour += (_seen_through(style, points, normals, ray, ground) - colour) * style.clear
    cover, paint, slope = _pips(style, points)
    colour += (paint - colour) * cover
    if style.edge_shine:
        colour = _shone(colour, style.edge_shine * np.clip((np.sort(np.abs(points), 0)[1] - 0.8) * 8, 0, 1))
    if style.pip_shine:
        colour = _shone(colour, style.pip_shine * cover * np.clip(_length(slope) * 3 - 1.3, 0, 1))
    normals = _unit(normals - slope * (cover * style.dimple))

    lamp = on_table.T @ light.direction
    sky = 0.8 + 0.2 * (on_table.T @ UP) @ normals
    colour *= light.ambient * sky + (1.15 - light.ambient) * np.maximum(lamp @ normals, 0)
    mirrored = ray - 2 * (ray[:, 0] @ normals) * normals
    colour += style.gloss * np.exp(style.shininess * np.maximum(lamp @ mirrored - 1, -0.4))
    if light.glare:
        source = _unit(rotation.T @ _column(light.glare_direction) + 0.12 * points)
        sheen = light.glare * np.exp(14 * ((source * mirrored).sum(axis=0) - 1))
        colour += (1 - colour) * sheen

    if style.streak:
        colour += (1 - colour) * _streak(style.streak, on_table @ points, cover)
    if style.arc:
        colour += (1 - colour) * _arc(style.arc, on_table @ points, cover)
    if style.ripple:
        axis = int(np.abs(on_table[2]).argmax())
        pips = top_pips(style, FACES[2 * axis + int(on_table[2, axis] < 0)], on_table)
        colour += (1 - colour) * _ripple(style.ripple, on_table @ points, pips, cover)

    picture = np.zeros((height * width, 4), np.float32)
    picture[hits, :3] = colour.T
    picture[hits, 3] = 1
    return picture.reshape(height, width, 4)


def _column(colour: Colour) -> Floats:
    return np.array(colour, np.float32)[:, None]


def _shone(colour: Floats, shine: Floats) -> Floats:
    return np.asarray(colour + shine * np.where(shine < 0, colour, 1 - colour), np.float32)


def _length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt((vectors * vectors).sum(axis=0)), np.float32)


def _unit(vectors: Floats) -> Floats:
    return vectors / (_length(vectors) + np.float32(1e-6))


def _cast(style: Style, origins: Floats, ray: Floats) -> tuple[NDArray[np.intp], Floats, Floats]:
    """Which rays hit the die, where, and the normals there."""
    middle, half = -origins / ray, np.abs(1 / ray)
    inside = style.sphere**2 - (origins * origins).sum(axis=0)
    chord = np.sqrt(np.maximum(inside, 0))
    near = np.maximum((middle - half).max(axis=0), -chord)
    hits = np.flatnonzero(near < np.minimum((middle + half).min(axis=0), chord))
    points = origins.take(hits, axis=1) + ray * near[hits]
    core = 1 - style.edge
    for _ in range(2):
        points += ray * np.maximum(_length(points - np.clip(points, -core, core)) - style.edge, 0)
    outwards = points - np.clip(points, -core, core)
    kept = np.flatnonzero(_length(outwards) < style.edge + 0.02)
    points, normals = points.take(kept, axis=1), _unit(outwards.take(kept, axis=1))
    radius = _length(points)
    on_sphere = np.clip((radius - style.sphere) * 14 + 1, 0, 1)
    return hits[kept], points, normals + (points / radius - normals) * on_sphere


def _pips(style: Style, points: Floats) -> tuple[Floats, Floats, Floats]:
    """For points on the surface: how far a pip covers each, its paint, and the slope of its hollow."""
    size = np.abs(points)
    axes = np.where(size[0] > np.maximum(size[1], size[2]), 0, np.where(size[1] > size[2], 1, 2))
    sides = 2 * axes + (points[axes, np.arange(len(axes))] > 0)
    cover, slope = np.zeros(len(axes), np.float32), np.zeros_like(points)
    paint = np.repeat(_column(style.pip), len(axes), axis=1)
    for side in np.flatnonzero(np.bincount(sides)):
        face, on_face = FACES[side], np.flatnonzero(sides == side)
        a, b = (side // 2 + 1) % 3, (side // 2 + 2) % 3
        places = pip_places(style, face)
        radius = style.one_radius if face == 1 else style.pip_radius
        u, v = points[a][on_face], points[b][on_face]
        squares = (u - places[:, :1]) ** 2 + (v - places[:, 1:]) ** 2
        close = np.flatnonzero(squares.min(axis=0) < (radius + 0.02) ** 2)
        nearest = places[squares[:, close].argmin(axis=0)]
        u, v, on_pip = u[close] - nearest[:, 0], v[close] - nearest[:, 1], on_face[close]
        cover[on_pip] = np.clip((radius - np.hypot(u, v)) * 25 + 0.5, 0, 1)
        slope[a, on_pip], slope[b, on_pip] = u / radius, v / radius
        if face in style.red_faces:
            paint[:, on_pip] = _column((0.75, 0.08, 0.08))
    return cover, paint, slope


def _streak(streak: tuple[float, float, float, float], points: Floats, cover: Floats) -> Floats:
    """A wavy bright band across the top face, which passes around the pips."""
    strength, width, angle, offset = streak
    x, y, z = points
    across = x * math.cos(angle) + y * math.sin(angle) - offset
    across += 0.13 * np.sin(6 * x + 9 * angle) + 0.13 * np.sin(5 * y + 20 * offset) + 0.3 * offset * x * y
    band = np.clip(2 - 2 * np.abs(across) / width, 0, 1)
    return np.asarray(strength * band * (z < -0.93) * (1 - 0.85 * cover), np.float32)


def _arc(arc: tuple[float, float, float, float, float], points: Floats, cover: Floats) -> Floats:
    """A thin, broken curve of light on the top face."""
    strength, width, radius, centre_x, centre_y = arc
    x, y, z = points
    off = np.hypot(x - centre_x, y - centre_y) - radius + 0.05 * np.sin(9 * x + 7 * y + 30 * radius)
    broken = np.clip(1 + 1.2 * np.sin(3 * x * centre_y - 3 * y + 40 * width), 0, 1)
    band = np.clip(2 - 2 * np.abs(off) / width, 0, 1)
    return np.asarray(strength * band * broken * (z < -0.9) * (1 - 0.6 * cover), np.float32)


def _ripple(
    ripple: tuple[float, float, float, float, float], points: Floats, pips: Floats, cover: Floats
) -> Floats:
    """A line of light on the top face that loops around the pips."""
    strength, width, angle, offset, depth = ripple
    heading = np.array([math.cos(angle), math.sin(angle)], np.float32)
    from_pips = points[:2] - pips[:, :, None]
    hollows = (heading @ from_pips) * np.exp(-7 * (from_pips * from_pips).sum(axis=1))
    slope = heading @ points[:2] * (1 - 0.5 * points[0] * points[1]) - offset - depth * hollows.sum(axis=0)
    band = np.clip(2 - 2 * np.abs(slope) / width, 0, 1)
    return np.asarray(strength * band * (points[2] < -0.95) * (1 - 0.9 * cover), np.float32)


def _seen_through(style: Style, points: Floats, normals: Floats, ray: Floats, ground: Colour) -> Floats:
    """The colour inside a translucent die: the ground, and the backs of the far pips."""
    bent = _unit(0.67 * ray - 0.4 * normals) + np.float32(1e-5)
    exits = (np.sign(bent) - points) / bent
    depth = exits.min(axis=0)
    cover, _, _ = _pips(style, points + bent * depth)
    mirrored = np.where(exits[0] == depth, 0.55, np.where(exits[1] == depth, 0.8, 1.0)).astype(np.float32)
    behind = (0.3 + 0.8 * _column(ground)) * mirrored
    behind += (0.15 + 0.5 * style.dimple - behind) * cover
    return np.asarray(_column(style.body) * behind * 1.2 + 0.1 * style.dimple * cover, np.float32)
