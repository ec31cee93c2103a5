"""Seeded mixtures of a webcam's habits over rendered games and real videos, shown to the throw detector.

tally, failures = simulate(throws=40, seed=0)
"""

from scripts.camera_simulation.running import simulate

__all__ = ["simulate"]
