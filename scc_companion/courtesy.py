"""Lets long calculations stand aside while the window answers a key.

Threads share one interpreter lock, and Qt hands it over dozens of times in a single repaint.
"""

import time

_REPAINT_SECONDS = 0.03  # Two frames: a repaint that runs late must not be slowed further.
_until = 0.0


def ask_for_room() -> None:
    """Called by the window when it has a move to draw."""
    global _until
    _until = time.monotonic() + _REPAINT_SECONDS


def give_way() -> None:
    """Called from the inner loops of work in the background."""
    if (left := _until - time.monotonic()) > 0:
        time.sleep(left)
