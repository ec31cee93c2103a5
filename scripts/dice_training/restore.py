"""Reads exported weights back into a network, so that training can go on without a checkpoint."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

# A batch norm makes the size of the weights before it arbitrary. This size suits the stages' rates.
_WEIGHT_SIZE = 0.1


def restore(network: nn.Module, path: Path, pictures: Tensor) -> None:
    """Makes a network answer as the file does.

    Exporting folds each batch norm into its convolution. They are parted again by the mean and spread that
    ``pictures`` give. A layer that was not exported starts from weights of zero.
    """
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(numpy_helper.to_array(one)) for one in graph.initializer}
    layers = {
        _layer_name(node.name): [stored[name] for name in node.input[1:]]
        for node in graph.node
        if node.op_type in ("Conv", "MatMul", "Gemm", "BatchNormalization")
    }
    hooks = []
    with torch.no_grad():
        for name, layer in network.named_modules():
            values = layers.get(name, [])
            if isinstance(layer, nn.Conv2d) and not values:
                layer.weight.zero_()
            elif isinstance(layer, nn.Conv2d) and layer.bias is None:
                norm = network.get_submodule(name.removesuffix("0") + "1")
                assert isinstance(norm, nn.BatchNorm2d)
                hooks.append(_unfold(layer, norm, *values))
            elif isinstance(layer, nn.Linear) and layer.bias is None:
                layer.weight.copy_(values[0].T)
            else:
                for tensor, value in zip(layer.state_dict().values(), values, strict=False):
                    tensor.copy_(value)
        network.eval()(pictures)
    for hook in hooks:
        hook.remove()


def _layer_name(node: str) -> str:
    """``fine.1.layer.0`` for the node ``/faces/fine/fine.1/layer/layer.0/Conv``."""
    parts = node.split("/")[2:-1]
    following = [*parts[1:], ""]
    return ".".join(one for one, then in zip(parts, following, strict=True) if not then.startswith(f"{one}."))


def _unfold(
    layer: nn.Conv2d, norm: nn.BatchNorm2d, weight: Tensor, bias: Tensor
) -> torch.utils.hooks.RemovableHandle:
    """Sets the convolution now, and its batch norm when features next reach it."""
    size = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / _WEIGHT_SIZE
    layer.weight.copy_(weight / size.view(-1, 1, 1, 1))

    def fit(_: nn.Module, features: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(features[0], (0, 2, 3))
        scale, shift = size * (variance + norm.eps).sqrt(), bias + size * mean
        state = {"weight": scale, "bias": shift, "running_mean": mean, "running_var": variance}
        norm.load_state_dict(state, strict=False)

    return norm.register_forward_pre_hook(fit)
