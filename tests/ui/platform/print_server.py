"""A real CUPS server on a socket of its own, whose queues print to files."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.user import wait_for

FOLDER = Path(tempfile.gettempdir(), f"scc-cups-{os.getpid()}")
# On import, as libcups reads these once. No test then reaches the machine's printers, or looks for others.
os.environ["CUPS_SERVER"] = str(FOLDER / "cups.sock")
os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={FOLDER / 'no-bus'}"

DRIVER = "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd"
QUEUES = {
    "plain": ["PageSize=A4"],
    "two-sided": ["PageSize=A4", "Duplex=DuplexNoTumble"],
    "letter": ["PageSize=Letter"],
    "legal": ["PageSize=Legal"],
    "small": ["PageSize=A5"],
}
SERVER = """Listen {0}/cups.sock
Browsing No
WebInterface No
DefaultAuthType None
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
FILES = """FileDevice Yes
ServerRoot {0}
StateDir {0}/state
CacheDir {0}/cache
RequestRoot {0}/spool
TempDir {0}/spool/tmp
AccessLog {0}/access.log
ErrorLog {0}/error.log
PageLog {0}/page.log
Printcap {0}/printcap
"""


def _program(name):
    return shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))


def _run(name, *arguments):
    return subprocess.run([_program(name), *arguments], check=True, capture_output=True, text=True).stdout


@contextmanager
def running():
    if not (_program("cupsd") and Path(DRIVER).exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs cups and cups-filters")
    for part in ("state", "cache", "spool/tmp"):
        (FOLDER / part).mkdir(parents=True)
    (FOLDER / "cupsd.conf").write_text(SERVER.format(FOLDER))
    (FOLDER / "cups-files.conf").write_text(FILES.format(FOLDER))
    command = [_program("cupsd"), "-f", "-c", FOLDER / "cupsd.conf", "-s", FOLDER / "cups-files.conf"]
    server = subprocess.Popen(command)
    try:
        wait_for((FOLDER / "cups.sock").exists, 20)
        for queue, defaults in QUEUES.items():
            options = [word for default in defaults for word in ("-o", default)]
            _run("lpadmin", "-p", queue, "-E", "-v", f"file://{FOLDER}/{queue}.out", "-P", DRIVER, *options)
        driver = FOLDER / "no-duplex.ppd"
        driver.write_bytes(
            re.sub(rb"(?s)\*JCLOpenUI \*Duplex.*?UI: \*Duplex", b"", Path(DRIVER).read_bytes())
        )
        _run("lpadmin", "-p", "no-duplex", "-E", "-v", f"file://{FOLDER}/no-duplex.out", "-P", driver)
        yield
    finally:
        server.terminate()
        server.wait()
        shutil.rmtree(FOLDER)


def make_default(queue):
    _run("lpadmin", "-d", queue)


def collect(queue):
    """The driver's commands and the PDF of what ``queue`` has printed since the last call, or None."""
    wait_for(lambda: not _run("lpstat", "-o"))
    out = FOLDER / f"{queue}.out"
    if not out.exists():
        return None
    commands, start, rest = out.read_bytes().partition(b"%PDF")
    out.unlink()
    return commands.decode(), start + rest[: rest.rindex(b"%%EOF") + 6]
