"""Loading Qt Multimedia, which a Linux system may lack the libraries for."""

from PySide6.QtCore import QLoggingCategory


def hush_multimedia() -> None:
    """Call before importing it. What is missing is said in the window, not on the terminal."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false\nqt.speech.*=false")


def why_unloadable(error: ImportError) -> str:
    from scc_companion.ui.platform import system

    packages = system.missing(system.SOUND)
    return system.install_line(packages) if packages else str(error)
