"""Writes the networks as ONNX, with the outputs that ``scc_companion.camera.networks`` reads."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from scc_companion.camera.crops import CROP_PIXELS
from scripts.dice_training.networks import STRIDE, USUAL_SIDE, FaceReader, Finder


class _Peaks(nn.Module):
    """Gives each cell's score (0 unless it is a peak), and its die's offset and edge in pixels."""

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self.finder = finder

    def forward(self, pictures: Tensor) -> Tensor:
        answer = self.finder(pictures)
        heat = answer[:, :1].sigmoid()
        peaks = heat * (heat >= functional.max_pool2d(heat, 3, 1, 1))
        return torch.cat([peaks, (answer[:, 1:3] + 0.5) * STRIDE, answer[:, 3:].exp() * USUAL_SIDE], 1)


class _Chances(nn.Module):
    """Gives each crop's 8 chances, and then its pose."""

    def __init__(self, faces: FaceReader) -> None:
        super().__init__()
        self.faces = faces

    def forward(self, crops: Tensor) -> Tensor:
        logits, pose, _ = self.faces(crops)
        return torch.cat([logits.softmax(1), pose], 1)


def export(finder: Finder, faces: FaceReader, folder: Path) -> None:
    """Writes ``finder.onnx`` and ``faces.onnx``."""
    folder.mkdir(parents=True, exist_ok=True)
    example = torch.zeros((1, CROP_PIXELS, CROP_PIXELS, 3), dtype=torch.uint8)
    for name, network, free in (
        ("finder", _Peaks(finder), {1: "height", 2: "width"}),
        ("faces", _Chances(faces), {0: "batch"}),
    ):
        torch.onnx.export(
            network.eval(),
            (example,),
            str(folder / f"{name}.onnx"),
            input_names=["pictures"],
            output_names=["answer"],
            dynamic_axes={"pictures": free},
            opset_version=17,
            dynamo=False,
        )
