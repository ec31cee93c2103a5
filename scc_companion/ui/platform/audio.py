"""Sounds and the voice. Each is loaded when first wanted, and is silent where the machine lacks it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from scc_companion.assets import resource
from scc_companion.i18n import _, language

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

SOUNDS = ("roll", "board", "treasure", "sink", "win")
_DRAWN_MS = 60


def _unloadable(error: ImportError) -> str:
    from scc_companion.ui.platform import system

    packages = system.missing(system.SOUND)
    return system.install_line(packages) if packages else str(error)


def _hush_qt() -> None:
    from PySide6.QtCore import QLoggingCategory

    # What is missing is said in the settings, not on the terminal.
    QLoggingCategory.setFilterRules("qt.multimedia.*=false\nqt.speech.*=false")


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}
        self._problem: str | None = None

    def problem(self) -> str:
        """Why nothing can be heard, or an empty string."""
        if self._problem is None:
            self._problem = self._load()
        return self._problem

    def _load(self) -> str:
        _hush_qt()
        try:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            return _unloadable(error)
        if not QMediaDevices.audioOutputs():
            return _("No speakers or headphones were found, so the game is silent.")
        for name in SOUNDS:
            self._effects[name] = QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(str(resource("sounds", f"{name}.wav"))))
        return ""

    def play(self, name: str) -> None:
        if self._problem is None:  # Loading takes a moment, so the move is drawn first.
            QTimer.singleShot(_DRAWN_MS, self, lambda: self._play_now(name))
        else:
            self._play_now(name)

    def _play_now(self, name: str) -> None:
        if not self.problem():
            self._effects[name].play()

    def stop(self) -> None:
        for effect in self._effects.values():
            effect.stop()


class Voice(QObject):
    def __init__(self, parent: QObject, engine: str = "") -> None:
        super().__init__(parent)
        self._engine = engine
        self.speech: QTextToSpeech | None = None
        self._problem: str | None = None
        self._language = self._next = ""

    def problem(self) -> str:
        """Why nothing can be read aloud, or an empty string."""
        if self._language != language():
            self._language = language()
            self._problem = self._load()
        return self._problem or ""

    def _load(self) -> str:
        _hush_qt()
        try:
            from PySide6.QtCore import QLocale
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            return _unloadable(error)
        # Left to itself Qt falls back on its mock engine, which only pretends to speak.
        engines = [name for name in QTextToSpeech.availableEngines() if name != "mock"]
        wanted = QLocale(self._language).language()
        for engine in [self._engine] if self._engine else engines:
            speech = QTextToSpeech(engine, self)
            if speech.state() != QTextToSpeech.State.Error:
                if speech.locale().language() != wanted:  # Listing the voices can take a second.
                    offered = [one for one in speech.availableLocales() if one.language() == wanted]
                    speech.setLocale(offered[0] if offered else speech.locale())
                if speech.locale().language() == wanted:
                    self.speech = speech
                    return ""
            speech.deleteLater()
        self.speech = None
        return _(
            "This computer has no voice for this language. On Linux, install speech-dispatcher and espeak-ng."
        )

    @property
    def speaking(self) -> bool:
        return self.speech is not None and self.speech.state() == self.speech.State.Speaking

    def say(self, sentence: str) -> None:
        self._next = sentence
        # Loading takes a moment, so the move is drawn first.
        QTimer.singleShot(0 if self.speech else _DRAWN_MS, self, self._say_next)

    def _say_next(self) -> None:
        sentence, self._next = self._next, ""
        if sentence and not self.problem() and self.speech:
            self.speech.say(sentence)

    def stop(self) -> None:
        self._next = ""
        if self.speech:
            self.speech.stop()
