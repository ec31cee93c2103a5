"""Telling of a disk that refuses and of files changed from outside, and rescuing unsaved games."""

import os
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from scc_companion.game import Game
from scc_companion.i18n import _, ngettext
from scc_companion.storage.files import cannot_write, numbered, write_atomically
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.notice import Notice

# A file watcher would be told nothing on some network drives, nor of a folder that is yet to be made.
_POLL_MS = 1500


class SavingWatch(QObject):
    def __init__(self, parent: QObject, shell: Shell, warning: Callable[[], Notice]) -> None:
        super().__init__(parent)
        self._shell, self._warning = shell, warning
        # The unsaved games as they were at the last warning.
        self._warned_of: dict[str, Game] = {}
        self._warned_of_documents: dict[str, object] = {}
        self._damage: list[str] = []
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look_at_disk)
        self._poll.start()
        shell.store.on_trouble = self.show
        shell.close_guards.append(self._may_close)

    def _look_at_disk(self) -> None:
        if self._shell.store.trouble:
            self._shell.store.flush()
        self._shell.host.check_disk()
        if lines := self.new_damage():
            self._shell.notify(" ".join(lines))

    def new_damage(self) -> list[str]:
        """The sentences about damaged files that have not been asked for yet."""
        told, self._damage = self._damage, self._shell.store.damage_lines()
        return [line for line in self._damage if line not in told]

    def show(self) -> None:
        shell = self._shell
        if shell.store.trouble is None:
            if self._warned_of:
                shell.notify(_("The game is saved now."))
            self._warned_of = {}
            self._warning().hide()
            return
        text = _("Saving is not possible just now ({reason}). Play on: it will start again by itself.")
        self._warning().tell(text.format(reason=shell.store.trouble))
        shell.announce(self._warning().text.text())

    def stop(self) -> None:
        self._poll.stop()
        self._shell.store.close()

    def _may_close(self) -> bool:
        shell = self._shell
        shell.store.flush()
        unsaved = shell.store.unsaved
        warned, documents = self._warned_of_documents, shell.store.unsaved_documents
        self._warned_of_documents = documents
        if unsaved.items() <= self._warned_of.items():
            if documents.items() <= warned.items():
                return True
            line = _("Changes to {files} are not saved yet ({reason}). Close again to leave without them.")
            shell.notify(line.format(files=", ".join(documents), reason=shell.store.trouble))
            return False
        self._warned_of = unsaved
        text = ngettext(
            "{count} game is not saved yet. Save it somewhere else, or close again to leave without it.",
            "{count} games are not saved yet. Save them somewhere else, or close again to leave "
            "without them.",
            len(unsaved),
        )
        label = _("Save as a file…") if len(unsaved) == 1 else _("Save as files…")
        shell.notify(text.format(count=len(unsaved)), (label, self._rescue))
        return False

    def _rescue(self) -> None:
        """The first game goes where the user says, and the others beside it, numbered."""
        from scc_companion.ui.services.file_commands import ask_where

        shell, unsaved = self._shell, self._shell.store.unsaved
        self._warned_of = {}  # Unless all goes well, closing warns again.
        if (first := ask_where(shell, "ship-captain-crew.json", _("Saved game"))) is None:
            return
        paths = (path for path in numbered(first) if path == first or not os.path.lexists(path))
        for game, path in zip(unsaved.values(), paths, strict=False):
            try:
                write_atomically(path, game.to_json())
            except OSError as error:
                shell.notify(cannot_write(path, error))
                return
        self._warned_of = unsaved
        all_saved = _("All {count} games are saved in {folder}.")
        all_saved = all_saved.format(count=len(unsaved), folder=first.parent)
        shell.notify(all_saved if len(unsaved) > 1 else _("Saved as {file}.").format(file=first))
