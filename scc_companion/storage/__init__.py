"""The data folder: saved games, settings and safe writes."""
