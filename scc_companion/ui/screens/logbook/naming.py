"""Renaming a person, merging two spellings of them, and parting those again."""

from collections.abc import Callable
from functools import partial

from scc_companion.game import Player, RuleError, names
from scc_companion.i18n import _
from scc_companion.narration.rules import in_sentence
from scc_companion.people.people import PEOPLE, People
from scc_companion.people.stored import people_in
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import Card, Scroll, column, illustration, order_tabs, row
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import RemarkText, Text, heading, note


class Naming(Card):
    """``follow`` is told the name under which the person is found from then on."""

    def __init__(
        self, shell: Shell, person: str, people: dict[str, Player], follow: Callable[[str], None]
    ) -> None:
        self._shell, self._own, self._follow = shell, people[person].name, follow
        self._others = {key: one for key, one in people.items() if key != person}
        self.name = Field(_("Name"), self._own)
        self.name.returnPressed.connect(self._rename)
        self._refusal = RemarkText()
        lines = column(
            heading(_("Name")),
            note(_("A new name shows in the whole logbook. The saved games stay as they are.")),
            row((self.name, 3), (Button(_("Rename"), self._rename, GOLD), 1)),
            self._refusal,
            gap=10,
        )
        if humans := {key: one.name for key, one in sorted(self._others.items()) if not one.computer}:
            options: dict[str | None, str] = {None: _("Choose a name")}
            options.update(humans.items())
            self.other: Picker[str | None] = Picker(_("The same person as"), options, None, self._ask)
            self._question = column(gap=6)
            lines.add(
                heading(_("The same person as")),
                note(_("Their games then count together. You can part them again here.")),
                self.other,
                self._question,
                note(),
            )
        if spellings := people_in(shell.store).spellings_of(self._own)[1:]:
            lines.add(heading(_("Also written as")))
        for spelling in spellings:
            name = _("Part {name}").format(name=in_sentence(spelling))
            part = Button(_("Part again"), partial(self._part, spelling), name=name)
            lines.add(row((Text(spelling, 22).ignore_text_width(), 3), (part, 1)))
        lines.add(None, row(None, illustration("ship", 150), None), None)
        super().__init__(column(Scroll(lines), margin=22))

    def _rename(self) -> None:
        people = people_in(self._shell.store)
        try:
            new = names.checked(self.name.text())
            if other := self._others.get(people.key(new)):
                refusal = _("{name} is in the logbook already. If it is the same person, merge them below.")
                raise RuleError(refusal.format(name=in_sentence(other.name)))
        except RuleError as error:
            self._refusal.setText(str(error))
            self._shell.announce(str(error))
            return
        self._change(people.renamed(self._own, new), new, _("{other} is now called {name}."), self._own)

    def _ask(self, person: str | None) -> None:
        if person is None:
            self._question.fill()
            return
        own, other = self._own, self._others[person].name
        question, label = _("Which name stays?"), _("Merge as {name}")
        answers = [
            (Button(label.format(name=in_sentence(stays)), partial(self._merge, stays, goes)), 1)
            for stays, goes in ((own, other), (other, own))
        ]
        self._question.fill(Text(question, 22, weight="bold"), row(*answers))
        order_tabs(self)
        self._shell.announce(question)

    def _merge(self, stays: str, goes: str) -> None:
        merged = people_in(self._shell.store).merged(goes, into=stays)
        self._change(merged, stays, _("{other} now counts as {name}."), goes)

    def _part(self, spelling: str) -> None:
        parted = people_in(self._shell.store).parted(spelling)
        self._change(parted, self._own, _("{other} no longer counts as {name}."), spelling)

    def _change(self, people: People, name: str, news: str, other: str) -> None:
        shell, before = self._shell, people_in(self._shell.store)
        self._follow(name)
        _remember(shell, people)
        sentence = news.format(name=in_sentence(name), other=in_sentence(other))
        shell.notify(sentence, (_("Undo"), partial(self._undo, before)))

    def _undo(self, before: People) -> None:
        self._follow(self._own)
        _remember(self._shell, before)


def _remember(shell: Shell, people: People) -> None:
    shell.store.change(PEOPLE, people)
    shell.host.refresh()
    shell.refresh()
