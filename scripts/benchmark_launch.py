"""The benchmark's ``launch`` part: the time to the first paint, beside that of a bare window."""

import os
import statistics
import sys
import time
from pathlib import Path

from scc_companion import FAMILY, Game
from scc_companion.table.actions import Start
from scripts import xvfb
from scripts.headless import headless_host, type_keys
from scripts.samples import FAMILY_OF_FIVE

LAUNCHES = 7
BARE = (
    "from PySide6.QtWidgets import QApplication, QPushButton;"
    "a = QApplication([]); b = QPushButton('Quit'); b.setShortcut('Ctrl+Q'); b.clicked.connect(b.close);"
    "b.resize(1280, 800); b.show(); a.exec()"
)


def launch(folder: Path) -> None:
    host = headless_host(folder / "the table" / "scc-companion")
    host.act(Start(Game.new(FAMILY, FAMILY_OF_FIVE)))
    type_keys(host, "65433 \n " * 11)
    app = [sys.executable, "-m", "scc_companion"]
    commands = {"a bare window": [sys.executable, "-c", BARE], "the table": app, "the first screen": app}
    # With no address at all, Qt would look for a session bus, or start one.
    environment = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": "disabled:", "XDG_RUNTIME_DIR": str(folder)}
    times: dict[str, list[float]] = {name: [] for name in commands}
    at_rest = {}
    with xvfb.pixel_watcher(environment, 600, 500) as painted:  # A point inside both windows.
        for run in range(1, LAUNCHES + 1):
            for name, command in commands.items():
                start = time.perf_counter()
                with xvfb.quitting(command, {**environment, "XDG_DATA_HOME": str(folder / name)}) as process:
                    xvfb.until(painted, "the first paint", pause=0.002)
                    times[name].append(time.perf_counter() - start)
                    if run == LAUNCHES:
                        at_rest[name] = _at_rest(process.pid)
                xvfb.until(lambda: not painted(), "the window to go")
    bare = statistics.median(times["a bare window"])
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"launch, {name}: {1000 * median:.0f} ms ({median / bare:.2f} × bare), {at_rest[name]}")


def _at_rest(pid: int) -> str:
    time.sleep(2)
    memory, before = usage(pid)
    time.sleep(5)
    return f"{memory:.0f} MiB, idle {100 * (usage(pid)[1] - before) / 5:.1f}% CPU"


def usage(pid: int) -> tuple[float, float]:
    """Resident MiB and processor seconds."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    ticks = int(fields[11]) + int(fields[12])
    return int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20, ticks / os.sysconf("SC_CLK_TCK")
