"""The two networks. Both take batches of RGB pictures as bytes, with the channel last."""

import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 4
USUAL_SIDE = 20.0


def _layer(inputs: int, outputs: int, stride: int = 1, width: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, width, stride, width // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layer = _layer(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.layer(features)


class Finder(nn.Module):
    """For each cell of ``STRIDE`` pixels: the logit of a die's centre, its offset, and its log size."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 24, 2), _Residual(24))
        self.coarse = nn.Sequential(_layer(24, 48, 2), _Residual(48), _Residual(48), _layer(48, 24, width=1))
        self.head = nn.Sequential(_layer(24, 16), nn.Conv2d(16, 4, 1))
        nn.init.constant_(self.head[1].bias[:1], -3)

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.fine(pictures.permute(0, 3, 1, 2).float() / 64 - 2)
        return self.head(fine + functional.interpolate(self.coarse(fine), scale_factor=2.0))


class FaceReader(nn.Module):
    """For each crop: 8 logits (no die, the six faces, unreadable), and the pose.

    The pose is the centre's offset in edges, the log of the size, and the direction of the top face.
    A map of the top face's pips serves only to speed up training.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _layer(3, 32, 2, width=5), _Residual(32), _layer(32, 64, 2), _Residual(64), _Residual(64)
        )
        self.pips = nn.Sequential(nn.Conv2d(64, 4, 1), nn.PixelShuffle(2))
        nn.init.constant_(self.pips[0].bias, -4)
        self.coarse = nn.Sequential(
            _layer(64, 96, 2),
            _Residual(96),
            _layer(96, 96, 2),
            nn.Flatten(),
            nn.Linear(96 * 9, 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(),
            nn.Linear(128, 13),
        )

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        pixels = crops.permute(0, 3, 1, 2).float()
        # The middle of the crop sets the contrast, so that a dark die on a bright table shows its pips.
        middle = pixels[:, :, 12:28, 12:28]
        level = middle.mean((1, 2, 3), keepdim=True)
        spread = (middle - level).abs().mean((1, 2, 3), keepdim=True) + 6
        fine = self.fine(torch.tanh((pixels - level) / (4 * spread)) * 3)
        answer = self.coarse(fine)
        return answer[:, :8], answer[:, 8:], self.pips(fine)[:, 0]
