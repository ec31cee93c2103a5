"""The two small networks, run by onnxruntime on one thread. Nothing is loaded before its first use."""

import functools
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scc_companion.assets import resource

Floats = NDArray[np.float32]


class ReaderUnavailable(Exception):
    """onnxruntime is not installed, or it or the weights cannot be loaded."""


def load() -> None:
    """Loads both networks now, or raises ``ReaderUnavailable``."""
    _session("finder")
    _session("faces")


def find_centres(picture: NDArray[np.uint8]) -> Floats:
    """Four maps, with a cell for each 4 by 4 pixels: a score, and the die's offset x, offset y and edge.

    Both sides of the picture are multiples of 8. The score is 0 except at a peak.
    """
    return np.asarray(_session("finder").run(None, {"pictures": picture[None]})[0][0], np.float32)


def read_crops(crops: NDArray[np.uint8]) -> Floats:
    """For each crop: the chances of no die, 1 to 6 and unreadable; offset x, y; log size; up x, y."""
    return np.asarray(_session("faces").run(None, {"pictures": crops})[0], np.float32)


@functools.cache
def _session(name: str) -> Any:
    # Official builds report to Microsoft unless this is set before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        import onnxruntime
    except ImportError as error:
        raise ReaderUnavailable(f"onnxruntime cannot be imported: {error}") from error
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    try:
        weights = resource("models", f"{name}.onnx").read_bytes()
        return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise ReaderUnavailable(f"{name}.onnx cannot be loaded: {error}") from error
