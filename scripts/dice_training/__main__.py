"""Renders scenes, trains both networks in seeded stages, and writes them as ONNX.

Run ``python -m scripts.dice_training WORK``. A stage whose result is in WORK is not run again.
"""

import argparse
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from scripts.dice_training.export import export
from scripts.dice_training.face_batches import FaceBatches, false_dice
from scripts.dice_training.finder_batches import finder_loss
from scripts.dice_training.networks import FaceReader, Finder
from scripts.dice_training.shards import load_shard

Loss = Callable[[np.random.Generator], Tensor]


@dataclass(frozen=True)
class Stage:
    """A run of training that goes on from the network's last stage."""

    network: str
    shards: range
    steps: int
    rate: float


STAGES = [
    Stage("finder", range(12), 12_000, 6e-3),
    Stage("faces", range(12), 24_000, 4e-3),
    Stage("finder", range(10, 20), 4_000, 2e-3),
    Stage("faces", range(10, 20), 18_000, 2e-3),
    Stage("faces", range(20, 24), 3_000, 5e-4),
]


def train(network: nn.Module, loss: Loss, stage: Stage, seed: int, progress: Path) -> None:
    """AdamW, with a rate that rises briefly and falls to nothing. ``progress`` gets the weights so far."""
    rng = np.random.default_rng(seed)
    optimiser = torch.optim.AdamW(
        network.parameters(), stage.rate, (0.9, 0.98), weight_decay=0.03, fused=True
    )
    network.train()
    losses, start = [], time.monotonic()
    for step in range(1, stage.steps + 1):
        optimiser.param_groups[0]["lr"] = stage.rate * min(step / 100, 1, 1.4 * (1 - step / stage.steps))
        optimiser.zero_grad()
        with torch.autocast("cpu", torch.bfloat16):  # Far quicker where the processor has this type.
            error = loss(rng)
        error.backward()
        optimiser.step()
        losses.append(error.item())
        if step % 250 == 0:
            torch.save(network.state_dict(), progress)
            mean = math.fsum(losses[-250:]) / 250
            print(
                f"{stage.network} {step}/{stage.steps} loss {mean:.3f} {time.monotonic() - start:.0f} s",
                flush=True,
            )
    network.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for scenes and checkpoints")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[2] / "resources" / "models")
    arguments = parser.parse_args()
    work: Path = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    finder, faces = (kind().to(memory_format=torch.channels_last).eval() for kind in (Finder, FaceReader))
    for number, stage in enumerate(STAGES):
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
        train(network, loss, stage, number, work / "progress.pt")
        torch.save(network.state_dict(), checkpoint)
    export(finder, faces, arguments.output)


if __name__ == "__main__":
    main()
