"""Frames to and from MP4 files, through the ffmpeg program."""

import itertools
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from scc_companion.camera.crops import Picture

_FFMPEG = ["ffmpeg", "-v", "error", "-nostdin", "-threads", "1"]


def encode(frames: Iterable[Picture], rate: int, path: Path) -> None:
    """Writes RGB frames as H.264."""
    pictures = iter(frames)
    first = next(pictures)
    size = f"{first.shape[1]}x{first.shape[0]}"
    source = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", size, "-r", str(rate), "-i", "-"]
    target = ["-c:v", "libx264", "-threads", "1", "-preset", "ultrafast", "-crf", "23", "-pix_fmt", "yuv420p"]
    with subprocess.Popen([*_FFMPEG, *source, *target, "-y", str(path)], stdin=subprocess.PIPE) as process:
        assert process.stdin
        for picture in itertools.chain([first], pictures):
            process.stdin.write(picture.tobytes())
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def decode(path: Path, rate: int = 30) -> Iterator[tuple[Picture, float]]:
    """A video's RGB frames at a fixed rate, each with its time in seconds."""
    command = [*_FFMPEG, "-i", str(path), "-r", str(rate), "-f", "image2pipe", "-c:v", "ppm", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        number = 0
        while process.stdout.readline():
            width, height = map(int, process.stdout.readline().split())
            process.stdout.readline()
            pixels = np.frombuffer(process.stdout.read(width * height * 3), np.uint8)
            yield pixels.reshape(height, width, 3), number / rate
            number += 1
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
