"""Scenes stored in numbered shards. A shard's number fixes its seeds."""

from pathlib import Path

import numpy as np

from scripts.dice_training.grounds import Pixels
from scripts.dice_training.scenes import render_scene

SCENES = 4000


def load_shard(folder: Path, number: int) -> tuple[Pixels, np.ndarray]:
    """A shard's pictures and labels, rendered first if they are not in the folder."""
    pictures, labels = folder / f"pictures-{number}.npy", folder / f"labels-{number}.npy"
    if not labels.exists():
        scenes = [render_scene(number * SCENES + index) for index in range(SCENES)]
        np.save(pictures, np.stack([scene[0] for scene in scenes]))
        np.save(labels, np.stack([scene[1] for scene in scenes]))
    return np.load(pictures, mmap_mode="r"), np.load(labels)
