"""Solid dice that tumble in a tray: recorded throws, and how they are drawn."""
