"""Photos load as phones save them, and bad files are refused with a reason."""

import io
import struct
import zlib
from random import Random

import numpy as np
import pytest
from PIL import Image

from scc_companion.camera.photos import PhotoError, Refusal, load_photo


def marked(size=(64, 32)):
    """Dark, with a bright top left quarter."""
    image = Image.new("RGB", size, (20, 20, 20))
    image.paste((220, 220, 220), (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def refusal(path):
    with pytest.raises(PhotoError) as caught:
        load_photo(path)
    return caught.value.reason


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("RGB", "jpg"),
        ("L", "jpg"),
        ("CMYK", "jpg"),
        ("RGBA", "png"),
        ("LA", "png"),
        ("P", "png"),
        ("L", "png"),
    ],
)
def test_every_mode_becomes_rgb(tmp_path, mode, suffix):
    marked().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / f"a.{suffix}")
    picture = load_photo(tmp_path / f"a.{suffix}")
    assert (picture.shape, picture.dtype) == ((32, 64, 3), np.uint8)
    assert [*picture[4, 4], *picture[28, 60]] == pytest.approx([220] * 3 + [20] * 3, abs=4)


def test_sixteen_bits_are_scaled_and_not_clipped(tmp_path):
    Image.fromarray(np.asarray(marked().convert("L")).astype(np.uint16) * 257).save(tmp_path / "a.png")
    assert load_photo(tmp_path / "a.png")[[4, 28], 4, 0].tolist() == [220, 20]


def test_what_is_transparent_is_not_seen(tmp_path):
    image = marked()
    image.putalpha(0)
    image.save(tmp_path / "a.png")
    assert np.ptp(load_photo(tmp_path / "a.png")) == 0


def test_exif_turns_the_photo_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    marked().save(tmp_path / "a.jpg", exif=exif)
    picture = load_photo(tmp_path / "a.jpg")
    assert picture.shape == (64, 32, 3)
    assert picture[4, 28, 0] > 200 > picture[4, 4, 0]


def test_faulty_exif_does_not_lose_the_photo(tmp_path):
    marked().save(tmp_path / "a.jpg", exif=b"Exif\0\0II*\0\xff\xff\0\0junk")
    assert load_photo(tmp_path / "a.jpg").shape == (32, 64, 3)


def test_a_large_photo_is_shrunk(tmp_path):
    marked((6000, 1500)).save(tmp_path / "a.jpg")
    assert load_photo(tmp_path / "a.jpg").shape == (640, 2560, 3)


def test_an_absurd_size_is_refused_from_the_header(tmp_path):
    data = bytearray(saved(marked(), "PNG"))
    data[16:24] = struct.pack(">II", 50_000, 50_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    assert refusal(tmp_path / "a.png") is Refusal.TOO_LARGE


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_half_a_file_is_damaged(tmp_path, kind):
    data = saved(Image.effect_noise((200, 200), 60), kind)
    (tmp_path / "a").write_bytes(data[: len(data) // 2])
    assert refusal(tmp_path / "a") is Refusal.DAMAGED


def test_other_things_are_refused(tmp_path):
    (tmp_path / "empty.jpg").touch()
    marked().save(tmp_path / "a.gif")
    assert refusal(tmp_path / "empty.jpg") is refusal(tmp_path / "a.gif") is Refusal.NOT_A_PHOTO
    assert refusal(tmp_path / "none.jpg") is Refusal.MISSING
    assert refusal(tmp_path) is Refusal.UNREADABLE


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_scrambled_bytes_give_a_picture_or_a_reason(tmp_path, kind):
    rng, outcomes = Random(1), set()
    for _ in range(60):
        data = bytearray(saved(marked(), kind))
        data[rng.randrange(len(data))] = rng.randrange(256)
        (tmp_path / "a").write_bytes(data)
        try:
            outcomes.add(load_photo(tmp_path / "a").shape[2])
        except PhotoError as error:
            outcomes.add(error.reason)
    assert {3, Refusal.DAMAGED} <= outcomes <= {3, *Refusal}
