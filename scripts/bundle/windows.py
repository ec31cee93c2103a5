"""What Windows reads about the app, and the installer around the built folder. Needs NSIS.

python -m scripts.bundle.windows
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from PIL import Image

from scc_companion.version import APP_NAME, __version__

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 80_000_000


def version_numbers(version: str) -> tuple[int, ...]:
    """Windows wants four numbers, and has no place for the "rc1" of "2.0rc1"."""
    release = re.match(r"\d+(\.\d+)*", version)[0]
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details(file: str) -> object:
    """What a program's Properties and the Task Manager show. Needs PyInstaller."""
    from PyInstaller.utils.win32 import versioninfo as info

    texts = {
        "FileDescription": APP_NAME,
        "FileVersion": __version__,
        "OriginalFilename": file,
        "ProductName": APP_NAME,
        "ProductVersion": __version__,
    }
    numbers, english, unicode = version_numbers(__version__), 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*one) for one in texts.items()]
    )
    language = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def removal(folder: Path) -> list[str]:
    """NSIS commands that remove an installed copy of the folder, and nothing that was put there later."""
    commands = []
    for path in sorted(folder.rglob("*"), reverse=True):  # What a folder holds comes before the folder.
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        commands.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return commands


def makensis() -> str | None:
    """NSIS's own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def make_installer(folder: Path, version: str = __version__) -> Path:
    """Write the installer beside the folder."""
    installer = folder.with_name(f"scc-companion-{version}-setup.exe")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "removal.nsh").write_text("\n".join(removal(folder)), "utf-8")
        with Image.open(ROOT / "resources" / "art" / "icon.png") as icon:
            icon.save(scratch / "icon.ico")
            panel = Image.new("RGB", (328, 628), "white")  # Twice its size on a plain screen.
            small = icon.convert("RGBA").resize((264, 264))
            panel.paste(small, (40, 40), small)
            panel.save(scratch / "panel.bmp")
        values = {
            "NAME": APP_NAME,
            "VERSION": version,
            "NUMBERS": ".".join(map(str, version_numbers(version))),
            "FILES": folder / "*",
            "INSTALLER": installer,
            "REMOVAL": scratch / "removal.nsh",
            "MUI_ICON": scratch / "icon.ico",
            "MUI_UNICON": scratch / "icon.ico",
            "MUI_WELCOMEFINISHPAGE_BITMAP": scratch / "panel.bmp",
        }
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{key}={values[key]}" for key in values)]
        subprocess.run([makensis(), *options, Path(__file__).with_name("installer.nsi")], check=True)
    return installer


def main() -> None:
    if not makensis():
        print("There is no installer, because NSIS (makensis) is not installed.")
        return
    installer = make_installer(ROOT / "dist" / "scc-companion")
    size = installer.stat().st_size
    print(f"Built {installer}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"The limit is {MOST_BYTES / 1e6:.0f} MB. Leave more out in scripts/bundle/contents.py.")


if __name__ == "__main__":
    main()
