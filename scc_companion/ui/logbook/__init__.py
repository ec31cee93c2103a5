"""The logbook’s screens."""
