"""Renders scenes, trains both networks in seeded stages, and writes them as ONNX.

Run ``python -m scripts.dice_training WORK``. A stage whose result is in WORK is not run again.
"""

import argparse
import copy
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn

from scc_companion.camera.crops import crop_around
from scripts.dice_training.export import export
from scripts.dice_training.face_batches import FaceBatches, false_dice
from scripts.dice_training.finder_batches import finder_loss
from scripts.dice_training.grounds import Pixels
from scripts.dice_training.networks import FaceReader, Finder
from scripts.dice_training.restore import restore
from scripts.dice_training.shards import load_shard

Loss = Callable[[np.random.Generator], Tensor]


@dataclass(frozen=True)
class Stage:
    """A run of training that goes on from the network's last stage."""

    network: str
    shards: Sequence[int]
    steps: int
    rate: float
    # Far quicker where the processor has this type, and far slower where it has not.
    bfloat16: bool = True


STAGES = [
    Stage("finder", range(12), 12_000, 6e-3),
    Stage("faces", range(12), 24_000, 4e-3),
    Stage("finder", range(10, 20), 4_000, 2e-3),
    Stage("faces", range(10, 20), 18_000, 2e-3),
    Stage("faces", range(20, 24), 3_000, 5e-4),
    Stage("faces", (24, 25, 28, 29, 30), 9_000, 8e-4, bfloat16=False),
]
# So many stages train from nothing. The others are run by --further.
BASE_STAGES = 5


def train(network: nn.Module, loss: Loss, stage: Stage, seed: int) -> None:
    """AdamW, with a rate that rises briefly and falls to nothing."""
    rng = np.random.default_rng(seed)
    optimiser = torch.optim.AdamW(
        network.parameters(), stage.rate, (0.9, 0.98), weight_decay=0.03, fused=True
    )
    network.train()
    losses, start = [], time.monotonic()
    for step in range(1, stage.steps + 1):
        optimiser.param_groups[0]["lr"] = stage.rate * min(step / 100, 1, 1.4 * (1 - step / stage.steps))
        optimiser.zero_grad()
        with torch.autocast("cpu", torch.bfloat16, stage.bfloat16):
            error = loss(rng)
        error.backward()
        optimiser.step()
        losses.append(error.item())
        if step % 250 == 0:
            mean = math.fsum(losses[-250:]) / 250
            print(
                f"{stage.network} {step}/{stage.steps} loss {mean:.3f} {time.monotonic() - start:.0f} s",
                flush=True,
            )
    network.eval()


def run_stages(finder: Finder, faces: FaceReader, numbers: range, work: Path) -> None:
    """Trains the networks through these stages, or loads a stage's result if it is in ``work``."""
    for number in numbers:
        stage = STAGES[number]
        network = finder if stage.network == "finder" else faces
        checkpoint = work / f"stage-{number}.pt"
        if checkpoint.exists():
            network.load_state_dict(torch.load(checkpoint))
            continue
        shards = [load_shard(work, shard) for shard in stage.shards]
        if network is finder:
            loss = partial(finder_loss, finder, shards)
        else:
            loss = partial(FaceBatches(shards, [false_dice(finder, *shard) for shard in shards]).loss, faces)
        train(network, loss, stage, number)
        torch.save(network.state_dict(), checkpoint)


def restored(folder: Path, pictures: Pixels, labels: np.ndarray) -> tuple[Finder, FaceReader]:
    """The networks that were exported to a folder, ready to learn from scenes like these."""
    finder, faces = _untrained()
    crops = [
        crop_around(Image.fromarray(picture), *die["centre"], die["side"])
        for picture, dice in zip(pictures[:200], labels, strict=False)
        for die in dice[dice["face"] > 0]
    ]
    restore(finder, folder / "finder.onnx", torch.tensor(pictures[:200]))
    restore(faces, folder / "faces.onnx", torch.tensor(np.stack(crops)))
    # The pip map is not exported. It is learnt again alone, so that its errors do not spoil the rest.
    batches = FaceBatches([(pictures, labels)], [false_dice(finder, pictures[:200], labels)])
    faces.requires_grad_(False).pips.requires_grad_(True)
    train(faces.pips, partial(batches.loss, faces), Stage("pips", range(0), 200, 0.2, bfloat16=False), 0)
    faces.requires_grad_(True)
    return finder, faces


def _untrained() -> tuple[Finder, FaceReader]:
    finder, faces = (kind().to(memory_format=torch.channels_last).eval() for kind in (Finder, FaceReader))
    return finder, faces


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for scenes and checkpoints")
    parser.add_argument("--further", type=Path, help="a folder of exported weights to train further")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[2] / "resources" / "models")
    arguments = parser.parse_args()
    work: Path = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    if arguments.further:
        finder, faces = restored(arguments.further, *load_shard(work, STAGES[BASE_STAGES].shards[0]))
        base = copy.deepcopy(faces.state_dict())
        run_stages(finder, faces, range(BASE_STAGES, len(STAGES)), work)
        # A short stage forgets some of what the long ones taught, so the weights go only halfway.
        faces.load_state_dict({name: (base[name] + new) / 2 for name, new in faces.state_dict().items()})
    else:
        finder, faces = _untrained()
        run_stages(finder, faces, range(BASE_STAGES), work)
    export(finder, faces, arguments.output)


if __name__ == "__main__":
    main()
