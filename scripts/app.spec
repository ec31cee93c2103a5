# PyInstaller's recipe, run by build_app.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root = Path(SPECPATH).parent
sys.path.append(str(root))  # Last, so that the installed scc_companion is the one that is bundled.
from scripts.bundle import contents
from scripts.bundle import macos
from scripts.bundle import notices
from scripts.bundle import windows

icon = str(root / "resources" / "art" / "icon.png")
start = Path(workpath) / "start.py"
# The solver's worker is this same program, started with arguments that freeze_support() acts on.
worker_entry = "import multiprocessing\nmultiprocessing.freeze_support()\n"
start.write_text(worker_entry + (root / "scc_companion" / "__main__.py").read_text())

analysis = Analysis(
    [str(start)],
    datas=collect_data_files("scc_companion") + collect_data_files("chardet"),
    # Screens are imported by name when they are first opened, and chardet's modules are compiled.
    hiddenimports=collect_submodules("scc_companion") + collect_submodules("chardet"),
    excludes=contents.UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE_PACKAGES, "py"),
)
if sys.platform.startswith("linux"):
    analysis.exclude_system_libraries(contents.SHIPPED_SYSTEM_LIBRARIES)
files = [entry for entry in analysis.binaries + analysis.datas if contents.wanted(entry[0])]
if problems := notices.problems([*analysis.pure, *files], root / "resources"):
    sys.exit("\n".join(["The bundle cannot be shipped:", *problems]))
code = PYZ(analysis.pure)


def program(name, console):
    shown = None if sys.platform.startswith("linux") else icon
    details = windows.version_details(f"{name}.exe") if sys.platform == "win32" else None
    return EXE(
        code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=shown, version=details
    )


# The command needs a console to print to, and a double click must not open one.
programs = [program("scc-companion", console=True)]
if not sys.platform.startswith("linux"):
    programs.insert(0, program("SCC Companion", console=False))
folder = COLLECT(*programs, files, name="scc-companion")
if sys.platform == "darwin":
    translations = macos.write_translations(Path(workpath))
    BUNDLE(folder, translations, name="SCC Companion.app", icon=icon, bundle_identifier=macos.IDENTIFIER, info_plist=macos.INFO_PLIST)
