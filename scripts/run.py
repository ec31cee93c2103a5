"""Set up SCC Companion in .venv and open it. Needs nothing but Python 3.11 or later.

python scripts/run.py [ARGUMENTS]       the app, or any scc-companion command
python scripts/run.py --test [OPTIONS]  the tests, with no display
python scripts/run.py --yes ...         install Linux system libraries without asking
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSION = "{}.{}".format(*sys.version_info)
# pyproject.toml asks for it only where a build is known to exist. One may have come out since.
READER = "onnxruntime>=1.20"


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command) == 0


def older(version: str, needed: str) -> bool:
    have, need = ([int(part) for part in re.findall(r"\d+", one)] for one in (version, needed))
    return bool(have) and have < need


def unsupported() -> str:
    """Why PySide6 has no build for this computer, or an empty string."""
    if sys.platform == "darwin":
        # platform.mac_ver() says 10.16 for every recent macOS if Python was built for an older one.
        version = subprocess.check_output(["/usr/bin/sw_vers", "-productVersion"], text=True).strip()
        if older(version, "14"):
            return f"SCC Companion needs macOS 14 or later, and this is macOS {version}."
    elif sys.platform.startswith("linux"):
        library, version = platform.libc_ver()
        if library != "glibc" or older(version, "2.34"):
            found = f"glibc {version}" if library == "glibc" else "another C library"
            return (
                "SCC Companion needs glibc 2.34 or later, as in Debian 12 or Ubuntu 22.04, "
                f"and this Linux has {found}."
            )
    return "SCC Companion needs a 64-bit Python, and this one is 32-bit." if sys.maxsize < 2**32 else ""


def install(testing: bool) -> bool:
    """Bring .venv up to date. True if there was anything to do."""
    # The install points at this folder, so a checkout that has moved needs a new one.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    done = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    # A set-up without the dice reader gives way to one with another Python.
    no_reader = f"no-reader-{VERSION}"
    start_anew = no_reader not in done and any(word.startswith("no-reader-") for word in done)
    if wanted in done and not start_anew and (not testing or "dev" in done):
        return False
    if reason := unsupported():
        sys.exit(reason)
    print("Setting up. The first time, this downloads about 300 MB.", flush=True)
    venv = (sys.executable, "-m", "venv", *["--clear"] * start_anew, VENV)
    if (start_anew or not done) and not succeeds(*venv):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, "--editable", f"{ROOT}[dev]" if testing else ROOT):
        sys.exit("The libraries could not be installed: see above. Check the connection and run this again.")
    has_reader = succeeds(*pip, "--only-binary=:all:", READER)
    if not has_reader:
        print(
            f"The camera cannot read dice: that needs onnxruntime, and pip found no build of it for Python "
            f"{VERSION} on this computer. All else works. For the camera, run this again with Python 3.13.",
            flush=True,
        )
    stamp.write_text(f"{wanted} {'dev' if testing else ''} {'' if has_reader else no_reader}")
    return True


def offer_libraries(groups: list[str], agreed: bool) -> bool:
    """Offer to install what Qt lacks on Linux. True if nothing is missing afterwards."""
    if not sys.platform.startswith("linux"):
        return True
    names = ", ".join(f"system.{group}" for group in groups)
    code = f"from scc_companion.ui.platform import system; print(*system.missing({names}))"
    packages = subprocess.check_output([PYTHON, "-c", code], text=True).split()
    if not packages:
        return True
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    print(
        f"Qt needs system libraries. On Debian or Ubuntu: sudo apt install {' '.join(packages)}", flush=True
    )
    if not shutil.which("apt-get"):
        return False
    if not agreed and sys.stdin.isatty():
        agreed = input("Install them now? [Y/n] ").strip().lower() in ("", "y", "yes")
    elif not agreed:
        print("Or run this again with --yes, and it installs them.", flush=True)
    return agreed and succeeds(*apt, "update", "-qq") and succeeds(*apt, "install", "-y", "-qq", *packages)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script must be able to say so)
        sys.exit(f"SCC Companion needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing, agreed = "--test" in sys.argv, "--yes" in sys.argv
    arguments = [argument for argument in sys.argv[1:] if argument not in ("--test", "--yes")]
    first_time = install(testing)
    if testing:
        if not offer_libraries(["QT", *(["WINDOW", "SOUND", "VOICE"] if agreed else [])], agreed):
            return 1
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments], cwd=ROOT)
    if not {"print", "export", "--help", "--version"}.intersection(arguments):
        # The app runs without sound, so that is offered only once.
        offer_libraries(["QT", "WINDOW", *(["SOUND", "VOICE"] if first_time or agreed else [])], agreed)
    return subprocess.call([PYTHON, "-m", "scc_companion", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)
