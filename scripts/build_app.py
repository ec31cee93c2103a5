"""Build dist/scc-companion/, a folder that runs without Python, for the system that this runs on.

On Windows with NSIS, also build its installer, dist/scc-companion-VERSION-setup.exe.

python scripts/build_app.py
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "app"
PYINSTALLER = "pyinstaller==6.22.3"


def main() -> None:
    # An environment of its own, so that no development tool ends up in the folder.
    venv.create(BUILD / "venv", with_pip=True)
    python = BUILD / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([*pip, PYINSTALLER, ROOT], check=True)
    places = ["--distpath", ROOT / "dist", "--workpath", BUILD / "work"]
    spec = ROOT / "scripts" / "app.spec"
    options = ["--noconfirm", "--log-level=WARN", *places]
    if subprocess.call([python, "-m", "PyInstaller", *options, spec], cwd=BUILD):
        sys.exit("The build failed: see above.")
    folder = ROOT / "dist" / "scc-companion"
    shutil.copytree(ROOT / "resources" / "licences", folder / "licences", dirs_exist_ok=True)
    for licence in (ROOT / "resources" / "fonts").glob("*-OFL.txt"):
        shutil.copy(licence, folder / "licences")
    print(f"Built {folder}", flush=True)
    if os.name == "nt":
        sys.exit(subprocess.call([python, "-m", "scripts.bundle.windows"], cwd=ROOT))


if __name__ == "__main__":
    main()
