"""Recorded throws end on the faces that were scored, in plain view, and are heard as they are seen."""

import math
import random
from itertools import combinations, pairwise

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from scc_companion import palette
from scc_companion.game import ROLLS
from scc_companion.storage.settings import Settings
from scc_companion.ui.services.speaker import Speaker
from scc_companion.ui.widgets.tumbling.painter import outline, paint_dice, paint_tray
from scc_companion.ui.widgets.tumbling.recordings import DEPTH, WIDTH, Pose, rattling, recordings, throw_for

TRAY = QRectF(0, 0, 900, 380)
SHAPES = (TRAY, QRectF(20, 10, 560, 130), QRectF(5, 30, 600, 420))
every_count = pytest.mark.parametrize("count", range(1, 6))


def keys(count):
    """Keys that between them give every recording and every mirror image."""
    return range(2 * len(recordings(count)))


def at_rest(faces, key):
    throw = throw_for(faces, key)
    return throw.poses(throw.seconds)


def picture(rect, poses, ringed=()):
    image = QImage(rect.toRect().right() + 1, rect.toRect().bottom() + 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_tray(painter, rect)
        paint_dice(painter, rect, poses, ringed)
    return image


def dark_spots(image, shape):
    """The centres of the separate dark patches inside a shape."""
    box = shape.boundingRect().toRect()
    grey = image.copy(box).convertToFormat(QImage.Format.Format_Grayscale8)
    levels = np.frombuffer(grey.constBits(), np.uint8).reshape(box.height(), -1)[:, : box.width()]
    dark = {(box.x() + x, box.y() + y) for y, x in np.argwhere(levels < 90).tolist()}
    spots = []
    while dark:
        spot = [dark.pop()]
        for x, y in spot:
            touching = dark & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
            dark -= touching
            spot += touching
        if all(shape.contains(QPointF(*at)) for at in (min(spot), max(spot), spot[0], spot[-1])):
            spots.append(np.mean(spot, axis=0))
    return spots


@every_count
def test_every_throw_ends_flat_on_any_faces_with_a_real_die(count):
    for key in keys(count):
        for shift in range(6):  # Each die is turned by itself, so this is every case.
            faces = [(die + shift) % 6 + 1 for die in range(count)]
            for face, pose in zip(faces, at_rest(faces, key), strict=True):
                assert pose.normal(face)[2] > math.cos(math.radians(1))
                assert pose.normal(7 - face)[2] < -math.cos(math.radians(1))
                assert abs(pose.centre[2] - 0.5) < 0.01
                assert abs(np.linalg.det(pose.axes) - 1) < 1e-6  # A mirrored die would have -1.


@every_count
def test_no_die_rests_hidden_or_outside_a_tray_of_any_shape(qapp, count):
    for key in keys(count):
        poses = at_rest([1] * count, key)
        for pose in poses:
            reach = np.abs(pose.axes).sum(axis=0) / 2 + np.abs(pose.centre)
            assert reach[0] < WIDTH / 2 + 0.01 and reach[1] < DEPTH / 2 + 0.01
        for rect in SHAPES:
            shapes = [outline(rect, pose) for pose in poses]
            assert all(rect.contains(shape.boundingRect()) for shape in shapes)
            assert not any(one.intersects(other) for one, other in combinations(shapes, 2))


@every_count
def test_dice_bounce_stay_in_the_picture_and_stop_in_about_a_second_and_a_half(qapp, count):
    for key in range(len(recordings(count))):
        throw = throw_for([6] * count, key)
        assert 1.25 <= throw.seconds <= 1.6
        assert {hit.kind for hit in throw.hits} == {"felt", "wall", *["die"] * (count > 1)}
        assert all(one.time <= other.time <= throw.seconds for one, other in pairwise(throw.hits))
        assert all(0 < hit.strength <= 1 for hit in throw.hits)
        assert throw.poses(99) == throw.poses(throw.seconds)
        for step in range(12):
            for pose in throw.poses(step / 16) + rattling(count, key + step / 16):
                assert TRAY.contains(outline(TRAY, pose).boundingRect())


@pytest.mark.parametrize("step", [1, ROLLS])  # From one turn's first roll to the next is the longer step.
@every_count
def test_consecutive_keys_repeat_no_throw(count, step):
    ends = [at_rest([1] * count, 1000 + step * key)[0].centre for key in keys(count)]
    assert len(set(ends)) == len(ends) >= 80
    assert len({(abs(x), y) for x, y, _z in ends[:40]}) == 40
    assert at_rest([1] * count, 1000)[0].centre == ends[0]


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.slow)])
@every_count
def test_the_pips_that_are_painted_are_the_faces_that_were_scored(qapp, count, step):
    chance = random.Random(count)
    for key in keys(count)[::step]:
        faces = chance.choices(range(1, 7), k=count)
        poses = at_rest(faces, key)
        image = picture(TRAY, poses)
        assert [len(dark_spots(image, outline(TRAY, pose, -0.04))) for pose in poses] == faces


def test_the_higher_die_covers_the_lower_whichever_comes_first(qapp):
    low, high = (Pose((0, 0, height), at_rest([face], 0)[0].axes) for face, height in ((6, 0.5), (2, 1.5)))
    for poses in ([low, high], [high, low]):
        assert len(dark_spots(picture(TRAY, poses), outline(TRAY, high, -0.04))) == 2


def test_only_the_dice_that_are_named_get_a_ring(qapp):
    poses = at_rest([6, 2], 0)
    image = picture(TRAY, poses, ringed=[1])
    beside = [outline(TRAY, pose, 0.05).pointAtPercent(0.5).toPoint() for pose in poses]
    assert [image.pixelColor(at) == QColor(palette.GOLD) for at in beside] == [False, True]


@pytest.mark.parametrize("speed", [1, 2])
def test_the_clatter_sounds_at_each_hit_and_nowhere_else_unless_muted(qapp, monkeypatch, speed):
    owner, settings, played = QObject(), Settings(), []
    speaker = Speaker(owner, lambda: settings)
    monkeypatch.setattr(speaker.sounds, "problem", str)
    monkeypatch.setattr(speaker.sounds, "_start", lambda *sound: played.append(sound))
    hits = throw_for([1], 0).hits
    speaker.rattle()
    speaker.clatter(hits, speed)
    settings = replace(settings, muted=True)
    speaker.rattle()
    speaker.clatter(hits, speed)
    (rattle_channel, _rattle), (channel, track) = played
    assert channel == rattle_channel  # So the throw ends the rattle.
    loud = np.flatnonzero(np.abs(track) > 200) / 22050
    after = loud[:, None] - [hit.time / speed for hit in hits]
    near = (after > 0) & (after < 0.08)
    assert near.any(axis=0).all() and near.any(axis=1).all()
