"""The same engine and a fitting accent at every launch, in whatever order the system lists them."""

import sys
from enum import Enum
from itertools import permutations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, QObject

from scc_companion import i18n
from scc_companion.ui.platform.audio import Sounds, Voice


@pytest.fixture
def chosen(monkeypatch, qapp):
    """The engine and the accent that speak, given each engine's voices with its default first."""

    def choose(engines, language="en", region="en_US", wishes=()):
        class Speech(QObject):
            State = Enum("State", "Ready Error")

            def __init__(self, engine, parent):
                super().__init__(parent)
                self.engine, self.voices = engine, [QLocale(name) for name in engines[engine]]
                self.voice = self.voices[0] if self.voices else None

            @staticmethod
            def availableEngines():
                return list(engines)

            def state(self):
                return self.State.Ready if self.voices else self.State.Error

            def availableLocales(self):
                return self.voices

            def locale(self):
                return self.voice

            def setLocale(self, locale):
                self.voice = locale

        system = SimpleNamespace(uiLanguages=lambda: list(wishes), territory=QLocale(region).territory)
        monkeypatch.setattr(QLocale, "system", lambda: system)
        monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", SimpleNamespace(QTextToSpeech=Speech))
        i18n.set_language(language)
        owner = QObject()
        voice = Voice(owner)
        return None if voice.problem() else (voice.speech.engine, voice.speech.locale().name())

    return choose


@pytest.mark.parametrize("order", list(permutations(["mock", "flite", "speechd"])))
def test_the_engine_does_not_depend_on_the_order_of_the_list(chosen, order):
    assert chosen({engine: ["en_US"] for engine in order}) == ("speechd", "en_US")


@pytest.mark.parametrize("voices", [[], ["en_US"]], ids=["broken", "no German"])
def test_the_next_engine_speaks_when_the_best_cannot(chosen, voices):
    assert chosen({"speechd": voices, "flite": ["de_DE"]}, "de") == ("flite", "de_DE")


def test_windows_older_engine_is_never_started(chosen):
    assert chosen({"winrt": ["en_US"], "sapi": ["de_DE"]}) == ("winrt", "en_US")
    assert chosen({"winrt": ["en_US"], "sapi": ["de_DE"]}, "de") is None


def test_the_mock_engine_is_no_voice(chosen):
    assert chosen({"mock": ["en_US"]}) is None


@pytest.mark.parametrize(
    ("region", "wishes", "voices", "accent"),
    [
        ("en_US", ["en-US", "es-MX"], ["es_AR", "es_ES", "es_MX"], "es_MX"),
        ("en_US", ["en-US", "es-MX"], ["es_US", "es_ES", "es_MX"], "es_MX"),
        ("es_MX", ["en-US", "es"], ["es_AR", "es_ES", "es_MX"], "es_MX"),
        ("en_GB", ["en-GB"], ["es_AR", "es_ES", "es_MX"], "es_ES"),
        ("en_GB", ["en-GB", "es-CL"], ["es_AR", "es_ES", "es_MX"], "es_ES"),
        ("en_GB", ["en-GB"], ["es_AR", "es_MX"], "es_AR"),
    ],
)
def test_the_accent_is_the_users_own_or_else_the_main_one(chosen, region, wishes, voices, accent):
    for order in permutations(voices):
        assert chosen({"darwin": ["en_GB", *order]}, "es", region, wishes) == ("darwin", accent)


def test_the_voice_that_the_user_chose_is_kept(chosen):
    assert chosen({"darwin": ["en_IE", "en_US"]}) == ("darwin", "en_IE")


def test_why_there_is_no_sound_is_said_in_the_language_of_the_moment(monkeypatch, qapp):
    silent = SimpleNamespace(QMediaDevices=SimpleNamespace(audioOutputs=list))
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", silent)
    owner = QObject()
    sounds = Sounds(owner)
    assert "speakers" in sounds.problem()
    i18n.set_language("de")
    assert "Lautsprecher" in sounds.problem()
