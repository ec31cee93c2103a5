"""The sounds match their script, and the art suits both the window and the sheets."""

import math
import runpy
import wave
from array import array
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer
from svglib.svglib import svg2rlg

ROOT = Path(__file__).resolve().parents[1]
ART = ROOT / "resources" / "art"
SOUNDS = ROOT / "resources" / "sounds"
SCRIPT = runpy.run_path(str(ROOT / "scripts" / "make_sounds.py"))
RATE = 22050

# What Qt and svglib draw alike. They differ on text, clips, masks, filters, patterns and opacity.
ELEMENTS = {"svg", "g", "path", "circle", "ellipse", "rect"}
ATTRIBUTES = {
    "viewBox", "transform", "d", "cx", "cy", "r", "x", "y", "width", "height", "rx", "ry",
    "fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap", "stroke-dasharray",
}  # fmt: skip

every_sound = pytest.mark.parametrize("name", list(SCRIPT["SOUNDS"]))
every_picture = pytest.mark.parametrize("path", sorted(ART.glob("*.svg")), ids=lambda path: path.stem)


def read_sound(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def test_every_sound_file_comes_from_the_script():
    assert {path.stem for path in SOUNDS.glob("*.wav")} == set(SCRIPT["SOUNDS"])


@every_sound
def test_sound_is_what_the_script_makes(name):
    pairs = zip(read_sound(name), SCRIPT["render"](name), strict=True)
    # libm differs between systems, so a sample may round the other way.
    assert max(abs(stored - made) for stored, made in pairs) <= 1


@every_sound
def test_sound_is_short_and_far_from_clipping(name):
    samples = read_sound(name)
    assert len(samples) < 2 * RATE
    assert 20 * math.log10(max(map(abs, samples)) / 32768) == pytest.approx(-9, abs=0.5)


@every_sound
def test_sound_starts_and_ends_in_silence_without_a_click(name):
    samples = read_sound(name)
    for inwards in (samples, samples[::-1]):
        assert not any(inwards[: RATE // 200])
        assert abs(next(sample for sample in inwards if sample)) < 100


@every_picture
def test_picture_loads_in_qt(path):
    renderer = QSvgRenderer(str(path))
    assert renderer.isValid()
    assert renderer.viewBox().getRect() == (0, 0, 120, 120)


@every_picture
def test_picture_loads_in_svglib(path, caplog):
    drawing = svg2rlg(str(path))
    left, bottom, right, top = drawing.getBounds()
    assert min(right - left, top - bottom) > drawing.width / 2
    assert not caplog.records


@every_picture
def test_picture_uses_only_what_qt_and_svglib_draw_alike(path):
    for element in ElementTree.parse(path).iter():
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES


def test_icon_bitmap_is_512_pixels_with_clear_corners():
    icon = QImage(str(ART / "icon.png"))
    assert (icon.width(), icon.height()) == (512, 512)
    assert icon.pixelColor(0, 0).alpha() == 0
    assert icon.pixelColor(256, 256).alpha() == 255
