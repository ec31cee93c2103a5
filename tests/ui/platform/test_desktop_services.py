"""The real program with a real accessibility bus, on a display and a session bus of the test's own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from scc_companion import Game
from scripts.xvfb import display, running, until, window_of, xdotool

ROOT = Path(__file__).parents[3]
SYSTEM_PYTHON, LAUNCHER = "/usr/bin/python3", "/usr/libexec/at-spi-bus-launcher"
# With no folder of services, so that the bus starts none of the machine's.
BUS = """<busconfig><type>session</type><listen>{address}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


def missing_tools():
    missing = [
        one for one in ("Xvfb", "xdotool", "dbus-daemon", LAUNCHER, SYSTEM_PYTHON) if not shutil.which(one)
    ]
    probe = "import importlib.util as util; exit(not util.find_spec('pyatspi'))"
    return missing or ["pyatspi"] * subprocess.run([SYSTEM_PYTHON, "-c", probe]).returncode


@contextmanager
def service(command, environment, **options):
    """Ended gently, so that it ends its own children."""
    with running(command, env=environment, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait(10)


@pytest.fixture
def desktop():
    if missing := missing_tools():
        (pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip)(f"needs {missing}")
    # pytest's own folders have names too long for a socket.
    with tempfile.TemporaryDirectory() as folder, display() as environment:
        address, config = f"unix:path={folder}/bus", Path(folder, "bus.conf")
        config.write_text(BUS.format(address=address))
        environment.pop("AT_SPI_BUS_ADDRESS", None)
        environment |= {
            "DBUS_SESSION_BUS_ADDRESS": address,
            "XDG_RUNTIME_DIR": folder,
            "GSETTINGS_BACKEND": "memory",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        with service(["dbus-daemon", f"--config-file={config}"], environment):
            until(Path(folder, "bus").exists, "the session bus")
            with service([LAUNCHER, "--launch-immediately"], environment):
                until(lambda: list(Path(folder).glob("at-spi/bus*")), "the accessibility bus")
                yield environment


@pytest.mark.slow
def test_a_screen_reader_sets_up_and_plays_a_game_while_the_display_stays_on(desktop, tmp_path):
    data, log = tmp_path / "data", tmp_path / "screen-saver.log"
    data.mkdir()
    (data / "settings.json").write_text('{"format": 1, "muted": true, "motion": "reduced"}')
    saver = [SYSTEM_PYTHON, str(ROOT / "scripts/screen_saver_stand_in.py")]
    with log.open("w") as output, service(saver, desktop, stdout=output):
        until(log.read_text, "the screen saver")
        with service(
            [sys.executable, "-m", "scc_companion", "--data-dir", str(data)], desktop, cwd=ROOT
        ) as app:
            xdotool(desktop, "windowfocus", "--sync", window_of(app, desktop))
            reader = [SYSTEM_PYTHON, str(ROOT / "scripts/screen_reader_game.py")]
            played = subprocess.run(reader, env=desktop, capture_output=True, text=True, timeout=120)
            assert played.returncode == 0, played.stderr
            until(lambda: "let go" in log.read_text(), "the display to be let go")

    heard = json.loads(played.stdout)
    (file,) = data.glob("games/*.json")
    game = Game.from_json(file.read_text("utf-8"))
    assert [player.name for player in game.players] == ["Ann", "Bo"]
    assert (game.rules.scoring, game.rules.rounds, game.dice, game.coach) == ("points", 2, "virtual", True)
    assert game.over and heard["focus"].startswith("Round 1 of 2")
    assert all(game.players[seat].name in heard["announced"][-1] for seat in game.winners)
    assert log.read_text().splitlines() == [
        "ready",
        "held by SCC Companion: A game is being played",
        "let go",
    ]
    assert not (data / "errors.log").exists()
