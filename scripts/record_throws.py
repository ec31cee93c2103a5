"""Record the throws in resources/throws with a physics engine. The app only plays them back.

pip install mujoco
python -m scripts.record_throws

A throw is kept if it lasts about a second and a half, meets a wall and (of several dice) another die, stays
in the picture, and leaves the dice flat and well apart, one after another.
Few are, so it takes some minutes. Lengths are in sides of a die.
"""

import gzip
import json
from collections import Counter
from copy import copy
from itertools import combinations
from pathlib import Path

import mujoco
import numpy as np

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "throws"
# These four are also in scc_companion/ui/widgets/tumbling/recordings.py, which reads the files.
WIDTH, DEPTH, RATE, UNIT = 10.0, 3.9, 40, 500
THROWS = 47  # A prime, so that keys in even steps of any size use them all.
SHORTEST, LONGEST = 1.25, 1.6
FRAMES = round(LONGEST * RATE) + 5
HAND = ((-4, -1, 1.9), (-3.9, 0.6, 1.3), (-2.6, -0.9, 1.1), (-2.3, 0.5, 2), (-1.2, -0.5, 1.5))
STEPS = 8  # of the engine, in a frame
GRAVITY = 62  # A real die falls some ten times faster, which is too quick to watch.
APART = 1.55  # between centres at rest, which leaves room for the rings
UP, TOP = np.array([0, 0.94, 0.342]), 2.15  # up the picture, and where the far rim ends in it
FLOOR, WALLS = 0, 4  # The geoms are the floor, the walls and then the dice.


def tray(count: int) -> mujoco.MjModel:
    walls = "".join(
        f'<geom type="plane" size="0 0 1" pos="{x * WIDTH / 2} {y * DEPTH / 2} 0" zaxis="{-x} {-y} 0"'
        ' priority="1" friction="0.1" solref="-9000 -10"/>'
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    die = '<geom type="box" size=".5 .5 .5" mass="1" friction="0.1" solref="-9000 -25"/>'
    return mujoco.MjModel.from_xml_string(
        f'<mujoco><option timestep="{1 / RATE / STEPS}" gravity="0 0 {-GRAVITY}" cone="elliptic"/><worldbody>'
        '<geom type="plane" size="0 0 1" priority="1" friction="0.7" solref="-9000 -38"/>'
        f"{walls}{f'<body><freejoint/>{die}</body>' * count}</worldbody></mujoco>"
    )


def let_go(model: mujoco.MjModel, count: int, chance: np.random.Generator) -> mujoco.MjData:
    """The dice as they leave a hand at the tray's left end."""
    data = mujoco.MjData(model)
    places, speeds = data.qpos.reshape(count, 7), data.qvel.reshape(count, 6)
    while True:
        places[:, :3] = chance.permutation(HAND[: max(count, 3)])[:count] + chance.uniform(
            -0.1, 0.1, (count, 3)
        )
        turns = chance.normal(size=(count, 4))
        places[:, 3:] = turns / np.linalg.norm(turns, axis=1, keepdims=True)
        mujoco.mj_forward(model, data)
        if not data.ncon:
            break
    speeds[:, :3] = chance.uniform((7, -5, -3), (24, 5, 1), (count, 3))
    speeds[:, 3:] = chance.normal(0, 9, (count, 3))
    return data


def frames_of(model: mujoco.MjModel, start: mujoco.MjData) -> np.ndarray:
    """Each frame's place and quaternion of each die."""
    data, frames = copy(start), []
    for _frame in range(FRAMES):
        frames.append(data.qpos.reshape(-1, 7).copy())
        mujoco.mj_step(model, data, STEPS)
    return np.array(frames)


def impulses_of(model: mujoco.MjModel, start: mujoco.MjData) -> list[Counter]:
    """Each frame's impulse between each pair of geoms."""
    data, impulses = copy(start), [Counter() for _frame in range(FRAMES)]
    for step in range(FRAMES * STEPS):
        mujoco.mj_step(model, data)
        forces = data.efc_force[data.contact.efc_address].tolist() if data.nefc else [0] * data.ncon
        for pair, force in zip(data.contact.geom.tolist(), forces, strict=True):
            impulses[step // STEPS][tuple(pair)] += force * model.opt.timestep
    return impulses


def hits(impulses: list[Counter]) -> list[tuple[float, float, str]]:
    """The peaks of impulse, beyond what a die's weight makes: the strongest of each kind in a frame."""
    found = {}
    for frame, (before, now, after) in enumerate(zip([Counter(), *impulses], impulses, impulses[1:])):  # noqa: B905
        for pair, impulse in now.items():
            kind = "felt" if min(pair) == FLOOR else "wall" if min(pair) <= WALLS else "die"
            blow = impulse - (GRAVITY / RATE if kind == "felt" else 0)
            if blow > 0.6 and before[pair] < impulse >= after[pair]:
                found[frame, kind] = max(found.get((frame, kind), 0), round(min(1, blow / 16) ** 0.7, 2))
    return [((frame + 0.5) / RATE, strength, kind) for (frame, kind), strength in sorted(found.items())]


def until_rest(track: np.ndarray) -> np.ndarray:
    moving = np.flatnonzero(np.abs(track - track[-1]).max(axis=1) > 0.004)
    return np.vstack([track[: moving[-1] + 1], track[-1]])


def top_edge(place: np.ndarray) -> float:
    """How far up the picture a die reaches, with its rounded corners."""
    turn = np.empty(9)
    mujoco.mju_quat2Mat(turn, place[3:])
    return place[:3] @ UP + (0.37 * np.abs(UP @ turn.reshape(3, 3)).sum() + 0.13) * (0.97 + 0.06 * place[2])


def usable(frames: np.ndarray) -> bool:
    count, rest = frames.shape[1], frames[-1]
    ends = sorted((len(until_rest(frames[:, die])) - 1) / RATE for die in range(count))
    return bool(
        SHORTEST <= ends[-1] <= LONGEST
        and ends[-1] - ends[0] > 0.08 * count - 0.1
        and np.abs(rest[:, 2] - 0.5).max() < 0.004  # Only a die that lies flat is so low.
        and (np.abs(rest[:, :2]) < (WIDTH / 2 - 0.6, DEPTH / 2 - 0.55)).all()
        and all(np.linalg.norm(a - b) > APART for a, b in combinations(rest[:, :2], 2))
        and abs(rest[:, 0].mean()) < 3.6 - 0.35 * count
        and max(map(top_edge, rest)) < TOP - 0.1
        and max(map(top_edge, frames.reshape(-1, 7))) < TOP
    )


def record(count: int) -> list[dict]:
    model, chance, kept, tried = tray(count), np.random.default_rng(count), [], 0
    while len(kept) < THROWS:
        tried += 1
        start = let_go(model, count, chance)
        if not usable(frames := frames_of(model, start)):
            continue
        knocks = hits(impulses_of(model, start))
        heard = {kind for _time, strength, kind in knocks if strength > 0.25}
        if "wall" in heard and ("die" in heard or count == 1):
            # For each die: x, y, z and a quaternion, each as whole steps from frame to frame.
            tracks = [np.rint(until_rest(frames[:, die]) * UNIT).astype(int) for die in range(count)]
            steps = [np.diff(track, axis=0, prepend=0).T.tolist() for track in tracks]
            seconds = (max(map(len, tracks)) - 1) / RATE
            kept.append({"dice": steps, "hits": [knock for knock in knocks if knock[0] < seconds]})
    print(f"{count} dice: kept {THROWS} of {tried}", flush=True)
    return kept


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for count in range(1, 6):
        text = json.dumps(record(count), separators=(",", ":"))
        (FOLDER / f"{count}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
