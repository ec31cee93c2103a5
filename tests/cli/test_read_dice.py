import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest
from PIL import Image
from PySide6.QtCore import QLoggingCategory

from scripts.dice_video.film import Film
from scripts.dice_video.rolls import turn

pytestmark = pytest.mark.skipif(
    not (shutil.which("ffmpeg") and find_spec("onnxruntime")), reason="needs ffmpeg and onnxruntime"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, film = tmp_path_factory.mktemp("dice"), Film(turn("12323", "61122"), seed=3)
    film.save(folder / "two throws.mp4")
    Image.fromarray([*film.frames()][-1][0]).save(folder / "last.jpg", quality=92)
    (folder / "cut.mp4").write_bytes((folder / "two throws.mp4").read_bytes()[:40])
    (folder / "text.jpg").write_text("no picture")
    return folder


def read_dice(folder, *arguments):
    headless = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [
        sys.executable,
        "-m",
        "scc_companion",
        "read-dice",
        *(str(folder / a) if "." in a else a for a in arguments),
    ]
    done = subprocess.run(command, env=headless, capture_output=True, text=True, check=False)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr.splitlines()


@pytest.mark.slow
def test_a_photo_gives_one_line_and_a_video_one_for_each_throw(folder):
    status, lines, errors = read_dice(folder, "--count", "5", "last.jpg", "two throws.mp4")
    assert (status, errors) == (0, [])
    assert [(line["file"], line["faces"], line["sure"]) for line in lines] == [
        (str(folder / "last.jpg"), [1, 1, 2, 2, 6], True),
        (str(folder / "two throws.mp4"), [1, 2, 2, 3, 3], True),
        (str(folder / "two throws.mp4"), [1, 1, 2, 2, 6], True),
    ]


def test_each_bad_file_gets_one_line_and_the_rest_are_still_read(folder):
    status, lines, errors = read_dice(folder, "cut.mp4", "text.jpg", "missing.png", "last.jpg")
    assert (status, len(lines), len(errors)) == (2, 1, 3)
    assert ["damaged" in errors[0], "damaged" in errors[1], "no file" in errors[2]] == [True] * 3


def test_what_phones_save_and_cannot_be_read_here_is_not_called_damaged(folder):
    (folder / "a.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    ten_bits = "ffmpeg -v error -f lavfi -i testsrc=s=128x96:d=0.2 -c:v libx265 -pix_fmt yuv420p10le"
    subprocess.run([*ten_bits.split(), folder / "hdr.mp4"], check=True, capture_output=True)
    status, lines, errors = read_dice(folder, "a.heic", "hdr.mp4")
    assert (status, lines, len(errors)) == (2, [], 2)
    assert ["Save it as a JPEG" in errors[0], "such as HDR" in errors[1]] == [True] * 2


@pytest.mark.slow
def test_no_player_is_left_running_when_a_video_has_been_read(folder, qapp):
    from PySide6.QtMultimedia import QMediaPlayer

    from scc_companion.ui.services.camera_thread import read_video

    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    throws = []
    assert read_video(folder / "two throws.mp4", 5, throws.append) is None
    assert (len(throws), qapp.findChildren(QMediaPlayer)) == (2, [])
