"""Telling the players when the disk refuses, and not closing the window on a game that is unsaved."""

from PySide6.QtCore import QObject, QTimer

from scc_companion.i18n import _
from scc_companion.ui.shell.file_commands import save_game
from scc_companion.ui.shell.screen import Shell

_RETRY_MS = 2000


class SavingWatch(QObject):
    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self._shell = shell
        self._warned_of_loss = False
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(shell.store.flush)
        shell.store.on_trouble = self.show
        shell.close_guards.append(self._may_close)

    def show(self) -> None:
        shell = self._shell
        if shell.store.trouble is None:
            self._retry.stop()
            if self._warned_of_loss:
                shell.notify(_("The game is saved now."))
            self._warned_of_loss = False
            shell.warning.hide()
            return
        text = _("Saving is not possible just now ({reason}). Play on: it will start again by itself.")
        shell.warning.tell(text.format(reason=shell.store.trouble))
        shell.announce(shell.warning.text.text())
        self._retry.start()

    def stop(self) -> None:
        self._retry.stop()

    def _may_close(self) -> bool:
        shell = self._shell
        shell.store.flush()
        if not shell.store.unsaved or self._warned_of_loss:
            return True
        self._warned_of_loss = True
        game = [*shell.store.unsaved.values()][-1]
        text = _("The game is not saved yet. Save it somewhere else, or close again to leave without it.")
        shell.notify(text, (_("Save as a file…"), lambda: save_game(shell, game)))
        return False
