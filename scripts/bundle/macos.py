"""What macOS reads about the app."""

from pathlib import Path

from scc_companion.i18n import LANGUAGES
from scc_companion.version import __version__

# macOS keeps the camera's permission under this name, so it must never change.
IDENTIFIER = "org.scc-companion.app"

# macOS shows this when it asks for the camera, and refuses an app that has none. Machine-translated.
_CAMERA = {
    "en": "The camera reads your dice. The pictures stay on this computer.",
    "de": "Die Kamera liest deine Würfel. Die Bilder bleiben auf diesem Computer.",
    "es": "La cámara lee tus dados. Las imágenes se quedan en este equipo.",
    "fr": "La caméra lit tes dés. Les images restent sur cet ordinateur.",
}

INFO_PLIST = {
    "CFBundleIdentifier": IDENTIFIER,
    "CFBundleShortVersionString": __version__,
    "CFBundleVersion": __version__,
    # Without these, Qt and the system's dialogs take the user's language to be English.
    "CFBundleAllowMixedLocalizations": True,
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": list(LANGUAGES),
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "14.0",
    "NSCameraUsageDescription": _CAMERA["en"],
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
}


def write_translations(folder: Path) -> list[tuple[str, str, str]]:
    """Write Info.plist's sentence in each language, and return PyInstaller's entries for the files."""
    entries = []
    for code in LANGUAGES:
        file = folder / f"{code}.strings"
        file.write_text(f'NSCameraUsageDescription = "{_CAMERA.get(code, _CAMERA["en"])}";\n', "utf-16")
        entries.append((f"{code}.lproj/InfoPlist.strings", str(file), "DATA"))
    return entries
