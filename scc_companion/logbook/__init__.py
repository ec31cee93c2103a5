"""Saved games and settings, statistics and export."""
