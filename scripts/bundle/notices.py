"""Check that everything in the bundle has a notice in resources/licences, and that none of it is GPL-only."""

import re
import sys
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

# No notice makes these fit to ship. Qt sells these modules to those who cannot accept the GPL.
_GPL_ONLY = (
    "readline", "gdbm*", "_gdbm", "x264", "x265", "postproc", "imagequant",
    "qtcharts*", "qtdatavisualization*", "qtgraphs*", "qthttpserver", "qtlottie*", "qtnetworkauth",
    "qtqmlcompiler", "qtquick3d*", "qtquicktimeline*", "qtvirtualkeyboard*", "qtwaylandcompositor*",
)  # fmt: skip


def _plain(file: str) -> str:
    """``libQt6Core.so.6``, ``Qt6Core.dll`` and ``QtCore.framework`` are all ``qtcore``."""
    return re.split(r"[.-]", file.lower())[0].replace("qt6", "qt")


def _library_of(path: str, kind: str) -> str:
    parts = PureWindowsPath(path).parts  # It splits at either kind of slash.
    if framework := next((part for part in parts if part.endswith(".framework")), None):
        return _plain(framework)
    name = _plain(parts[-1])
    if kind == "BINARY":
        name = name.removeprefix("lib")
    if _matches(name, _GPL_ONLY) and kind in ("BINARY", "EXTENSION"):
        return name
    if parts[0] == "PySide6":
        return name if kind in ("BINARY", "EXTENSION") and "plugins" not in parts else "pyside6"
    if kind == "BINARY":
        return name
    package = (parts[-1] if "lib-dynload" in parts else parts[0]).partition(".")[0]
    return "python" if package in sys.stdlib_module_names else _plain(package)


def _matches(library: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(library, pattern) for pattern in patterns)


def _gpl_only(licences: str) -> bool:
    """Commas join licences that all apply, and "or" joins those to choose from."""
    return any(
        all(re.search(r"\bA?GPL", choice) and "exception" not in choice for choice in term.split(" or "))
        for term in licences.replace(" or later", "").split(",")
    )


def problems(entries: Iterable[tuple[str, str, str]], resources: Path) -> list[str]:
    """What forbids shipping PyInstaller's entries, each a name, a source and a kind."""
    parts = tomllib.loads((resources / "licences" / "index.toml").read_text(encoding="utf-8"))["part"]
    examples = {_library_of(path, kind): path for path, _source, kind in entries if kind != "SYMLINK"}
    examples.pop("scc_companion", None)
    found = []
    for library, path in sorted(examples.items()):
        notices = [part for part in parts if _matches(library, part.get("covers", ()))]
        texts = [resources / file for part in notices for file in part["files"]]
        if _matches(library, _GPL_ONLY) or any(_gpl_only(part["licence"]) for part in notices):
            found.append(f"{library} ({path}) is GPL-only. Leave it out in scripts/bundle/contents.py.")
        elif not texts or not all(text.is_file() for text in texts):
            found.append(f"{library} ({path}) has no notice. Add one to resources/licences/index.toml.")
    return found
