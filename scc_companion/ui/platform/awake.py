"""Asking the system to keep the display on. Where it cannot be asked, nothing happens."""

import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from scc_companion.version import APP_NAME

_ES_CONTINUOUS, _ES_DISPLAY_REQUIRED = 0x80000000, 0x2
_UTF_8, _ASSERTION_ON = 0x08000100, 255
_SCREEN_SAVER = "org.freedesktop.ScreenSaver"


@contextmanager
def _freedesktop(reason: str) -> Iterator[None]:
    """The request lasts as long as the connection. PySide6 cannot send the uint32 that UnInhibit takes."""
    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS")
    if not address:  # libdbus would start a bus.
        yield
        return
    from PySide6.QtDBus import QDBus, QDBusConnection, QDBusMessage

    path = "/org/freedesktop/ScreenSaver"
    request = QDBusMessage.createMethodCall(_SCREEN_SAVER, path, _SCREEN_SAVER, "Inhibit")
    request.setArguments([APP_NAME, reason])
    QDBusConnection.connectToBus(address, "awake").call(request, QDBus.CallMode.Block, 2000)
    yield
    QDBusConnection.disconnectFromBus("awake")


@contextmanager
def _windows(reason: str) -> Iterator[None]:
    import ctypes

    set_state = ctypes.CDLL("kernel32").SetThreadExecutionState
    set_state(ctypes.c_uint32(_ES_CONTINUOUS | _ES_DISPLAY_REQUIRED))
    yield
    set_state(ctypes.c_uint32(_ES_CONTINUOUS))


@contextmanager
def _macos(reason: str) -> Iterator[None]:
    import ctypes

    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    power = ctypes.CDLL("/System/Library/Frameworks/IOKit.framework/IOKit")
    core.CFStringCreateWithCString.restype = ctypes.c_void_p
    kind, name = (
        ctypes.c_void_p(core.CFStringCreateWithCString(None, text.encode(), _UTF_8))
        for text in ("PreventUserIdleDisplaySleep", reason)
    )
    assertion = ctypes.c_uint32()
    failed = power.IOPMAssertionCreateWithName(kind, _ASSERTION_ON, name, ctypes.byref(assertion))
    core.CFRelease(kind)
    core.CFRelease(name)
    yield
    if not failed:
        power.IOPMAssertionRelease(assertion)


_REQUESTS: dict[str, Callable[[str], AbstractContextManager[None]]] = {"win32": _windows, "darwin": _macos}


class Display:
    """All requests are made on one thread: a bus may be slow to answer, and Windows ties them to a thread."""

    def __init__(self, platform: str = sys.platform) -> None:
        self._request = _REQUESTS.get(platform, _freedesktop)
        self._thread = ThreadPoolExecutor(1, "awake")
        self._held = ExitStack()

    def keep_awake(self, reason: str) -> None:
        self._thread.submit(self._hold, reason)

    def let_sleep(self) -> None:
        self._thread.submit(self._held.close)

    def close(self) -> None:
        self.let_sleep()
        self._thread.shutdown()

    def _hold(self, reason: str) -> None:
        with suppress(ImportError, OSError):
            self._held.enter_context(self._request(reason))
