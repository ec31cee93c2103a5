"""Sounds and the voice. Each is loaded when first wanted, and is silent where the machine lacks it."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

from scc_companion.assets import resource
from scc_companion.i18n import _, language
from scc_companion.ui.platform.multimedia import hush_multimedia, why_unloadable

if TYPE_CHECKING:
    from PySide6.QtCore import QLocale
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

# Each sound, and how many of it can be heard at once.
SOUNDS = {
    "rattle": 1,
    "felt": 3,
    "wall": 2,
    "die": 2,
    "board": 1,
    "treasure": 1,
    "sink": 1,
    "win": 1,
}
_DRAWN_MS = 60
_LATE_MS = 100  # After a stall, the knocks that were missed are left out, not played all at once.
# Best first, since Qt lists them in another order at every launch. Its mock engine only pretends to speak.
_ENGINES = ("winrt", "sapi", "darwin", "speechd", "flite")


def _best_accent(offered: "list[QLocale]", code: str) -> "QLocale | None":
    """Among the voices of a language: the user's own accent, or else the language's main one."""
    from PySide6.QtCore import QLocale

    system, main = QLocale.system(), QLocale(code)
    # Qt reads a bare "es" as Spain's, which says nothing of where the user lives.
    own = [QLocale(name) for name in system.uiLanguages() if name.startswith(f"{code}-")]
    territories = [one.territory() for one in (*own, system, main)]
    voices = sorted((one for one in offered if one.language() == main.language()), key=QLocale.name)
    liked = [one for territory in territories for one in voices if one.territory() == territory]
    return next(iter(liked or voices), None)


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, deque[QSoundEffect]] = {}
        self._hits: deque[tuple[float, float, str]] = deque()
        self._thrown = QElapsedTimer()
        self._next_hit = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_hit.timeout.connect(self._play_hits)
        self._problem: str | None = None
        self._language = ""

    def problem(self) -> str:
        """Why nothing can be heard, or an empty string."""
        if self._problem is None or (self._problem and self._language != language()):
            self._problem, self._language = self._load(), language()
        return self._problem

    def _load(self) -> str:
        hush_multimedia()
        try:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            return why_unloadable(error)
        if not QMediaDevices.audioOutputs():
            return _("No speakers or headphones were found, so the game is silent.")
        for name, copies in SOUNDS.items():
            self._effects[name] = deque(QSoundEffect(self) for _copy in range(copies))
            for effect in self._effects[name]:
                effect.setSource(QUrl.fromLocalFile(str(resource("sounds", f"{name}.wav"))))
        self._effects["rattle"][0].setLoopCount(QSoundEffect.Loop.Infinite.value)
        return ""

    def play(self, name: str) -> None:
        if self._problem is None:  # Loading takes a moment, so the move is drawn first.
            QTimer.singleShot(_DRAWN_MS, self, lambda: self._play_now(name))
        else:
            self._play_now(name)

    def _play_now(self, name: str, volume: float = 1) -> None:
        if not self.problem():
            copies = self._effects[name]
            copies.rotate()
            copies[0].setVolume(volume)
            copies[0].play()

    def rattle(self) -> None:
        self.stop_dice()
        self._play_now("rattle")

    def clatter(self, hits: Iterable[tuple[float, float, str]]) -> None:
        """Play sounds given in order as (seconds from now, volume, name)."""
        self.stop_dice()
        self._hits.extend(hits)
        self._thrown.start()
        self._next_hit.start(0)

    def _play_hits(self) -> None:
        while self._hits:
            time, volume, name = self._hits[0]
            wait = round(1000 * time) - self._thrown.elapsed()
            if wait > 0:
                self._next_hit.start(wait)
                return
            self._hits.popleft()
            if wait > -_LATE_MS:
                self._play_now(name, volume)

    def stop_dice(self) -> None:
        self._hits.clear()
        for effect in self._effects.get("rattle", ()):
            effect.stop()

    def stop(self) -> None:
        self.stop_dice()
        for copies in self._effects.values():
            for effect in copies:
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
        hush_multimedia()
        try:
            from PySide6.QtCore import QLocale
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            return why_unloadable(error)
        engines = [name for name in _ENGINES if name in QTextToSpeech.availableEngines()]
        wanted = QLocale(self._language).language()
        for engine in [self._engine] if self._engine else engines:
            speech = QTextToSpeech(engine, self)
            if speech.state() != QTextToSpeech.State.Error:
                # An engine starts with the voice that the user chose, and listing the rest can take a second.
                if speech.locale().language() != wanted:
                    speech.setLocale(
                        _best_accent(speech.availableLocales(), self._language) or speech.locale()
                    )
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
