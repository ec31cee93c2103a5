"""The settings screen: language, text size, colours, motion, pace, sound and voice."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from scc_companion.i18n import LANGUAGES, _, percent
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.choices import RadioGroup, Switch
from scc_companion.ui.widgets.inputs import labelled
from scc_companion.ui.widgets.layout import Card, Scroll, column, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import heading, note


class SettingsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Settings"))
        settings, system = shell.settings, _("Automatic")
        languages: dict[Any, str] = {None: system} | LANGUAGES
        language = settings.language if settings.language in languages else None
        self.language = Picker(_("Language"), languages, language, partial(self._set, "language"))
        paces = {"slow": _("Slow"), "steady": _("Steady"), "quick": _("Quick")}
        sizes = {size: percent(size / 100) for size in (100, 125, 150)}
        choices: dict[str, tuple[str, dict[Any, str]]] = {
            "text_size": (_("Text size"), {None: system, **sizes}),
            "theme": (_("Colours"), {"system": system, "light": _("Light"), "dark": _("Dark")}),
            "motion": (_("Motion"), {"system": system, "full": _("Lively"), "reduced": _("Reduced")}),
            "pace": (_("The computer’s pace"), paces),
        }
        lines = [
            labelled(label, RadioGroup(label, options, getattr(settings, key), partial(self._set, key)))
            for key, (label, options) in choices.items()
        ]
        sound = _("Sound (M switches it on and off)")
        self.sound = Switch(sound, True, lambda on: self._set("muted", not on))
        self.voice = Switch(_("Read the messages aloud"), settings.voice, self._set_voice)
        self.sound_problem, self.voice_problem = note(), note()
        caveat = note(_("Spanish, German and French are machine-translated."))
        window = column(labelled(_("Language"), self.language), caveat, *lines, gap=14)
        audio = column(self.sound, self.sound_problem, self.voice, self.voice_problem)
        parts = {_("The window"): window, _("Sound and voice"): audio}
        cards = [Card(column(heading(title), part, margin=22)) for title, part in parts.items()]
        self.setLayout(row(None, (Scroll(column(*cards, None, gap=18)), 5), None, margin=24))
        self.refresh()
        QTimer.singleShot(50, self, self._check_audio)

    def copier(self) -> Callable[[], Screen]:
        return partial(SettingsScreen, self.shell)

    def enter(self) -> None:
        # Choosing a language rebuilds this screen, and the arrow keys must go on to the next one.
        self.language.setFocus()

    def refresh(self) -> None:
        self.sound.setChecked(not self.shell.settings.muted)

    def _check_audio(self) -> None:
        """Say why sound or speech is unavailable. Asking is slow, so this runs after the screen is shown."""
        self.sound_problem.show_if_any(self.shell.speaker.sounds.problem())
        self.voice_problem.show_if_any(self.shell.speaker.voice.problem())

    def _set(self, field: str, value: object) -> None:
        self.shell.remember(replace(self.shell.settings, **{field: value}))

    def _set_voice(self, on: bool) -> None:
        self._set("voice", on)
        self.shell.speak(_("Ahoy! I will read the messages to you."))
