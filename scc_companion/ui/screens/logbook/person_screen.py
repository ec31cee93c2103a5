"""One person's page: their figures, trend, awards and rivals, and their name."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from scc_companion.game import Player, RuleError, names
from scc_companion.game.named_rules import NamedRules
from scc_companion.i18n import _, decimal
from scc_companion.logbook.evening_sentences import award_picture, award_title
from scc_companion.logbook.person import Profile, everybody
from scc_companion.narration.rules import in_sentence, rules_label
from scc_companion.people.people import PEOPLE, People
from scc_companion.people.stored import people_in
from scc_companion.ui.screens.logbook.parts import FiguresScreen, placeholder
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.services.summaries import gather
from scc_companion.ui.widgets.avatar_button import AvatarButton
from scc_companion.ui.widgets.buttons import GOLD, Button
from scc_companion.ui.widgets.chart import LineChart, Plot
from scc_companion.ui.widgets.inputs import Field
from scc_companion.ui.widgets.layout import (
    BoxLayout,
    Card,
    Scroll,
    badge,
    column,
    headed_list,
    illustration,
    row,
)
from scc_companion.ui.widgets.picker import Picker
from scc_companion.ui.widgets.text import RemarkText, Text, heading, note

_AVATAR = 170
_TREND_GAMES, _RECENT_GAMES, _RECENT_SUMS, _MOST_RIVALS = 20, 5, 10, 30


class PersonScreen(FiguresScreen):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell)
        self._name, self._naming = name, False
        self.profile: Profile | None = None
        self._body = row(Text(_("Working it out…"), 24, "soft", align="centre"), gap=16, margin=20)
        self.setLayout(self._body)

    def refresh(self) -> None:
        self.profile = None
        person, others = people_in(self.shell.store).key(self._name), self.other_players()
        work = gather(self.shell, lambda games: (Profile(games, person), others | everybody(games)))
        self.job.start(work, lambda found: self._show(*found, person, self._naming))

    def _show(self, found: Profile, people: dict[str, Player], person: str, naming: bool) -> None:
        self.profile, self._naming = found, naming
        if (player := people.get(person)) is None:
            self.shell.back()  # All their games have gone to another spelling.
            return
        name = Text(player.name, 36, weight="bold", align="centre", wrap=True).ignore_text_width()
        figures = Scroll(column(*_figures(found, self.shell.settings.named_rules), gap=8), player.name)
        face = badge(player, _AVATAR) if player.computer else self._avatar_button(player)
        left = column(row(None, face, None), name, (figures, 1), margin=18, gap=8)
        if not player.computer:
            label = _("Back to the figures") if naming else _("Rename or merge")
            left.add(Button(label, partial(self._show, found, people, person, not naming), height=50))
        self.setFocus()
        if naming:
            self.naming = _Naming(self.shell, person, people, self._follow)
            self._body.fill((Card(left), 1), (self.naming, 2))
            self.naming.name.setFocus()
            self.naming.name.selectAll()
        else:
            lists = _list(_("Awards"), _awards(found)), _list(_("Head to head"), _rivals(found, people))
            right = column((_trend(found.means, player), 5), (row(*lists, gap=16), 6), gap=16)
            self._body.fill((Card(left), 1), (right, 2))

    def _avatar_button(self, player: Player) -> AvatarButton:
        store, name = self.shell.store, player.name

        def pick(chosen: str) -> None:
            store.change(PEOPLE, people_in(store).with_avatar(name, chosen))
            button.show_avatar(chosen, name)
            self.update()

        button = AvatarButton(people_in(store).avatar(name), player.token, pick, side=_AVATAR)
        button.show_avatar(people_in(store).avatar(name), name)
        return button

    def _follow(self, name: str) -> None:
        self._name = name


class _Naming(Card):
    """Renames, merges and parts. ``follow`` is told the name under which the person is then found."""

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
            together = note(_("Their games then count together. You can part them again here."))
            lines.add(heading(_("The same person as")), together, self.other, self._question, note())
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
        self._shell.announce(question)

    def _merge(self, stays: str, goes: str) -> None:
        merged = people_in(self._shell.store).merged(goes, into=stays)
        self._change(merged, stays, _("{other} now counts as {name}."), goes)

    def _part(self, spelling: str) -> None:
        parted = people_in(self._shell.store).parted(spelling)
        self._change(parted, self._own, _("{other} no longer counts as {name}."), spelling)

    def _change(self, people: People, name: str, news: str, other: str) -> None:
        undo = partial(self._remember, people_in(self._shell.store), self._own)
        self._remember(people, name)
        self._shell.notify(news.format(name=in_sentence(name), other=in_sentence(other)), (_("Undo"), undo))

    def _remember(self, people: People, name: str) -> None:
        self._follow(name)
        self._shell.store.change(PEOPLE, people)
        self._shell.host.refresh()
        self._shell.refresh()


def _figure(picture: str, label: str, value: str) -> BoxLayout:
    number = Text(value, 26, weight="bold", align="right")
    number.setAccessibleName(f"{label}: {value}")
    return row(illustration(picture, 52), (Text(label, 20, wrap=True).ignore_text_width(), 1), number, gap=10)


def _share(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=decimal(part, 0), whole=decimal(whole, 0))


def _figures(found: Profile, named: NamedRules) -> list[BoxLayout]:
    lines = [_figure("trophy", _("Wins"), _share(found.wins, found.games))]
    if sums := found.sums:
        lines.append(_figure("crew", _("Sums right first time"), _share(sum(sums), len(sums))))
    if len(sums) > _RECENT_SUMS:
        lines.append(_figure("crew", _("The latest sums"), _share(sum(sums[:_RECENT_SUMS]), _RECENT_SUMS)))
    for rules, best in found.best_games.items():
        label = _("Best game: {value}").format(value=rules_label(rules, named))
        lines.append(_figure("captain", label, str(best)))
    if found.means:
        lines.append(_figure("ship", _("Best turn"), str(found.best_turn)))
        lines.append(_figure("treasure", _("Twelves"), decimal(found.twelves, 0)))
    return lines


def _trend(means: list[float], player: Player) -> Card:
    title = _("Mean turn, game by game")
    if len(means) < 2:
        waiting = placeholder(_("The trend shows after two finished games."), 110)
        return Card(column(heading(title), (waiting, 1), margin=16))
    recent = min(_RECENT_GAMES, len(means) // 2)
    change = _("Lately {now}, before that {before}").format(
        now=decimal(fmean(means[:recent])), before=decimal(fmean(means[recent:]))
    )
    shown = means[:_TREND_GAMES][::-1]
    chart = LineChart(title, Plot([player], [(mean,) for mean in shown], range(0, 13, 4), str, {}))
    chart.setAccessibleDescription("; ".join(map(decimal, shown)))
    return Card(column(row(heading(title), None, Text(change, 18, "soft")), (chart, 1), margin=16, gap=0))


def _list(title: str, lines: list[BoxLayout]) -> tuple[Card, int]:
    return headed_list(title, column(*(lines or [row(note(_("Nothing yet.")))]), None, gap=8)), 1


def _awards(found: Profile) -> list[BoxLayout]:
    return [
        _figure(award_picture(kind), award_title(kind), f"× {decimal(count, 0)}")
        for kind, count in found.awards.most_common()
    ]


def _rivals(found: Profile, people: dict[str, Player]) -> list[BoxLayout]:
    lines = []
    for rival, games in sorted(found.rivals.items(), key=lambda one: -one[1].total())[:_MOST_RIVALS]:
        result = _("{ahead} ahead, {level} level, {behind} behind")
        result = result.format(ahead=games[1], level=games[0], behind=games[-1])
        name = Text(people[rival].name, 20, weight="bold").ignore_text_width()
        words = column(name, note(result).ignore_text_width(), gap=0)
        lines.append(row(badge(people[rival], 52), (words, 1), gap=10))
    return lines
