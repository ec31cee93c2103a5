"""What the window sounds and says, as far as the settings allow."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QLoggingCategory, QObject

from scc_companion.storage.settings import Settings
from scc_companion.ui.platform.audio import Sounds, Voice


class Speaker:
    def __init__(self, owner: QObject, settings: Callable[[], Settings]) -> None:
        # What is missing is said in the window, not on the terminal. This serves the camera too.
        QLoggingCategory.setFilterRules("qt.multimedia.*=false\nqt.speech.*=false")
        self.sounds, self.voice = Sounds(owner), Voice(owner)
        self._settings = settings

    def play(self, name: str) -> None:
        if not self._settings().muted:
            self.sounds.play(name)

    def rattle(self) -> None:
        """Dice shaken in the hand, until ``clatter`` or ``stop_dice``."""
        if not self._settings().muted:
            self.sounds.rattle()

    def clatter(self, hits: Iterable[tuple[float, float, str]], speed: float = 1) -> None:
        """The ``hits`` of a throw that starts now, and is shown at ``speed`` times its own."""
        if not self._settings().muted:
            self.sounds.clatter((time / speed, strength, kind) for time, strength, kind in hits)

    def stop_dice(self) -> None:
        self.sounds.stop("dice")

    def say(self, sentence: str, always: bool) -> None:
        """With ``always``, even where the voice is switched off. The mute silences that too."""
        if (always or self._settings().voice) and not self._settings().muted:
            self.voice.say(sentence)

    def follow_settings(self) -> None:
        settings = self._settings()
        if settings.muted or not settings.voice:
            self.voice.stop()
        if settings.muted:
            self.sounds.stop()
