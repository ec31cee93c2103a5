"""Starting Qt and the window, and what happens when something unforeseen goes wrong."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from scc_companion.assets import resource
from scc_companion.i18n import _
from scc_companion.storage.settings import Table
from scc_companion.version import APP_NAME, __version__

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from scc_companion.app.window import Window

_SETTLED_MS = 100


def run(
    data_dir: Path, table: Table | None = None, entry: str | None = None, camera: str | None = None
) -> int:
    # Starting up makes no garbage, and what it builds lasts: the collector need never look at it.
    gc.disable()
    # Before Qt, as PySide6 reads the source of every module that is imported after it.
    import scc_companion.table.host  # noqa: F401

    application = start_qt()

    from PySide6.QtCore import QTimer

    from scc_companion.app.window import Window

    window = Window(data_dir, table, camera)
    if entry:
        window.choose_way(entry)
    sys.excepthook = lambda kind, error, trace: report(window, error, trace)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every move is saved, so Ctrl+C may simply end the program.
    window.show()
    QTimer.singleShot(_SETTLED_MS, window, lambda: _finish_starting(application, window))
    return application.exec()


def _finish_starting(application: "QApplication", window: "Window") -> None:
    from PySide6.QtGui import QIcon

    from scc_companion.app.wakefulness import Wakefulness
    from scc_companion.ui.platform.awake import Display

    application.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
    display = Display()
    Wakefulness(window.host, display)
    application.aboutToQuit.connect(lambda: display.close())
    gc.freeze()
    gc.enable()


def start_qt() -> "QApplication":
    """The application. Where Qt would abort the process, this ends it with a sentence."""
    try:
        from PySide6.QtCore import QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        sys.exit(_no_window(str(error)))
    said: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(_no_window(said[0]), file=sys.stderr, flush=True)
            os._exit(1)

    for variable in ("QT_IM_MODULE", "QT_IM_MODULES"):
        if "fcitx" in (modules := os.environ.get(variable, "")):
            # PySide6 has no plugin for fcitx, which also serves ibus's. The portal needs no ibus-daemon.
            os.environ[variable] = modules.replace("fcitx5", "ibus").replace("fcitx", "ibus")
            os.environ["IBUS_USE_PORTAL"] = "1"
    qInstallMessageHandler(listen)
    application = QApplication(["scc-companion", "-style", "fusion"])
    qInstallMessageHandler(None)
    application.setApplicationName(APP_NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("scc-companion")
    # By default macOS tabs between text fields only.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    return application


def _no_window(detail: str) -> str:
    from scc_companion.ui.platform.system import no_window_line

    return f"scc-companion: {no_window_line(detail)}"


def report(window: "Window", error: BaseException, trace: TracebackType | None) -> None:
    """Write an unexpected exception to the log, and say so kindly."""
    import traceback
    from datetime import datetime

    log = window.store.logbook.data_dir / "errors.log"
    details = "".join(traceback.format_exception(type(error), error, trace))
    text = _("Sorry, something went wrong. Your game is safe, and you can play on.")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            if file.tell() > 1_000_000:  # A fault that repeats must not fill the disk.
                file.truncate(0)
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {APP_NAME} {__version__}\n{details}\n")
        text += " " + _("The details are in {file}.").format(file=log)
    except OSError:
        print(details, file=sys.stderr)
    window.notify(text)
