"""Measures the dice reader on labelled photos and videos, and on games rendered by the project.

Each folder of PHOTOS holds a ``labels.json`` that maps a photo's name to its top faces. A photo named
``VIDEO_fNNN.jpg`` shows a throw of ``VIDEO.mp4`` beside it. Videos are decoded by ffmpeg.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from scc_companion.camera.crops import Picture
from scc_companion.camera.files import read_frames, read_photo
from scc_companion.camera.reader import read_dice
from scc_companion.camera.throw_detector import ThrowDetector
from scripts.dice_video import Film, Roll
from scripts.dice_video.ffmpeg import decode
from scripts.dice_video.games import random_play, watch

HD = (1280, 720)


def labelled(folder: Path) -> dict[str, list[int]]:
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    return {name: sorted(faces) for name, faces in labels.items()}


def measure_photos(folders: list[Path], misses: bool) -> None:
    print(f"{'folder':12}{'photos':>8}{'right':>8}{'sure':>8}{'sure but wrong':>16}")
    total: Counter[str] = Counter()
    for folder in folders:
        tally: Counter[str] = Counter()
        for name, faces in labelled(folder).items():
            reading = read_photo(folder / name, len(faces) or None)
            right = reading.faces == faces
            if faces:
                tally.update(photos=1, right=right, sure=reading.sure, wrong=reading.sure and not right)
            else:
                total.update(empty=1, imagined=reading.sure)
            if misses and not right:
                print(f"  {folder.name}/{name}: {reading.faces} for {faces}{', sure' * reading.sure}")
        print(f"{folder.name:12}{tally['photos']:8}{tally['right']:8}{tally['sure']:8}{tally['wrong']:16}")
        total.update(tally)
    print(f"{'all':12}{total['photos']:8}{total['right']:8}{total['sure']:8}{total['wrong']:16}")
    print(f"Photos with no dice and no count: {total['imagined']} sure of {total['empty']}")


def measure_videos(folders: list[Path]) -> None:
    for folder in folders:
        for video in sorted(folder.glob("*.mp4")):
            truth = [faces for name, faces in labelled(folder).items() if name.startswith(f"{video.stem}_f")]
            print(f"{folder.name}/{video.name}: labelled {truth}")
            for count in (None, *{len(faces) for faces in truth}):
                throws = read_frames(decode(video), count)
                found = [
                    f"{one.faces}{'' if one.sure else ' unsure'} at {one.seconds:.2f} s" for one in throws
                ]
                print(f"  count {count}: {', '.join(found)}")


def measure_games(games: int, misses: bool) -> None:
    """Four turns in each of some seeded trays, through H.264."""
    tally: Counter[str] = Counter()
    for seed in range(games):
        rolls, expected = zip(*random_play(Random(seed), 4), strict=True)
        film = Film(rolls, seed)
        with tempfile.TemporaryDirectory() as folder:
            film.save(Path(folder, "game.mp4"))
            seen = watch(decode(Path(folder, "game.mp4"), film.rate), film.truth, expected)
        for thrown, throws in zip(film.truth, seen, strict=True):
            told = [(one.faces, sorted(die.face for die in one.stayed)) for one in throws]
            right = told == [(sorted(thrown.roll.faces), thrown.stayed)]
            sure = any(one.sure for one in throws)
            tally.update(throws=1, good=right and sure, wrong=sure and not right)
            if misses and not (right and sure):
                print(f"  seed {seed}: {thrown} gave {told}{', sure' * sure}")
    print("Rendered throws: {throws}; once, right and sure {good}; sure but wrong {wrong}".format_map(tally))


def measure_speed() -> None:
    """At 720p and 30 frames a second, in processor time, which other programs hardly disturb."""
    rolls, _ = zip(*random_play(Random(0), 4), strict=True)
    film, watcher = Film(rolls, 0, HD, 30), ThrowDetector()
    delays, readings, free_at = [], [], 0.0
    for frame, seconds in film.frames():
        if seconds < free_at:
            continue
        start = time.process_time()
        throw = watcher.feed(frame, seconds)
        free_at = seconds + time.process_time() - start
        if throw:
            delays.append(free_at - max(one.seconds for one in film.truth if one.seconds <= seconds))
            start = time.process_time()
            read_dice(frame)
            readings.append(time.process_time() - start)
    print(f"Rest to throw: median {statistics.median(delays):.2f} s, longest {max(delays):.2f} s")
    print(f"Reading a frame: median {statistics.median(readings):.3f} s, longest {max(readings):.3f} s")
    spent = 0.0
    for number, frame in enumerate(_still_table(300)):
        start = time.process_time()
        watcher.feed(frame, 1000 + number / 30)
        spent += (time.process_time() - start) * (number >= 150)
    print(f"Watching a still table: {spent / 5:.1%} of one core")


def _still_table(count: int) -> Iterator[Picture]:
    """Five dice at rest, with a webcam's noise."""
    *_, (still, _) = Film([Roll((1, 2, 3, 4, 5), mishaps=())], 0, HD).frames()
    rng = np.random.default_rng(0)
    noisy = [np.clip(still + rng.normal(0, 5, still.shape), 0, 255).astype(np.uint8) for _ in range(7)]
    return (noisy[number % len(noisy)] for number in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of labelled folders")
    parser.add_argument("--only", choices=["photos", "videos", "games", "speed"])
    parser.add_argument("--games", type=int, default=40, help="how many films to render")
    parser.add_argument(
        "--misses", action="store_true", help="name each photo and throw that is read wrongly"
    )
    arguments = parser.parse_args()
    folders = sorted(labels.parent for labels in arguments.photos.glob("*/labels.json"))
    if arguments.only in (None, "photos"):
        measure_photos(folders, arguments.misses)
    if arguments.only in (None, "videos"):
        measure_videos(folders)
    if arguments.only in (None, "games"):
        measure_games(arguments.games, arguments.misses)
    if arguments.only in (None, "speed"):
        measure_speed()


if __name__ == "__main__":
    main()
