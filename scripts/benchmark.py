"""Every speed figure in the manual, measured in real windows on a private X display.

python -m scripts.benchmark [launch] [table] [dice] [memory] [logbook] [preview] [solver]

With no part named, all but launch are run. Needs Linux, Xvfb and xdotool.
"""

import compileall
import gc
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

import scc_companion
from scc_companion import FAMILY, MATCH, Game, advise
from scripts import xvfb
from scripts.benchmark_launch import launch, usage
from scripts.samples import FULL_TABLE, fill_logbook, played
from scripts.user import run_command


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def spread(times: list[float]) -> str:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return f"median {statistics.median(times):.1f}, p99 {p99:.1f}, worst {max(times):.1f} ms ({len(times)})"


def processor_ticks() -> tuple[int, int]:
    """Time that this machine has spent working, and time that its host has withheld from it."""
    user, nice, system, *_others, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system, stolen


def _window(data_dir: Path):
    from scc_companion.app.start import start_qt
    from scc_companion.app.window import Window
    from scripts.user import wait_for

    start_qt()
    window = Window(data_dir)
    window.show()
    window.activateWindow()
    wait_for(window.isActiveWindow)
    gc.freeze()  # As the app does.
    return window


def table(folder: Path) -> None:
    from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
    from PySide6.QtTest import QTest

    from scripts.user import KEYS, start

    window = _window(folder)
    window.speaker.sounds.problem()

    def press(key: str) -> None:
        QTest.keyClick(window.front, KEYS.get(key, key))
        QCoreApplication.processEvents()

    def idle(seconds: float) -> None:
        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    for coach in (False, True):
        start(window, replace(Game.new(FAMILY, FULL_TABLE), coach=coach))
        idle(0.2)
        times = []
        for key in "".join(["5432263251451\n", "65333643\n", "644125123125\n", "+7"] * 18)[:-2]:
            times.append(milliseconds(lambda key=key: press(key)))
            idle(0.04)
        print(f"key to saved and repainted, 12 players, coach {'on' if coach else 'off'}: {spread(times)}")


def dice(folder: Path) -> None:
    from PySide6.QtCore import QCoreApplication

    from scripts.user import press, start, wait_for

    window = _window(folder)
    window.speaker.sounds.problem()
    for width, height in ((1280, 800), (1920, 1080)):
        window.resize(width, height)
        in_the_air, results, flights = [], [], []
        for seed in range(8):
            start(window, replace(Game.new(FAMILY, FULL_TABLE), dice="virtual", seed=seed))
            wait_for(lambda width=width: window.front.width() == width)
            press(window, "_")
            afterwards: list[float] = []
            tumbling, end = window.front.turn_panel.felt.tumbling, time.perf_counter() + 2.8
            while time.perf_counter() < end:
                time.sleep(1 / 60)
                before = time.process_time()
                for _pass in range(2):  # One moves the dice on, and the other paints them.
                    QCoreApplication.processEvents()
                (in_the_air if tumbling.running else afterwards).append(1000 * (time.process_time() - before))
            *others, slowest = sorted(afterwards)
            results.append(slowest)
            flights += others
        print(f"processor time for a frame of five dice at {width} × {height}: {spread(in_the_air)}")
        print(f"  the slowest frame after each roll, in which the table shows the result: {spread(results)}")
        print(f"  the other frames after it, as dice fly to their places: worst {max(flights):.1f} ms")


def memory(folder: Path) -> None:
    from scripts import monkey

    window, source, sizes = _window(folder), random.Random(1), []
    with monkey.no_outside():
        for _thousand in range(8):
            for _step in range(1000):
                monkey.step(window, source)
            sizes.append(f"{usage(os.getpid())[0]:.0f}")
        window.close()
    print(f"memory after each 1,000 random clicks and keys: {', '.join(sizes)} MiB")


def logbook(folder: Path) -> None:
    from PySide6.QtCore import QCoreApplication

    window = _window(folder)
    for games, visit in ((500, "first"), (5000, "first"), (5000, "later")):
        if visit == "first":
            shutil.rmtree(folder / "games", ignore_errors=True)
            fill_logbook(folder, games, each_evening=3)
        start = time.perf_counter()
        first = milliseconds(lambda: (run_command(window, "logbook"), QCoreApplication.processEvents()))
        stalls, last = [], time.perf_counter()
        while window.front.statistics is None:
            time.sleep(0.004)
            QCoreApplication.processEvents()
            stalls.append(-last + (last := time.perf_counter()))
        total, stall = time.perf_counter() - start, 1000 * max(stalls)
        print(
            f"logbook, {games} games, {visit} visit: first page {first:.0f} ms, totals {total:.2f} s, "
            f"stall {stall:.0f} ms"
        )
        bar = window.front.games.verticalScrollBar()
        down = partial(bar.triggerAction, bar.SliderAction.SliderSingleStepAdd)
        steps = [
            milliseconds(lambda down=down: (down(), QCoreApplication.processEvents())) for _step in range(100)
        ]
        print(f"  a step of scrolling: {spread(steps)}")
        window.back()


def preview(folder: Path) -> None:
    from scripts.user import start, wait_for

    window = _window(folder)
    start(window, played(FAMILY, FULL_TABLE, 1))

    def shown(change: Callable[[], object]) -> float:
        """Processor time until the page is there. The other pages are then left to follow."""
        began = time.process_time()
        change()
        wait_for(lambda: window.front.page_shown)
        taken = 1000 * (time.process_time() - began)
        wait_for(lambda: window.front.up_to_date)
        return taken

    first = shown(lambda: run_command(window, "print"))
    shop, times = window.front, []
    wait_for(lambda: all(thumbnail.image for thumbnail in shop.thumbnails.values()))
    for sheet in (sheet for entry in shop.entries() for sheet in entry.sheets):
        times.append(shown(lambda sheet=sheet: shop.choose(sheet)))
        times += [shown(one.click) for one in (shop.options.ink_saver, *shop.options.paper.buttons.values())]
    print(f"print shop, 12 players: first preview {first:.0f} ms, after a change {spread(times)}")


def solver(folder: Path) -> None:
    for name, rules, players in (
        ("Family, 2 players", FAMILY, 2),
        ("Match, 2 players", MATCH, 2),
        ("20 rounds, 2 players", replace(FAMILY, rounds=20), 2),
        ("20 rounds of totals, 12 players", replace(FAMILY, rounds=20), 12),
        ("20 rounds of points, 12 players", replace(MATCH, rounds=20, points_needed=20), 12),
        ("a race with the leader's cap, 2 players", replace(FAMILY, target=50, leader_caps=True), 2),
        ("20 rounds with the cap, 2 players", replace(FAMILY, rounds=20, leader_caps=True), 2),
        ("a race with the leader's cap, 12 players", replace(FAMILY, target=50, leader_caps=True), 12),
    ):
        if os.fork():  # A process each, so that every first answer starts with nothing cached.
            os.wait()
            continue
        games = [played(rules, FULL_TABLE[:players], 1, turns) for turns in range(12)]
        asked = [game.roll(6, 5, 4, 5, 3) for game in games if not game.over]
        first, *later = (milliseconds(lambda game=game: advise(game)) for game in asked)
        print(
            f"solver, {name}: first answer {first:.0f} ms, slowest later one {max(later):.1f} ms", flush=True
        )
        os._exit(0)


PARTS = {part.__name__: part for part in (launch, table, dice, memory, logbook, preview, solver)}
USUAL_PARTS = [name for name in PARTS if name != "launch"]


def main() -> None:
    if sys.argv[1:2] == ["--here"]:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[sys.argv[2]](Path(folder))
        return
    if not set(sys.argv[1:]) <= set(PARTS):
        raise SystemExit(__doc__)
    compileall.compile_dir(Path(scc_companion.__file__).parent, quiet=1)  # As an installer does.
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}", flush=True)
    with xvfb.display("1920x1120") as environment:
        for part in sys.argv[1:] or USUAL_PARTS:
            before = processor_ticks()
            command = [sys.executable, "-m", "scripts.benchmark", "--here", part]
            subprocess.run(command, env=environment, check=True)
            worked, stolen = (now - then for now, then in zip(processor_ticks(), before, strict=True))
            print(f"  (the host took {stolen / (worked + stolen):.0%} of the processor time)", flush=True)


if __name__ == "__main__":
    main()
