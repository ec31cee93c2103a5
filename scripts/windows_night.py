"""Install the Windows installer under Wine, play the installed app, upgrade it and uninstall it.

python -m scripts.windows_night [STEP ...]

.ci/windows sets Wine up and builds the installer first. Screenshots are left in build/windows/night.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pdfplumber
from PIL import ImageGrab

from scc_companion.storage.games import Logbook
from scc_companion.version import APP_NAME, __version__
from scripts import xvfb
from scripts.bundle.windows import ROOT, make_installer
from scripts.dice_video.film import render_video
from scripts.dice_video.rolls import turn
from scripts.game_night import KEYS, Evening, check

WINE = str(ROOT / ".ci" / "wine" / "run")
PREFIX = Path(os.environ.get("SCC_WINE", ROOT / "build" / "wine"), "prefixes", "night")
USER = "Zoë Müller"
HOME = PREFIX / "drive_c" / "users" / USER
INSTALLED = HOME / "AppData" / "Local" / "Programs" / APP_NAME
SHORTCUT = HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / f"{APP_NAME}.lnk"
INSTALLER = ROOT / "dist" / f"scc-companion-{__version__}-setup.exe"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\scc-companion"
OWN_PATH = r"%USERPROFILE%\tools;"
STEPS = ["install", "typed", "match", "kit", "camera", "upgrade", "uninstall", "pages"]


def on_drive_c(path: Path) -> str:
    return "\\".join(["C:", *path.relative_to(PREFIX / "drive_c").parts])


def contents(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class WindowsEvening(Evening):
    """The app keeps its data where it would for a family: there is no --data-dir."""

    def __init__(self, folder: Path, environment: xvfb.Environment) -> None:
        super().__init__(on_drive_c(INSTALLED / f"{APP_NAME}.exe"), folder, environment)
        self.logbook = Logbook(HOME / "AppData" / "Local" / "scc-companion")
        self.step, self.pictures = "", 0

    def wine(self, *command: str | Path) -> subprocess.CompletedProcess:
        # Files, because what Wine leaves running would hold a pipe open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": errors}
            done = subprocess.run(
                [WINE, *command], env=self.environment, cwd=self.folder, timeout=600, **streams
            )
            output.seek(0)
            errors.seek(0)
            done.stdout, done.stderr = output.read(), errors.read()
        return done

    def command_line(self, *arguments: str) -> str:
        """As typed in a terminal, which finds the command on the user's Path."""
        done = self.wine("cmd", "/c", "scc-companion", *arguments)
        if done.returncode:
            sys.stderr.buffer.write(done.stderr)
        check(done.returncode == 0, f"scc-companion {' '.join(arguments)}")
        return done.stdout.decode("cp1252")

    def registry(self, key: str) -> dict[str, str]:
        lines = self.wine("reg", "query", key).stdout.decode("cp437")
        return dict(re.findall(r"^ +(\w+) +REG_\w+ +(.*?)\r?$", lines, re.MULTILINE))

    def screenshot(self) -> None:
        self.pictures += 1
        picture = ImageGrab.grab(xdisplay=self.environment["DISPLAY"])
        picture.crop(picture.getbbox()).save(self.folder / f"{self.step}-{self.pictures}.png")

    def windows(self, program: str = "") -> list[str]:
        """Those of the program, or else those with the app's name in their title."""
        which = ("--class", program) if program else ("--name", APP_NAME)
        return xvfb.xdotool(self.environment, "search", "--onlyvisible", *which).split()

    def processes(self) -> int:
        return self.wine("tasklist").stdout.count(f"{APP_NAME}.exe".encode())

    def process_of(self, window: str) -> int:
        return int(xvfb.xdotool(self.environment, "getwindowpid", window))

    def press(self, keys: str) -> None:
        names = [{**KEYS, "\x1b": "Escape"}.get(key, key) for key in keys.replace(" ", "")]
        xvfb.xdotool(self.environment, "key", "--delay", "40", *names)

    def focus(self) -> str:
        window = xvfb.until(self.windows, "a window", 120, pause=0.2)[-1]
        xvfb.xdotool(self.environment, "windowfocus", "--sync", window, "sleep", "3")
        return window

    @contextmanager
    def window(self, *arguments: str) -> Iterator[Callable[[str], None]]:
        """Open the app, from the Start menu if there are no arguments. It ends by kill -9."""
        self.wine("start", *([self.command, *arguments] if arguments else [on_drive_c(SHORTCUT)]))
        process = self.process_of(self.focus())
        try:
            yield self.press
            check(self.windows(), "the window is still open")
            if "admiral" in arguments:
                check(self.processes() == 2, "the Admiral has a process of his own")
        finally:
            time.sleep(1)
            self.screenshot()
            os.kill(process, signal.SIGKILL)
            xvfb.until(lambda: not self.processes(), "the app and its worker to end", pause=1)

    def small_installer(self, version: str) -> Path:
        """The same installer around two files, one of which no real version has."""
        folder = self.folder / "small" / "scc-companion"
        (folder / "_internal").mkdir(parents=True, exist_ok=True)
        (folder / "_internal" / "obsolete.dll").write_text("old")
        shutil.copy(PREFIX / "drive_c" / "windows" / "notepad.exe", folder / f"{APP_NAME}.exe")
        return make_installer(folder, version)

    def install(self) -> None:
        self.wine(
            "reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", OWN_PATH, "/f"
        )
        self.wine(self.small_installer("1.0.0"), "/S")
        check(self.registry(ENTRY).get("DisplayVersion") == "1.0.0", "an older version is installed")
        check(self.wine(INSTALLER, "/S").returncode == 0, f"the installer runs silently for {USER}")
        check(self.registry(ENTRY)["DisplayVersion"] == __version__, "Installed apps has the new version")
        files = contents(INSTALLED)
        del files[Path("uninstall.exe")]
        check(files == contents(ROOT / "dist" / "scc-companion"), "the built files are there, and no old one")
        stand_ins = {file.name for file in (PREFIX.parents[1] / "stand-ins").iterdir()}
        check(not stand_ins & {file.name.lower() for file in files}, "none of Wine's stand-ins is among them")
        path = self.registry(r"HKCU\Environment")["Path"]
        check(path == f"{OWN_PATH}{on_drive_c(INSTALLED)};", f"the Path has the folder once: {path}")
        check(__version__ in self.command_line("--version"), "the command line gives the version")

    def typed(self) -> None:
        self.family_game()

    def match(self) -> None:
        self.virtual_match()

    def kit(self) -> None:
        self.command_line("print", "kit", "-o", "kit é.pdf", "--lang", "fr")
        with pdfplumber.open(self.folder / "kit é.pdf") as document:
            check("Capitaine" in document.pages[0].extract_text(), f"the kit has {len(document.pages)} pages")
        with self.window():
            xvfb.xdotool(self.environment, "key", "ctrl+p", "sleep", "10")  # For a picture of the preview.
        self.command_line("export", "-o", "games.xlsx")

    def camera(self) -> None:
        render_video(self.folder / "throw.mp4", turn("65412"), seed=1)
        last_frame = "ffmpeg -y -v error -sseof -0.2 -i throw.mp4 -frames:v 1 -q:v 2 throw.jpg"
        subprocess.run(last_frame.split(), cwd=self.folder, check=True)
        for file in ("throw.jpg", "throw.mp4"):
            faces = json.loads(self.command_line("read-dice", file).splitlines()[-1])["faces"]
            check(sorted(faces) == [1, 2, 4, 5, 6], f"{file} shows {faces}")

    def upgrade(self) -> None:
        with self.window():
            check(self.wine(INSTALLER, "/S").returncode == 2, "the installer will not run over an open app")
        data = contents(self.logbook.data_dir)
        check(self.wine(INSTALLER, "/S").returncode == 0, "it does once the app is closed")
        check(data and contents(self.logbook.data_dir) == data, "the family's data is unchanged")
        with self.window():
            pass

    def uninstall(self) -> None:
        check(not (self.logbook.data_dir / "errors.log").exists(), "nothing went wrong on the way")
        data, own = contents(self.logbook.data_dir), INSTALLED / "licences" / "our kit.pdf"
        own.write_text("saved here by mistake")
        self.wine(on_drive_c(INSTALLED / "uninstall.exe"), "/S")
        xvfb.until(lambda: not (INSTALLED / "uninstall.exe").exists(), "the uninstaller")
        check({*INSTALLED.rglob("*")} == {own, own.parent}, "only what the user put in the folder is left")
        check(not SHORTCUT.exists() and not self.registry(ENTRY), "the Start menu and the entry are gone")
        check(self.registry(r"HKCU\Environment")["Path"] == OWN_PATH, "the Path is as it was")
        check(data and contents(self.logbook.data_dir) == data, "the family's data is unchanged")

    def pages(self) -> None:
        """Picture each page in each language: welcome, an open app, done, and the uninstaller's question."""
        installer, app = self.small_installer(__version__), INSTALLED / f"{APP_NAME}.exe"
        self.wine(installer, "/S")
        for locale in ("en_US", "de_DE", "es_MX", "fr_FR"):
            self.environment["SCC_WINE_LOCALE"] = f"{locale}.UTF-8"
            self.wine("start", on_drive_c(app))
            process = self.process_of(xvfb.until(lambda: self.windows(app.name), "the stand-in app")[0])
            self.wine("start", "/unix", installer)
            self.page("\n")
            self.page("")
            os.kill(process, signal.SIGKILL)
            time.sleep(1)
            self.press("\n")
            self.page("_\n")  # Without opening the app.
            xvfb.until(lambda: not self.windows(), "the installer to end")
            self.wine("start", on_drive_c(INSTALLED / "uninstall.exe"))
            self.page("\x1b")
            xvfb.until(lambda: not self.windows(), "the uninstaller to end")
        del self.environment["SCC_WINE_LOCALE"]

    def page(self, keys: str) -> None:
        time.sleep(2)
        self.focus()
        self.screenshot()
        self.press(keys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"of {', '.join(STEPS)}; by default all")
    steps = parser.parse_args().steps or STEPS
    if unknown := set(steps) - set(STEPS):
        parser.error(f"there is no step called {min(unknown)}")
    folder = ROOT / "build" / "windows" / "night"
    if "install" in steps:
        shutil.rmtree(PREFIX, ignore_errors=True)
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    with xvfb.display() as linux:
        environment = {
            key: value for key, value in linux.items() if key not in ("QT_QPA_PLATFORM", "LANGUAGE")
        }
        environment |= {"SCC_WINE_PREFIX": PREFIX.name, "SCC_WINE_USER": USER}
        environment["SCC_WINE_DISPLAY"] = linux["DISPLAY"]
        evening = WindowsEvening(folder, environment)
        try:
            evening.wine("wineserver", "-p")  # Makes the prefix, and saves a start for each command.
            for step in steps:
                evening.step, evening.pictures = step, 0
                getattr(evening, step)()
        finally:
            evening.wine("wineserver", "-k")


if __name__ == "__main__":
    main()
