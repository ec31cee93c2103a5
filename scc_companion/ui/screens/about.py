"""About: the version, and the licences of what the app is built with."""

import tomllib

from scc_companion.assets import resource
from scc_companion.i18n import _
from scc_companion.ui.services.screen import Screen, Shell
from scc_companion.ui.widgets.layout import Card, column, illustration, row
from scc_companion.ui.widgets.lines_field import LinesField
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import Text, heading, note
from scc_companion.version import APP_NAME, __version__


def licences() -> dict[str, list[str]]:
    """For each part and its licence, the files under ``resources/`` that hold the text."""
    index = tomllib.loads(resource("licences", "index.toml").read_text(encoding="utf-8"))
    return {f"{part['name']} · {part['licence']}": part["files"] for part in index["part"]}


class AboutScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("About"))
        self._files = licences()
        first = next(iter(self._files))
        self.parts = Picker(_("Licences"), {name: name for name in self._files}, first, self._show)
        # It lays out only the lines in view, and one licence has 300,000 characters.
        self.text = LinesField(_("Licence text"))
        self.text.setReadOnly(True)
        words = column(
            Text(APP_NAME, 44, weight="title"),
            Text(_("Version {version}").format(version=__version__), 20, weight="bold"),
            note(_("A companion for the dice game Ship, Captain, Crew. It works offline.")),
            gap=2,
        )
        card = Card(column(row(heading(_("Built with")), (self.parts, 1), gap=20), (self.text, 1), margin=18))
        top = row(illustration("icon", 124), (words, 1), gap=24)
        self.setLayout(row(None, (column(top, (card, 1), gap=18), 8), None, margin=24))
        self._show(first)

    def _show(self, part: str) -> None:
        text = "\n\n".join(resource(file).read_text(encoding="utf-8") for file in self._files[part])
        paragraphs = filter(None, (" ".join(paragraph.split()) for paragraph in text.split("\n\n")))
        self.text.setPlainText("\n\n".join(paragraphs))
