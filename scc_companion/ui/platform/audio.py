"""Sounds and the voice. Each is loaded when first wanted, and is silent where the machine lacks it."""

import wave
from array import array
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLocale, QObject, QTimer

from scc_companion.assets import resource
from scc_companion.i18n import _, language
from scc_companion.ui.platform.system import why_unloadable

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioSink
    from PySide6.QtTextToSpeech import QTextToSpeech

_RATE = 22050  # of every sound, in samples a second
_RATTLES = 60  # Half a minute of shaking.
_DRAWN_MS, _LATENCY_MS = 60, 1000
# Best first, since Qt lists them in another order at every launch. Its mock engine only pretends to speak.
# Windows’ older engine, sapi, is left out: where it fails to start, Qt crashes on deleting it.
_ENGINES = ("winrt", "darwin", "speechd", "flite")


def _best_accent(offered: list[QLocale], code: str) -> QLocale | None:
    """Among the voices of a language: the user's own accent, or else the language's main one."""
    system, main = QLocale.system(), QLocale(code)
    # Qt reads a bare "es" as Spain's, which says nothing of where the user lives.
    own = [QLocale(name) for name in system.uiLanguages() if name.startswith(f"{code}-")]
    territories = [one.territory() for one in (*own, system, main)]
    voices = sorted((one for one in offered if one.language() == main.language()), key=QLocale.name)
    liked = [one for territory in territories for one in voices if one.territory() == territory]
    return next(iter(liked or voices), None)


@cache
def _samples(name: str) -> "array[int]":
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def mixed(hits: Iterable[tuple[float, float, str]]) -> "array[int]":
    """One track of sounds given as (start in seconds, volume, name)."""
    track: list[float] = []
    for time, volume, name in hits:
        start, sound = round(time * _RATE), _samples(name)
        end = start + len(sound)
        track += [0] * (end - len(track))
        track[start:end] = [old + volume * new for old, new in zip(track[start:end], sound, strict=True)]
    gain = 32767 / max(32767, max(map(abs, track), default=0))
    return array("h", [int(gain * sample) for sample in track])


class _Device(QObject):
    """Loads when it is first wanted, and again in another language."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language = self._problem = ""

    def problem(self) -> str:
        """Why nothing can be heard, or an empty string."""
        if self._language != language():
            self._language = language()
            try:
                self._problem = self._load()
            except ImportError as error:
                self._problem = why_unloadable(error)
        return self._problem

    def _load(self) -> str:
        raise NotImplementedError

    def _soon(self, call: Callable[[], None]) -> None:
        """Loading takes a moment, so the move is drawn first."""
        QTimer.singleShot(0 if self._language else _DRAWN_MS, self, call)


class Sounds(_Device):
    """Not by ``QSoundEffect``, which now and then hangs the event loop on Linux as a sound ends."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # What plays on each channel. The dice share one, and every other sound has its own.
        self._playing: dict[str, QAudioSink] = {}

    def _load(self) -> str:
        from PySide6.QtMultimedia import QMediaDevices

        silent = _("No speakers or headphones were found, so the game is silent.")
        return "" if QMediaDevices.audioOutputs() else silent

    def play(self, name: str) -> None:
        self._soon(lambda: self._start(name, _samples(name)))

    def rattle(self) -> None:
        self._start("dice", _samples("rattle") * _RATTLES)

    def clatter(self, hits: Iterable[tuple[float, float, str]]) -> None:
        if not self.problem():
            self._start("dice", mixed(hits))

    def _start(self, channel: str, samples: "array[int]") -> None:
        if self.problem():
            return
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink

        self.stop(channel)
        form = QAudioFormat()
        form.setSampleRate(_RATE)
        form.setChannelConfig(QAudioFormat.ChannelConfig.ChannelConfigMono)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        sink = self._playing[channel] = QAudioSink(form, self)
        source = QBuffer(sink)
        source.setData(samples.tobytes())
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        sink.start(source)
        # An open stream would keep the processor busy at rest.
        QTimer.singleShot(1000 * len(samples) // _RATE + _LATENCY_MS, sink, sink.stop)

    def stop(self, channel: str | None = None) -> None:
        """Silence one channel, or all."""
        for name in [channel] if channel else list(self._playing):
            if sink := self._playing.pop(name, None):
                sink.reset()
                sink.deleteLater()


class Voice(_Device):
    def __init__(self, parent: QObject, engines: tuple[str, ...] = _ENGINES) -> None:
        super().__init__(parent)
        self._engines, self._next = engines, ""
        self.speech: QTextToSpeech | None = None

    def _load(self) -> str:
        from PySide6.QtTextToSpeech import QTextToSpeech

        wanted = QLocale(self._language).language()
        for engine in [name for name in self._engines if name in QTextToSpeech.availableEngines()]:
            speech = QTextToSpeech(engine, self)
            if speech.state() != QTextToSpeech.State.Error:
                # An engine starts with the voice that the user chose, and listing the rest can take a second.
                if speech.locale().language() != wanted:
                    accent = _best_accent(speech.availableLocales(), self._language)
                    speech.setLocale(accent or speech.locale())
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
        self._soon(self._say_next)

    def _say_next(self) -> None:
        sentence, self._next = self._next, ""
        if sentence and not self.problem() and self.speech:
            self.speech.say(sentence)

    def stop(self) -> None:
        self._next = ""
        if self.speech:
            self.speech.stop()
