"""A private X display, and programs' windows on it. Needs Linux, Xvfb and xdotool."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
Environment = dict[str, str]


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen]:
    """A process that is killed, without warning, when the block ends."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def quitting(command: list[str], environment: Environment) -> Iterator[subprocess.Popen]:
    """A program with a window. When the block ends, it is asked to quit with Ctrl+Q and waited for.

    One that has not quit after 20 seconds is sent SIGTERM, and that is an error.
    """
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as process:
        try:
            yield process
            window = window_of(process, environment)
            xdotool(environment, "windowfocus", "--sync", window, "sleep", "0.5", "key", "ctrl+q")
            if process.wait(20):
                raise SystemExit(f"{process.args} ended with {process.returncode}")
        finally:
            process.terminate()  # Does nothing once it has ended.


@contextmanager
def display(size: str = "1280x832") -> Iterator[Environment]:
    """The environment for programs that are to appear on a new display."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise SystemExit("Xvfb did not start")
        kept = {key: value for key, value in os.environ.items() if not key.startswith(("WAYLAND_", "DBUS_"))}
        try:
            yield {**kept, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb", "LANGUAGE": "en"}
        finally:
            server.terminate()
            server.wait()


def until(answer: Callable[[], T], what: str, seconds: float = 60, pause: float = 0.02) -> T:
    deadline = time.monotonic() + seconds
    while not (found := answer()):
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {what}")
        time.sleep(pause)
    return found


def xdotool(environment: Environment, *arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True).stdout


@contextmanager
def pixel_watcher(environment: Environment, x: int, y: int) -> Iterator[Callable[[], bool]]:
    """Tells whether anything is painted at a point of the black display. Far quicker than a screenshot."""
    xlib, pointer = ctypes.CDLL("libX11.so.6"), ctypes.c_void_p
    for function in (xlib.XOpenDisplay, xlib.XDefaultRootWindow, xlib.XGetImage):
        function.restype = pointer
    connection = pointer(xlib.XOpenDisplay(environment["DISPLAY"].encode()))
    root, all_planes, z_pixmap = pointer(xlib.XDefaultRootWindow(connection)), ctypes.c_ulong(-1), 2

    def painted() -> bool:
        image = pointer(xlib.XGetImage(connection, root, x, y, 1, 1, all_planes, z_pixmap))
        colour = xlib.XGetPixel(image, 0, 0) & 0xFFFFFF
        xlib.XDestroyImage(image)
        return bool(colour)

    try:
        yield painted
    finally:
        xlib.XCloseDisplay(connection)


def window_of(process: subprocess.Popen, environment: Environment) -> str:
    """The id of the process's window, once it is on the screen."""

    def look() -> list[str]:
        if process.poll() is not None:
            raise SystemExit(f"{process.args} ended with {process.returncode} and no window")
        return xdotool(environment, "search", "--onlyvisible", "--pid", str(process.pid)).split()

    return until(look, "a window")[0]
