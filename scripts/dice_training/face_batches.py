"""What the face network learns from, and its loss."""

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from scc_companion.camera.crops import CROP_EDGES, CROP_PIXELS, crop_around
from scripts.dice_training.finder_batches import Shards
from scripts.dice_training.grounds import Pixels
from scripts.dice_training.networks import STRIDE, USUAL_SIDE, FaceReader, Finder
from scripts.dice_training.scenes import LABEL, UNREADABLE

_BATCH = 64
_FALSE_DICE = 11
_MAP = CROP_PIXELS // 2


def false_dice(finder: Finder, pictures: Pixels, labels: np.ndarray) -> np.ndarray:
    """Rows of scene, x, y, side and score: where the finder sees a die and there is none."""
    found = []
    for start in range(0, len(pictures), 16):
        with torch.no_grad():
            answer = finder(torch.from_numpy(np.array(pictures[start : start + 16])))
        heat = answer[:, :1].sigmoid()
        peaks = ((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > 0.06))[:, 0]
        for item, row, column in peaks.nonzero().tolist():
            _, across, down, size = answer[item, :, row, column].tolist()
            x, y = (column + 0.5 + across) * STRIDE, (row + 0.5 + down) * STRIDE
            dice, side = labels[start + item], USUAL_SIDE * np.exp(size)
            close = np.hypot(*(dice["centre"] - (x, y)).T) < 0.5 * dice["side"]
            if not (close & (side > 0.5 * dice["side"])).any():
                found.append((start + item, x, y, side, heat[item, 0, row, column].item()))
    return np.array(found, np.float32)


class FaceBatches:
    """Random crops of dice and of false dice. A crop that was read badly is drawn again more often."""

    def __init__(self, shards: Shards, false: list[np.ndarray]) -> None:
        self._shards = shards
        places, labels = [], []
        for number, (_, dice) in enumerate(shards):
            scenes, slots = np.nonzero(dice["face"])
            places += [(number, scene) for scene in scenes]
            labels.append(dice[scenes, slots])
        self._true_count = len(places)
        for number, rows in enumerate(false):
            places += [(number, int(scene)) for scene in rows[:, 0]]
            nothing = np.zeros(len(rows), LABEL)
            nothing["centre"], nothing["side"], nothing["pips"] = rows[:, 1:3], rows[:, 3], -99
            labels.append(nothing)
        self._places, self._labels = places, np.concatenate(labels)
        self._weights = np.ones(len(places))
        self._weights[self._true_count :] = np.concatenate(false)[:, 4] * 6
        self._queue: list[np.ndarray] = []

    def loss(self, network: FaceReader, rng: np.random.Generator) -> Tensor:
        """The errors in class, pose and pip map over one random batch."""
        chosen = self._choose(rng)
        crops, poses, maps = map(
            torch.from_numpy, map(np.stack, zip(*(self._sample(i, rng) for i in chosen), strict=True))
        )
        faces = torch.from_numpy(self._labels["face"][chosen].astype(np.int64))
        logits, pose, pips = (answer.float() for answer in network(crops))
        wrong = functional.cross_entropy(logits, faces, reduction="none", label_smoothing=0.004)
        self._weights[chosen] = 0.35 + 2.5 * wrong.detach().clamp(max=0.7).numpy()
        misplaced = ((pose - poses).abs() * torch.tensor([2, 2, 2, 1, 1])).sum(1)[faces > 0].mean()
        spots = functional.binary_cross_entropy_with_logits(pips, maps, reduction="none")
        return wrong.mean() + 0.6 * misplaced + 25 * spots[faces != UNREADABLE].mean()

    def _choose(self, rng: np.random.Generator) -> np.ndarray:
        if not self._queue:
            true, false = np.split(self._weights, [self._true_count])
            dice = rng.choice(len(true), (100, _BATCH - _FALSE_DICE), p=true / true.sum())
            others = rng.choice(len(false), (100, _FALSE_DICE), p=false / false.sum()) + len(true)
            self._queue = list(np.hstack([dice, others]))
        return self._queue.pop()

    def _sample(self, index: int, rng: np.random.Generator) -> tuple[Pixels, np.ndarray, np.ndarray]:
        (shard, scene), die = self._places[index], self._labels[index]
        side = float(die["side"] * np.exp(rng.normal(0, 0.09)))
        centre = die["centre"] + rng.normal(0, 0.055, 2) * side
        crop = crop_around(Image.fromarray(self._shards[shard][0][scene]), *centre, side)
        # The offset, the top face's direction and the pips: all turn with the crop.
        vectors = np.vstack([(die["centre"] - centre) / side, die["up"], (die["pips"] - centre) / side])
        if rng.random() < 0.5:
            crop, vectors = crop[:, ::-1], vectors * (-1, 1)
        if np.hypot(*die["up"]) < 0.55:
            for _ in range(rng.integers(4)):
                crop, vectors = np.rot90(crop), vectors[:, ::-1] * (1, -1)
        if rng.random() < 0.3:
            crop = crop[..., rng.permutation(3)]
        cells = (vectors[2:] / CROP_EDGES + 0.5) * _MAP
        bumps = np.exp(-((np.arange(_MAP) + 0.5 - cells[..., None]) ** 2) / 1.1)
        pips = (bumps[:, 1, :, None] * bumps[:, 0, None, :]).max(axis=0)
        pose = np.array([*vectors[0], np.log(die["side"] / side), *vectors[1]], np.float32)
        return crop, pose, pips.astype(np.float32)
