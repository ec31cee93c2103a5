"""What the finder learns from, and its loss."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.dice_training.grounds import Pixels
from scripts.dice_training.networks import STRIDE, USUAL_SIDE, Finder
from scripts.dice_training.scenes import SIZE

Shards = list[tuple[Pixels, np.ndarray]]

_BATCH = 12
_WINDOW = 128
_LARGEST_SIDE = 50


def finder_loss(network: Finder, shards: Shards, rng: np.random.Generator) -> Tensor:
    """A focal loss on the centres of a random batch, and the error in offset and size near each centre."""
    pictures, heat, boxes = _batch(shards, rng)
    answer = network(pictures).float()
    logits, chance = answer[:, 0], answer[:, 0].sigmoid()
    centres, near = heat == 1, heat > 0.35
    missed = -functional.logsigmoid(logits) * (1 - chance) ** 2 * centres
    imagined = -functional.logsigmoid(-logits) * chance**2 * (1 - heat) ** 4
    misplaced = ((answer[:, 1:] - boxes).abs() * torch.tensor([0.5, 0.5, 2]).view(3, 1, 1)).sum(1)[near]
    return (missed + imagined).sum() / centres.sum() + misplaced.mean()


def _batch(shards: Shards, rng: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    cells = _WINDOW // STRIDE
    rows, columns = np.mgrid[:cells, :cells].astype(np.float32) + 0.5
    pictures = np.empty((_BATCH, _WINDOW, _WINDOW, 3), np.uint8)
    heat = np.zeros((_BATCH, cells, cells), np.float32)
    boxes = np.zeros((_BATCH, 3, cells, cells), np.float32)
    for item in range(_BATCH):
        scenes, labels = shards[rng.integers(len(shards))]
        index, (left, top) = rng.integers(len(scenes)), rng.integers(SIZE - _WINDOW + 1, size=2)
        picture, mirrored = scenes[index, top : top + _WINDOW, left : left + _WINDOW], rng.random() < 0.5
        if rng.random() < 0.3:
            picture = picture[..., rng.permutation(3)]
        pictures[item] = picture[:, ::-1] if mirrored else picture
        for die in labels[index]:
            if not die["face"] or die["side"] > _LARGEST_SIDE:
                continue
            x, y = (die["centre"] - (left, top)) / STRIDE
            x = cells - x if mirrored else x
            bump = np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (2 * (0.45 + die["side"] / 36) ** 2))
            if 0 <= x < cells and 0 <= y < cells:
                bump[int(y), int(x)] = 1
            size = np.full_like(rows, np.log(die["side"] / USUAL_SIDE))
            boxes[item] = np.where(bump > heat[item], [x - columns, y - rows, size], boxes[item])
            heat[item] = np.maximum(heat[item], bump)
    return torch.from_numpy(pictures), torch.from_numpy(heat), torch.from_numpy(boxes)
