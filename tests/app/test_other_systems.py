"""What differs from one computer to the next, and the licences that every build shows."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from scc_companion.ui.screens.about import AboutScreen, licences
from scripts.user import settle

INPUT_METHOD = """
import os
from scc_companion.app.start import start_qt
start_qt()
print(os.environ["QT_IM_MODULE"], os.environ.get("IBUS_USE_PORTAL"))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="fcitx is for Linux")
@pytest.mark.parametrize(
    ("given", "used"), [("fcitx", "ibus 1"), ("fcitx5", "ibus 1"), ("ibus", "ibus None")]
)
def test_fcitx_is_reached_through_ibus(given, used):
    environment = {"QT_QPA_PLATFORM": "offscreen", "QT_IM_MODULE": given, "PATH": os.defpath}
    said = subprocess.check_output([sys.executable, "-c", INPUT_METHOD], env=environment, text=True)
    assert said.strip() == used


def test_the_cameras_card_names_a_python_only_where_the_reader_is_missing(launch, monkeypatch):
    def cards(window):
        return " ".join(
            one.accessibleName() + one.accessibleDescription() for one in window.findChildren(QWidget)
        )

    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert "Use Python 3.13" in cards(launch())
    monkeypatch.setitem(sys.modules, "onnxruntime", os)
    assert "Python" not in cards(launch())


def test_the_longest_licence_makes_no_widgets_and_is_read_to_its_end_by_keys(window):
    window.push(about := AboutScreen(window))
    settle()
    widgets = len(about.findChildren(QWidget))
    about._show(next(part for part in licences() if part.startswith("ONNX")))
    assert len(about.text.toPlainText()) > 300_000 and len(about.findChildren(QWidget)) == widgets
    bar = about.text.verticalScrollBar()
    QTest.keyClick(about.text, Qt.Key.Key_End)
    assert bar.value() > 1000
    about._show(next(part for part in licences() if "calamine" in part))
    assert bar.value() == 0 and "Copyright © WHATWG" in about.text.toPlainText()
