"""Runs each test of ``preloaded.py`` in a process of its own, in which Qt finds pretend webcams."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    if sys.platform != "linux" or not find_spec("onnxruntime"):
        pytest.skip("needs Linux and onnxruntime")
    if not shutil.which("cc"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs a C compiler")
    path = tmp_path_factory.mktemp("webcam") / "fake_webcam.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-O2", "-o", path, HERE / "fake_webcam.c", "-ldl"], check=True)
    return path


@pytest.mark.parametrize(
    "name", re.findall(r"^def test_(\w+)", (HERE / "preloaded.py").read_text("utf-8"), re.M)
)
def test_with_a_webcam(library, tmp_path, name):
    (cameras := tmp_path / "cameras").mkdir()
    test = f"{HERE / 'preloaded.py'}::test_{name}"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "t", test],
        env={**os.environ, "FAKE_WEBCAM": str(cameras), "LD_PRELOAD": str(library)},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
