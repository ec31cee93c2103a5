"""What Linux may lack for a window, found without Qt, which would abort rather than say."""

import ctypes
import os
import sys

from scc_companion.i18n import _

# Library: the package that holds it on Debian and Ubuntu.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
WINDOW = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SOUND = {"libpulse.so.0": "libpulse0", "libva.so.2": "libva2", "libva-drm.so.2": "libva-drm2"}
VOICE = {"libspeechd.so.2": "libspeechd2"}


def missing(*groups: dict[str, str]) -> list[str]:
    """The packages to install for those libraries that cannot be loaded."""
    if not sys.platform.startswith("linux"):
        return []
    return [package for group in groups for library, package in group.items() if not _loads(library)]


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def why_unloadable(error: ImportError) -> str:
    """Why Qt Multimedia cannot be imported."""
    return _install_line(packages) if (packages := missing(QT, SOUND)) else str(error)


def _install_line(packages: list[str]) -> str:
    line = _("Some system libraries are missing. On Debian or Ubuntu, run: {command}")
    return line.format(command=f"sudo apt install {' '.join(packages)}")


def no_window_line(detail: str) -> str:
    """Why Qt could not open a window, in one sentence."""
    if packages := missing(QT, WINDOW):
        return _install_line(packages)
    if sys.platform.startswith("linux") and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        return _(
            "There is no display to open a window on. Run this from a desktop, or install xvfb and use "
            "xvfb-run. The print and export commands need no display."
        )
    return _("The window cannot be opened: {reason}").format(reason=" ".join(detail.split()))
