import os
import random
import sys
from pathlib import Path

# Before Qt is imported: the tests need no display, and must not depend on the user's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # Offscreen, Qt looks for fonts in a folder of its own, which PySide6 lacks.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["SYSTEMROOT"], "Fonts"))
# With CI set, a test fails rather than skips if a service is missing. Only Linux has those services.
if not sys.platform.startswith("linux"):
    os.environ.pop("CI", None)

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtGui import QFont

from scc_companion import i18n

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    yield
    i18n.set_language("en")


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """Each test gets the same dice and draws at every run, and others for another value of TEST_SEED."""
    seed = f"{request.node.nodeid}/{os.environ.get('TEST_SEED', '')}"
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)
    random.seed(seed)


@pytest.fixture(scope="session", autouse=True)
def one_application(qapp):
    """Lettering a name would otherwise start an application that cannot hold widgets."""
    if sys.platform == "darwin":  # Offscreen, Qt asks for "Sans Serif", which macOS lacks.
        qapp.setFont(QFont("Helvetica", qapp.font().pointSize()))


@pytest.fixture(autouse=True)
def shown_files(monkeypatch, tmp_path_factory):
    """Lists the files that are opened in other programs. Nothing is saved in the real documents folder."""
    shown = []
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda url: shown.append(url.toLocalFile()))
    monkeypatch.setattr(
        "scc_companion.ui.services.file_commands._last_folder", tmp_path_factory.getbasetemp()
    )
    return shown


@pytest.fixture
def no_printer(monkeypatch, tmp_path, shown_files):
    """The system has no printer, and its documents are in ``tmp_path``. Lists the files that are opened."""
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrinterInfo.availablePrinterNames", list)
    monkeypatch.setattr("scc_companion.ui.services.file_commands._last_folder", tmp_path)
    return shown_files
