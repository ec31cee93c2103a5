"""Keys that differ between platforms."""

import sys

from PySide6.QtGui import QKeySequence


def full_screen_keys() -> tuple[str | QKeySequence.StandardKey, ...]:
    """The first is the one that Help names. On macOS F11 shows the desktop, and Qt's Meta is Control."""
    return "Ctrl+Meta+F" if sys.platform == "darwin" else "F11", QKeySequence.StandardKey.FullScreen
