"""Random play, and what the watcher makes of its film."""

from collections.abc import Iterable, Sequence
from random import Random

from scc_companion.camera.crops import Picture
from scc_companion.camera.throw_detector import ThrowDetector
from scc_companion.camera.throws import Expected, Throw
from scripts.dice_video.rolls import Roll, Thrown

_CREW = (6, 5, 4)


def random_play(rng: Random, turns: int) -> list[tuple[Roll, Expected]]:
    """Rolls of Match turns, each with what the game expects before it. The same faces often come twice."""
    play: list[tuple[Roll, Expected]] = []
    expected = Expected(frozenset([5]))
    for _ in range(turns):
        aboard: tuple[int, ...] = ()
        loose: list[int] = []
        for rolls_left in (2, 1, 0):
            held = (rng.choice(loose),) if aboard == _CREW and rng.random() < 0.5 else ()
            count = 5 - len(aboard) - len(held)
            faces = tuple(rng.randint(1, 6) for _ in range(count))
            if play and len(play[-1][0].faces) == count and rng.random() < 0.2:
                faces = play[-1][0].faces
            play.append((Roll(faces, aboard, held), expected))
            loose = [*faces, *held]
            while aboard != _CREW and _CREW[len(aboard)] in loose:
                loose.remove(_CREW[len(aboard)])
                aboard = _CREW[: len(aboard) + 1]
            if not rolls_left:
                expected = Expected(frozenset([5]))
            else:
                expected = Expected(frozenset([1, 2, 5] if aboard == _CREW else [len(loose)]), aboard)
            if aboard == _CREW and rng.random() < 0.3:
                break
    return play


def watch(
    frames: Iterable[tuple[Picture, float]], truth: Sequence[Thrown], expected: Sequence[Expected]
) -> list[list[Throw]]:
    """For each filmed roll, the throws that a watcher gave between its landing and the next one's."""
    watcher = ThrowDetector(expected=expected[0])
    seen: list[list[Throw]] = [[] for _ in truth]
    for frame, seconds in frames:
        landed = max(0, sum(thrown.seconds <= seconds for thrown in truth) - 1)
        watcher.expected = expected[min(landed + bool(seen[landed]), len(truth) - 1)]
        if throw := watcher.feed(frame, seconds):
            seen[landed].append(throw)
    return seen
