"""Synthesise the sounds in resources/sounds. Run it again after changing one."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 22050
PEAK = 32767 * 10 ** (-9 / 20)
MARGIN = 0.01  # Seconds of silence at each end.

Samples = list[float]
# Each partial is (multiple of the pitch, strength, how many times faster than the note it dies away).
Timbre = tuple[tuple[float, float, float], ...]

WOOD: Timbre = ((0.37, 0.5, 1), (1, 1, 1), (1.58, 0.7, 1.3), (2.31, 0.5, 1.6), (3.43, 0.3, 2))
MARIMBA: Timbre = ((1, 1, 1), (4, 0.2, 4), (9.2, 0.03, 9))
COIN: Timbre = ((1, 1, 1), (2, 0.2, 1.5), (2.76, 0.12, 2.5))
WATER: Timbre = ((1, 1, 1), (2, 0.08, 2))
HORN: Timbre = ((1, 1, 1), (2, 0.5, 1.2), (3, 0.3, 1.5), (4, 0.14, 2), (5, 0.06, 2.5))

C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5


def ease(progress: float) -> float:
    """Rise smoothly from 0 to 1, and stay there."""
    return math.sin(min(progress, 1) * math.pi / 2) ** 2


def note(
    timbre: Timbre, pitch: float, seconds: float, *, attack: float = 0.005, decay: float = 4, glide: float = 0
) -> Samples:
    """A note that fades by a factor of e ** decay while its pitch rises by the fraction `glide`."""
    samples = []
    for index in range(round(seconds * RATE)):
        time = index / RATE
        progress = time / seconds
        phase = math.tau * pitch * time * (1 + glide * progress / 2)
        level = sum(
            strength * math.exp(-decay * haste * progress) * math.sin(multiple * phase)
            for multiple, strength, haste in timbre
        )
        samples.append(level * ease(time / attack) * ease((1 - progress) * 4))
    return samples


def mix(parts: list[tuple[float, float, Samples]]) -> Samples:
    """Add up parts given as (start in seconds, loudness, samples)."""
    track = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            track[index] += loudness * sample
    return track


def rattle() -> Samples:
    """Dice shaken to and fro in a cup. It is played over and over."""
    chance = random.Random(456)
    knocks = [
        (0.13 * shake + 0.022 * die + 0.012 * chance.random(), die) for shake in range(4) for die in range(4)
    ]
    return mix(
        [
            (start, 0.75**die, note(WOOD, 650 + 750 * chance.random(), 0.04, attack=0.002, decay=6))
            for start, die in knocks
        ]
    )


def felt() -> Samples:
    """A die's dull thud on cloth."""
    return mix(
        [
            (0, 1, note(WOOD, 260, 0.07, attack=0.003, decay=7)),
            (0, 0.45, note(WOOD, 820, 0.03, attack=0.002, decay=7)),
        ]
    )


def wall() -> Samples:
    """A die's knock on the wooden rim."""
    return note(WOOD, 620, 0.08, attack=0.002, decay=7)


def die() -> Samples:
    """The click of one die on another."""
    return note(WOOD, 1900, 0.03, attack=0.002, decay=6)


def board() -> Samples:
    """Two rising marimba notes."""
    return mix([(0, 0.85, note(MARIMBA, C5, 0.3)), (0.12, 1, note(MARIMBA, G5, 0.4))])


def treasure() -> Samples:
    """A sparkle of coins."""
    pitches = (C6, 2 * E5, 2 * G5, 2 * C6, 2 * G5, 4 * E5, 2 * C6)
    return mix([(0.055 * step, 0.85**step, note(COIN, pitch, 0.4)) for step, pitch in enumerate(pitches)])


def sink() -> Samples:
    """Big bubbles going down, then two small ones bobbing up."""
    bubbles = (
        (0, 1, 440),
        (0.13, 0.9, 370),
        (0.27, 1, 310),
        (0.43, 1, 260),
        (0.63, 0.6, 520),
        (0.72, 0.5, 660),
    )
    return mix(
        [
            (start, loudness, note(WATER, pitch, 0.12, attack=0.012, decay=3, glide=0.9))
            for start, loudness, pitch in bubbles
        ]
    )


def win() -> Samples:
    """A bugle call that ends on a major chord."""
    call = ((0, G5 / 2, 0.14), (0.14, C5, 0.14), (0.28, E5, 0.14), (0.42, G5, 0.26), (0.7, E5, 0.14))
    chord = ((C5 / 2, 0.3), (E5, 0.3), (G5, 0.4), (C6, 0.6))
    return mix(
        [(start, 1, note(HORN, pitch, seconds, attack=0.02, decay=0.7)) for start, pitch, seconds in call]
        + [(0.84, loudness, note(HORN, pitch, 0.9, attack=0.03, decay=2)) for pitch, loudness in chord]
    )


SOUNDS: dict[str, Callable[[], Samples]] = {
    sound.__name__: sound for sound in (rattle, felt, wall, die, board, treasure, sink, win)
}


def render(name: str) -> list[int]:
    """The 16-bit samples of a sound, at its final level and with silence at both ends."""
    samples = SOUNDS[name]()
    gain = PEAK / max(map(abs, samples))
    silence = [0] * round(MARGIN * RATE)
    return silence + [round(gain * sample) for sample in samples] + silence


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        samples = render(name)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
