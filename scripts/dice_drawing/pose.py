"""Rotations. In the camera's frame x points right, y down and z away; on the table, up is -z."""

import math

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

UP = np.array([0, 0, -1], np.float32)
# The faces on the -x, +x, -y, +y, -z and +z sides of a die that has not been turned.
FACES = (2, 5, 3, 4, 1, 6)
_QUARTER_TURNS = {1: (0, 0), 6: (0, 2), 3: (0, 1), 4: (0, -1), 2: (1, -1), 5: (1, 1)}


def turn(axis: int, angle: float) -> Floats:
    """The rotation about one axis, by an angle in radians."""
    matrix = np.eye(3, dtype=np.float32)
    a, b = (axis + 1) % 3, (axis + 2) % 3
    matrix[a, a] = matrix[b, b] = math.cos(angle)
    matrix[b, a] = math.sin(angle)
    matrix[a, b] = -matrix[b, a]
    return matrix


def lying(face: int, yaw: float) -> Floats:
    """From the frame of a die that lies with this face up to the table's frame."""
    axis, quarters = _QUARTER_TURNS[face]
    return turn(2, yaw) @ turn(axis, quarters * math.pi / 2)


def view(tilt: float, roll: float = 0.0) -> Floats:
    """From the table's frame to that of a camera tilted away from straight down."""
    return turn(2, roll) @ turn(0, -tilt)
