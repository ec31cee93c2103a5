"""What goes into the bundle, and the check that stops a build. The paths are those of all three systems."""

import plistlib
import re
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scc_companion.assets import resource
from scc_companion.i18n import LANGUAGES
from scc_companion.version import __version__
from scripts.bundle import contents, macos, notices, windows

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
PARTS = tomllib.loads(resource("licences", "index.toml").read_text("utf-8"))["part"]

USED = [
    ("libpython3.11.so.1.0", "BINARY"),
    ("python311.dll", "BINARY"),
    ("Python.framework/Versions/3.11/Python", "BINARY"),
    ("python3.11/lib-dynload/_ctypes.cpython-311-darwin.so", "EXTENSION"),
    ("_ctypes.pyd", "EXTENSION"),
    ("libffi-8.dll", "BINARY"),
    ("zlib.dll", "BINARY"),
    (r"numpy.libs\libscipy_openblas64_-63c857e7.dll", "BINARY"),
    (r"numpy.libs\msvcp140-a4c2229b.dll", "BINARY"),
    (r"onnxruntime\capi\onnxruntime_pybind11_state.pyd", "EXTENSION"),
    (r"svglib\svglib.py", "DATA"),
    ("VCRUNTIME140_1.dll", "BINARY"),
    ("libxcb-cursor.so.0", "BINARY"),
    ("PySide6/QtMultimedia.abi3.so", "EXTENSION"),
    ("PySide6/Qt/lib/libQt6Quick.so.6", "BINARY"),
    ("PySide6/Qt/lib/QtCore.framework/Resources/Info.plist", "DATA"),
    ("PySide6/Qt/lib/libavcodec.63.dylib", "BINARY"),
    (r"PySide6\avcodec-63.dll", "BINARY"),
    (r"PySide6\Qt6Pdf.dll", "BINARY"),
    (r"PySide6\plugins\platforms\qwindows.dll", "BINARY"),
    ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "BINARY"),
    ("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", "BINARY"),
    ("PySide6/Qt/translations/qtbase_de.qm", "DATA"),
    ("pillow.libs/libjpeg-6dc8d115.so.62.4.0", "BINARY"),
    ("numpy.libs/libgfortran-040039e1-0352e75f.so.5.0.0", "BINARY"),
    ("onnxruntime/capi/libonnxruntime_providers_shared.so", "BINARY"),
    ("scc_companion/resources/models/faces.onnx", "DATA"),
    *((f"babel/locale-data/{name}.dat", "DATA") for name in ("root", "en_001", "en_GB", *LANGUAGES)),
    ("openpyxl.cell", "PYMODULE"),
    ("multiprocessing.spawn", "PYMODULE"),
]


def problems(path, kind, resources=None):
    return notices.problems([(path, "", kind)], resources or resource())


@pytest.mark.parametrize(("path", "kind"), USED)
def test_what_the_app_uses_is_shipped_with_a_notice(path, kind):
    assert contents.wanted(path)
    assert problems(path, kind) == []


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/lib/QtVirtualKeyboardQml.framework/Resources/Info.plist",
        "QtVirtualKeyboard",
        r"PySide6\Qt6Quick.dll",
        "PySide6/Qt/lib/QtQmlModels.framework/Versions/A/QtQmlModels",
        r"PySide6\plugins\platforminputcontexts\qtvirtualkeyboardplugin.dll",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/plugins/texttospeech/libqtexttospeech_mock.so",
        r"PySide6\translations\qtbase_ja.qm",
        "babel/locale-data/fil.dat",
        "icudt78.dll",
        "icuuc.dll",
        "mscms.dll",
        "api-ms-win-crt-heap-l1-1-0.dll",
        "libscipy_openblas64_-63c857e7.dll",
        r"onnxruntime\capi\onnxruntime.dll",
    ],
)
def test_what_the_app_does_not_use_is_left_out(path):
    assert not contents.wanted(path)


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("libgnutls.so.30", "BINARY"),
        ("pillow.libs/libnew-0a1b2c3d.so.1", "BINARY"),
        (r"PySide6\Qt6Bluetooth.dll", "BINARY"),
        ("PySide6/QtSql.abi3.so", "EXTENSION"),
        ("yaml.loader", "PYMODULE"),
        ("certifi/cacert.pem", "DATA"),
    ],
)
def test_a_library_without_a_notice_stops_the_build(path, kind):
    [problem] = problems(path, kind)
    assert "has no notice" in problem and path in problem


def notice(folder, licence, written=True):
    (folder / "licences").mkdir()
    part = f'[[part]]\nname = "All"\nlicence = "{licence}"\nfiles = ["all.txt"]\ncovers = ["*"]\n'
    (folder / "licences" / "index.toml").write_text(part)
    if written:
        (folder / "all.txt").write_text("Terms")
    return folder


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("libreadline.so.8", "BINARY"),
        ("python3.11/lib-dynload/readline.cpython-311-x86_64-linux-gnu.so", "EXTENSION"),
        (r"PySide6\Qt6VirtualKeyboard.dll", "BINARY"),
        ("PySide6/Qt/lib/QtCharts.framework/Versions/A/QtCharts", "BINARY"),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", "BINARY"),
    ],
)
def test_a_known_gpl_library_stops_the_build_whatever_its_notice_says(tmp_path, path, kind):
    [problem] = problems(path, kind, notice(tmp_path, "LGPL 3"))
    assert "GPL-only" in problem


@pytest.mark.parametrize(
    ("licence", "stops"),
    [
        ("GPL 3", True),
        ("GPL-2.0 or later", True),
        ("GPL 2 or GPL 3", True),
        ("MIT, AGPL 3", True),
        ("LGPL 2.1 or later", False),
        ("GPL 2 or MIT", False),
        ("GPL 2 with exception", False),
    ],
)
def test_a_notice_that_offers_only_the_gpl_stops_the_build(tmp_path, licence, stops):
    assert bool(problems("libnew.so.1", "BINARY", notice(tmp_path, licence))) == stops


def test_a_notice_needs_its_text(tmp_path):
    [problem] = problems("libnew.so.1", "BINARY", notice(tmp_path, "MIT", written=False))
    assert "has no notice" in problem


def test_the_index_and_the_folder_of_licences_agree():
    listed = {resource(file) for part in PARTS for file in part["files"]}
    assert listed == {*resource("licences").glob("*.txt"), *resource("fonts").glob("*.txt")}
    assert all(file.read_text("utf-8").strip() for file in listed)


def test_every_dependency_has_a_notice():
    def plain(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    wanted = {plain(Requirement(line).name) for line in PROJECT["dependencies"]}
    installed = metadata.packages_distributions().items()
    packages = [name for name, owners in installed if wanted.intersection(map(plain, owners))]
    assert {"openpyxl", "PIL", "PySide6"} <= set(packages)
    entries = [(name, "", "PYMODULE") for name in packages if name.isidentifier()]
    assert notices.problems(entries, resource()) == []


def test_macos_is_told_the_version_the_languages_and_why_the_camera_is_wanted(tmp_path):
    told = plistlib.loads(plistlib.dumps(macos.INFO_PLIST))
    assert told["CFBundleShortVersionString"] == told["CFBundleVersion"] == __version__
    assert told["CFBundleIdentifier"] == "org.scc-companion.app"  # It holds the camera permission.
    assert told["NSHighResolutionCapable"] and told["CFBundleAllowMixedLocalizations"]
    texts = {path: Path(source).read_text("utf-16") for path, source, _ in macos.write_translations(tmp_path)}
    assert list(texts) == [f"{code}.lproj/InfoPlist.strings" for code in told["CFBundleLocalizations"]]
    assert len(set(texts.values())) == len(LANGUAGES)
    english = f'NSCameraUsageDescription = "{told["NSCameraUsageDescription"]}";\n'
    assert texts["en.lproj/InfoPlist.strings"] == english


@pytest.mark.parametrize(("version", "numbers"), [("2.0.1", (2, 0, 1, 0)), ("2.1rc3", (2, 1, 0, 0))])
def test_windows_is_told_the_version_as_four_numbers(version, numbers):
    assert windows.version_numbers(version) == numbers


def test_the_uninstaller_names_each_file_and_removes_only_empty_folders(tmp_path):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    (tmp_path / "in" / "deep" / "$0.txt").touch()
    assert windows.removal(tmp_path) == [
        r'Delete "$INSTDIR\in\deep\$$0.txt"',
        r'RMDir "$INSTDIR\in\deep"',
        r'RMDir "$INSTDIR\in"',
    ]


def test_the_installer_has_every_sentence_in_every_language():
    script = Path(windows.__file__).with_name("installer.nsi").read_text("utf-8")
    sentences = re.findall(r'LangString (\w+) 0 "(.+)"', script)
    used = set(re.findall(r"\$\((\w+)\)", script))
    assert sorted(name for name, _text in set(sentences)) == sorted([*used] * len(LANGUAGES))
