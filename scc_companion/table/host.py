"""The host runs the table: actions go in, and every listener gets one complete view."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from scc_companion.game import Game, RuleError
from scc_companion.i18n import _
from scc_companion.people.stored import suggest_avatars, tasks_of
from scc_companion.storage.history import HistoryFile
from scc_companion.storage.settings import ChildTasks, Settings
from scc_companion.storage.store import Store
from scc_companion.table import actions, changes
from scc_companion.table.dispatcher import Dispatcher
from scc_companion.table.games import chosen_game
from scc_companion.table.history import History
from scc_companion.table.input import WAYS, way_for
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer
from scc_companion.table.runtime import Pending, Runtime
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.view import View

# It is given None when the table has been left empty.
Listener = Callable[[View | None], None]


class Host:
    def __init__(self, store: Store, runtime: Runtime) -> None:
        self.store, self.runtime = store, runtime
        # The logbook's name for the game on the table. One that a supervisor leads has none.
        self.name: str | None = None
        # None while the table is empty.
        self.view: View | None = None
        self._dispatcher: Dispatcher | None = None
        self._entry_for_now: str | None = None
        self._listeners: list[Listener] = []
        # For a supervisor. The view is published after each call that it makes.
        self.timer = Pending(runtime, self._run)

    def _settings(self) -> Settings:
        settings = self.store.settings
        return replace(settings, entry=self._entry_for_now) if self._entry_for_now else settings

    @property
    def way(self) -> str:
        """The way of playing at the table, or else the one for the next game."""
        dice = self.game.dice if self.game else self.store.settings.table.dice
        return way_for(dice, self._settings().entry).traits.name

    @property
    def offers(self) -> tuple[Offer, ...]:
        """What ``Choose`` can take."""
        return self._dispatcher.entry.offers if self._dispatcher and self.view and self.view.offers else ()

    def readings(self, round: int, seat: int) -> tuple[Offer, ...]:
        """For a marked turn: the reading that was taken, and then the others."""
        return self._dispatcher.readings(round, seat) if self._dispatcher else ()

    @property
    def game(self) -> Game | None:
        """The game on the table with all that the view keeps secret, for saving it."""
        return self._dispatcher.state.game if self._dispatcher else None

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Call ``listener`` after every change, until the function that is returned is called."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def act(self, action: actions.Action) -> str | None:
        """Do what is asked, save it, and publish the view. Returns the sentence of a refusal."""
        return self._run(partial(self._perform, action))

    def lead(
        self, game: Game, supervisor: Supervisor, tasks: ChildTasks, save: Callable[[Game], None]
    ) -> None:
        """Put a game on the table that stays out of the logbook. ``save`` gets it after every change."""
        state = TableState(History(game, HistoryFile(), save), lambda who: tasks, self._settings)
        self._run(partial(self._put_on_table, None, state, supervisor))

    def supervise(self, supervisor: Supervisor) -> None:
        """Have ``supervisor`` check the moves of the game that is on the table. The dice stay as they are."""
        if self._dispatcher:
            self._dispatcher.supervisor = supervisor

    def resume(self) -> str | None:
        """Take up the game that was left unfinished, if there is one. Returns why it cannot be."""
        try:
            unfinished = (name := self.store.last_game()) and (
                not self.store.latest(name).over or self.store.history(name).resting
            )
        except RuleError as problem:
            return str(problem)
        return self.act(actions.Open(name)) if name and unfinished else None

    def check_disk(self) -> None:
        """Take in what other programs have changed in the data folder."""
        self.store.reload()
        later, news = self.store.look()
        if news:
            self._run(partial(self._follow, later, news))

    def _follow(self, later: Game | None, news: str) -> None:
        if later and (name := self.name) and (before := self._dispatcher):
            state = self._from_logbook(name, later)
            state.history.notes["keys"] = []  # They are being typed at the other table.
            self._put_on_table(name, state, Supervisor()).watch(before)
        if self._dispatcher and self.name:
            self._dispatcher.tell(news)

    def refresh(self) -> None:
        """Publish the view again, as after a change of language or of a child's tasks."""
        self._run(lambda: None)

    def close(self) -> None:
        """Stop every timer."""
        self.timer.cancel()
        if self._dispatcher:
            self._dispatcher.close()

    def _perform(self, action: actions.Action) -> None:
        store, before = self.store, self.game
        if self._dispatcher:
            self._dispatcher.supervisor.check(action)
        if isinstance(action, actions.GameChoice):
            name, game, version, news = chosen_game(action, store, self.name, before)
            state = self._from_logbook(name, game)
            if version:
                state.history.apply(Position(version))
                state.history.notes = {}
            self._put_on_table(name, state, Supervisor()).tell(news)
        elif isinstance(action, actions.PutAway):
            self.close()
            self.name = self._dispatcher = None
            store.put_away()
        elif isinstance(action, actions.Choose) and self.view and self.view.flight:
            self._perform(actions.Cancel())
        elif isinstance(action, actions.Choose):
            for offer in self.offers[action.offer : action.offer + 1]:
                self._perform(offer.action)
        elif isinstance(action, actions.Several):
            for one in action.actions:
                self._perform(one)
        else:
            if isinstance(action, actions.SetWay):
                self._set_way(action)
            if self._dispatcher:
                self._dispatcher.perform(action)
            if isinstance(action, actions.Edit | actions.Undo | actions.Redo) and before and self.game:
                table = changes.reseated(store.settings.table, before, self.game)
                store.remember(replace(store.settings, table=table))

    def _set_way(self, choice: actions.SetWay) -> None:
        if self.view and self.view.asking and choice.remembered:  # The keys that wait belong to this way.
            raise RuleError(_("Which is right?"))
        dice, settings = WAYS[choice.way].traits.dice, self.store.settings
        if self.game and self.game.dice != dice:
            self._perform(actions.Edit(partial(replace, dice=dice)))
        if dice == "real":
            self._entry_for_now = None if choice.remembered else choice.way
            settings = replace(settings, entry=choice.way)
        if choice.remembered:
            self.store.remember(replace(settings, table=replace(settings.table, dice=dice)))

    def _from_logbook(self, name: str, game: Game) -> TableState:
        def save(game: Game) -> None:
            suggest_avatars(self.store, (one.name for one in game.players if not one.computer))
            self.store.save(name, game)

        history = History(game, self.store.history(name), save)
        return TableState(history, partial(tasks_of, self.store), self._settings)

    def _put_on_table(self, name: str | None, state: TableState, supervisor: Supervisor) -> Dispatcher:
        self.close()
        self.name, self._dispatcher = name, Dispatcher(state, supervisor, self.runtime, self._run)
        return self._dispatcher

    def _run(self, change: Callable[[], object]) -> str | None:
        refusal, view = None, None
        if self._dispatcher:
            self._dispatcher.remark = self._dispatcher.remark._replace(cue=Cue.NONE)
        try:
            change()
        except RuleError as error:
            refusal = str(error)
            if self._dispatcher:
                self._dispatcher.refuse(error)
        if dispatcher := self._dispatcher:
            dispatcher.settle()
            view = dispatcher.view()
        if view or self.view:
            self.view = view
            for listener in tuple(self._listeners):
                # A listener may have ended another's listening, or caused a newer view.
                if listener in self._listeners and self.view is view:
                    listener(view)
        return refusal
