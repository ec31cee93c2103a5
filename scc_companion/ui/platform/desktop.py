"""An entry in a Linux desktop's menu of applications."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from scc_companion.assets import resource
from scc_companion.storage.files import write_atomically, writing
from scc_companion.version import APP_NAME


def _quoted(argument: str) -> str:
    # Escaped once for the Exec key's quoting, and again as a string value of the file.
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%") + '"'


def install() -> Path:
    """Write the entry and its icon for this user. Raises ``GameFileError``."""
    home = user_data_path()
    icon = home / "icons" / "hicolor" / "scalable" / "apps" / "scc-companion.svg"
    entry = home / "applications" / "scc-companion.desktop"
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "scc_companion"]
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={APP_NAME}",
        "Comment=Ship, Captain, Crew: keep score, play, learn and print",
        f"Exec={' '.join(map(_quoted, command))}",
        "Icon=scc-companion",
        "Terminal=false",
        "Categories=Game;BoardGame;KidsGame;",
        "StartupWMClass=SCC Companion",
    ]
    files = {icon: resource("art", "icon.svg").read_bytes(), entry: "\n".join([*lines, ""]).encode()}
    for path, data in files.items():
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
    return entry
