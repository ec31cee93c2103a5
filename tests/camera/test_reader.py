"""The shipped weights read rendered dice, and say when they cannot."""

import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from PIL import Image

from scc_companion.assets import resource
from scc_companion.camera import networks
from scc_companion.camera.dice import Doubt, Problem
from scc_companion.camera.faces import look_at
from scc_companion.camera.files import read_photo
from scc_companion.camera.finder import find_places
from scc_companion.camera.reader import read_dice
from scripts.dice_drawing.die import Light, Style, draw_die
from scripts.dice_drawing.pose import UP, lying, turn
from scripts.dice_video.stage import Cube, Moment, Stage

FIVE = tuple(
    Cube(face, complex(2.6 * i - 5, i % 2 * 2 - 2), i * 0.7) for i, face in enumerate((6, 2, 5, 1, 4))
)


def picture(cubes=FIVE, seed=0, size=(640, 360), tilt=None, **moment):
    return Stage(Random(seed), size, tilt).draw(Moment(cubes, **moment))


@pytest.mark.parametrize("seed", range(8))
def test_dice_are_read_from_left_to_right_in_their_places(seed):
    reading = read_dice(picture(seed=seed))
    assert [die.face for die in reading.dice] == [6, 2, 5, 1, 4]
    assert (reading.sure, reading.problems) == (True, ())
    assert [die.x for die in reading.dice] == pytest.approx([320 + 32 * c.place.real for c in FIVE], abs=4)
    assert [die.size for die in reading.dice] == pytest.approx([32] * 5, rel=0.15)


@pytest.mark.parametrize(("count", "found", "sure"), [(4, 4, False), (5, 5, True), (6, 5, False)])
def test_a_count_that_does_not_fit_is_unsure(count, found, sure):
    reading = read_dice(picture(), count)
    assert (sum(die.sure for die in reading.dice), reading.sure) == (found, sure)


@pytest.mark.parametrize("seed", range(4))
def test_an_empty_tray_and_a_hand_give_nothing_sure(seed):
    reading = read_dice(picture((), seed, hand=1j))
    assert not reading.sure and not any(die.sure for die in reading.dice)


def test_a_cocked_die_is_doubted():
    reading = read_dice(picture((*FIVE[:4], Cube(3, 5 + 1j, 0.0, tumble=-0.7)), tilt=0), 5)
    assert [die.doubt for die in reading.dice] == [None] * 4 + [Doubt.COCKED_OR_HIDDEN]
    assert not reading.sure


@pytest.mark.parametrize(("outwards", "doubt"), [(0.4, None), (-0.4, Doubt.COCKED_OR_HIDDEN)])
def test_a_wide_lens_tilts_flat_dice_outwards_but_never_inwards(outwards, doubt):
    table = Image.new("RGB", (1280, 720), (40, 110, 70))
    for face, x, y, side in ((5, 160, 320, -1), (3, 1040, 220, 1), (6, 1040, 420, 1)):
        die = draw_die(Style(), lying(face, 0.3), turn(1, -side * outwards), Light(UP), (36, 36))
        sprite = Image.fromarray((die.clip(0, 1) * 255).astype(np.uint8))
        table.paste(sprite, (x, y), sprite)
    dice = read_dice(np.asarray(table), 3).dice
    assert (dice[0].face, dice[0].doubt) == (5, doubt)


@pytest.mark.parametrize("seed", range(3))
def test_turned_looks_agree_on_the_way_that_a_top_points(seed):
    table = Image.fromarray(picture(seed=seed, tilt=22))
    ups = [die.up for die in look_at(table, find_places(table, 420_000, 5), closely=True)]
    assert ups == pytest.approx([-1j * math.sin(math.radians(22))] * 5, abs=0.2)


@pytest.mark.parametrize(
    ("how", "problem"),
    [
        ({"brightness": 0.12}, Problem.TOO_DARK),
        ({"size": (280, 160)}, Problem.TOO_FAR),
        ({"tilt": 67}, Problem.TOO_FLAT),
    ],
)
def test_problems_are_named(how, problem):
    assert read_dice(picture(**how)).problems == (problem,)


@pytest.mark.parametrize("shape", [(1, 1), (3, 2000), (2000, 3)])
def test_odd_shapes_hold_no_dice(shape):
    assert read_dice(np.full((*shape, 3), 128, np.uint8), 5).dice == ()


def test_a_large_turned_photo_is_read(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    large = Image.fromarray(picture()).resize((4000, 2250)).transpose(Image.Transpose.ROTATE_90)
    large.save(tmp_path / "a.jpg", exif=exif)
    reading = read_photo(tmp_path / "a.jpg", 5)
    assert ([die.face for die in reading.dice], reading.sure) == ([6, 2, 5, 1, 4], True)


def test_the_weights_are_under_three_megabytes():
    assert 0 < sum(path.stat().st_size for path in resource("models").iterdir()) < 3_000_000


def test_a_missing_onnxruntime_is_one_clear_error(monkeypatch):
    networks._session.cache_clear()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(networks.ReaderUnavailable, match="onnxruntime"):
        read_dice(picture())


def test_onnxruntime_is_loaded_on_first_use_with_telemetry_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    program = """
import os, sys
from scc_companion.camera import files, networks
print("onnxruntime" in sys.modules)
networks.load()
print("onnxruntime" in sys.modules, os.environ["ORT_DISABLE_TELEMETRY"], "PySide6" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["False", "True", "1", "False"]
