"""Pooling a class's tallies, on the projector."""
