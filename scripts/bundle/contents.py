"""Which of the files that PyInstaller finds belong in the bundle."""

import re
from fnmatch import fnmatchcase
from pathlib import PureWindowsPath

from scc_companion.i18n import LANGUAGES

# Libraries import these if they can, and the app never reaches that code.
UNUSED_MODULES = [
    "readline",
    "curses",
    "tkinter",
    "ssl",
    "sqlite3",
    "setuptools",
    "pkg_resources",
    "PIL.AvifImagePlugin",
    "PIL.ImageTk",
    "PIL._avif",
    "PIL._imagingcms",
    "PIL._imagingft",
    "PIL._imagingtk",
    "PIL._webp",
    "lxml.html",
    "lxml.isoschematron",
    "lxml.objectify",
    "onnxruntime.quantization",
    "onnxruntime.tools",
    "onnxruntime.transformers",
    "google",
    "flatbuffers",
    "typing_extensions",
    "tzdata",
]

# The LGPL lets users put in their own version of these, so they stay plain files outside the program.
REPLACEABLE_PACKAGES = ["PySide6", "shiboken6", "svglib"]

# Linux supplies its own libraries, but for those that a desktop may lack or have in another version.
SHIPPED_SYSTEM_LIBRARIES = [
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
    *(f"lib{name}.so*" for name in ("bz2", "crypto", "expat", "ffi", "lzma", "mpdec", "zstd")),
]

# Qt's plugins, as KIND/NAME.
_PLUGINS = (
    "iconengines/*",
    "imageformats/qjpeg",
    "imageformats/qsvg",
    "multimedia/*",
    "permissions/*camera*",
    "platforminputcontexts/compose*",
    "platforminputcontexts/ibus*",
    "platforms/qcocoa",
    "platforms/qoffscreen",
    "platforms/qwayland*",
    "platforms/qwindows",
    "platforms/qxcb",
    "platformthemes/*",
    "printsupport/*",
    "styles/*",
    "texttospeech/*",
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/qt-plugin-wayland-egl",
    "wayland-shell-integration/xdg-shell",
    "xcbglintegrations/*",
)
_UNUSED = re.compile(r"Qt6?(VirtualKeyboard|EglFS|WlShell)|opengl32sw|texttospeech_mock", re.IGNORECASE)
# Files by their whole path, in lower case.
_NEVER_LOADED = (
    # Windows 10 and 11 have these. PyInstaller finds copies beside some Pythons, and under Wine.
    "api-ms-win-*.dll",
    "icu*.dll",
    "mscms.dll",
    "ucrtbase.dll",
    # NumPy loads the copies in numpy.libs.
    "libscipy_openblas*.dll",
    "msvcp140-*.dll",
    # These come with parts of Qt that are left out: secure connections, and Qt Quick.
    "libssl-*.dll",
    "pyside6/qt6opengl.dll",
    # For programs in C. The Python module holds a runtime of its own.
    "onnxruntime/capi/onnxruntime.dll",
)
# Only on Linux is the FFmpeg plugin linked to these.
_QML = re.compile(r"Qt6?(Qml|Quick)")


def wanted(path: str) -> bool:
    """Whether to ship the file that would have this path in the bundle."""
    if _UNUSED.search(path) or (_QML.search(path) and ".so" not in path):
        return False
    file = PureWindowsPath(path)  # It splits at either kind of slash.
    if any(fnmatchcase(file.as_posix().lower(), pattern) for pattern in _NEVER_LOADED):
        return False
    top, folder = file.parts[0], file.parent.name
    if top == "PySide6" and "plugins" in file.parts:
        return any(fnmatchcase(f"{folder}/{file.stem.removeprefix('lib')}", plugin) for plugin in _PLUGINS)
    if (top, folder) == ("PySide6", "translations"):
        return file.stem in {f"qtbase_{code}" for code in LANGUAGES}
    if (top, folder) == ("babel", "locale-data"):
        return file.stem.partition("_")[0] in {"root", *LANGUAGES}
    return True
