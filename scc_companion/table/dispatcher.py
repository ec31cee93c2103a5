"""One game from when it comes to the table until it leaves: hands each action to the part that does it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from scc_companion.game import RuleError
from scc_companion.i18n import language
from scc_companion.narration.game import undone_line
from scc_companion.narration.readings import playing_line
from scc_companion.storage.settings import ChildTasks, Settings
from scc_companion.table import actions, changes, missed_turns
from scc_companion.table.computers import Computers
from scc_companion.table.history import History
from scc_companion.table.input import doubts, way_for
from scc_companion.table.input.notes import Notes
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.input.way import Entry, Response, Snapshot, Way, left_out
from scc_companion.table.make_view import make_view
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, RefusalError, Remark
from scc_companion.table.runtime import Pending, Run, Runtime
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.turns import Turns
from scc_companion.table.view import Flight, View
from scc_companion.table.visible import Phase

if TYPE_CHECKING:
    from scc_companion.table.coaching import Coach

TUMBLE_SECONDS = 1.5


class Dispatcher:
    def __init__(
        self,
        history: History,
        tasks: Callable[[str], ChildTasks],
        settings: Callable[[], Settings],
        supervisor: Supervisor,
        runtime: Runtime,
        run: Run,
    ) -> None:
        self._settings, self.supervisor, self._runtime, self._run = settings, supervisor, runtime, run
        kind = way_for(history.position.game.dice, settings().entry)
        self.state, self.remark = TableState(history, tasks, kind.traits), Remark()
        self._pendings: list[Pending] = []
        self._turns = Turns(self.state, supervisor.dice)
        self._computers = Computers(
            self.state, self._turns, self._say, self._pending(), lambda: settings().pace, runtime
        )
        self._landing, self._silence = self._pending(), self._pending()
        self._reminder = Remark()
        self._score_wanted: tuple[int, int] | None = None
        self._coach: Coach | None = None
        self._paused = self._watching = False
        self._language = language()
        self._entry = Entry()
        self._way: Way = kind(Rhythm())
        # Whether a key came after the latest change of any other kind, and so is the first thing to undo.
        self._typed_last = True
        self._notes = Notes.of(history.notes)
        if self._notes.keys:
            self.state.questions.close()
        self._resume(self._notes)
        self.remark = self.remark._replace(cue=Cue.START)

    def _pending(self) -> Pending:
        self._pendings.append(Pending(self._runtime, self._run))
        return self._pendings[-1]

    def close(self) -> None:
        for pending in self._pendings:
            pending.cancel()

    def _say(self, remark: Remark) -> None:
        self.remark = remark

    def watch(self, before: "Dispatcher") -> None:
        """The game is being played somewhere else, so no computer moves until somebody acts here."""
        self._paused, self._watching, self.remark = before._paused, True, Remark()

    def tell(self, news: str) -> None:
        self.remark = self.remark.then(Remark(news=news))

    def refuse(self, error: RuleError) -> None:
        offers, tapped = (error.offers, error.tapped) if isinstance(error, RefusalError) else ((), None)
        self.remark = Remark(Cue.NUDGE if tapped is None else Cue.REFUSE, "", str(error), offers, tapped)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self._entry.offers

    def readings(self, round: int, seat: int) -> tuple[Offer, ...]:
        return doubts.readings(self._notes, self.state.game, round, seat)

    @property
    def _snapshot(self) -> Snapshot:
        return Snapshot(self.state.position, self.state.visible, self._runtime.clock.now())

    def perform(self, action: actions.Action) -> None:
        """Raises ``RuleError``."""
        in_the_air = self.state.tumbling and not self._computers.playing
        self._score_wanted = None
        self._watching &= isinstance(action, actions.Pause)
        self._land()
        match action:
            case actions.Pause(paused):
                self._paused = paused
            case actions.Undo():
                self._undo()
            case actions.Redo():
                self.state.history.redo()
                self.remark = Remark()
            case actions.Change():
                self._change(action)
            case actions.SetWay(reason=reason):
                self.remark = Remark(news=reason or self.remark.news)
            case actions.Revise():
                self._resume(replace(self._way.notes, keys=()))
                self._carry_out(Response((action,)))
                self._resume(self._way.notes)
            case actions.MakeUp():
                self._make_up(action)
            case actions.Reread():
                self._reread(action)
            case actions.Input() if not in_the_air:  # There it only brings the dice to rest.
                self._input(action)

    # The way of playing

    def _input(self, event: actions.Input) -> None:
        response = self._way.take(event, self._snapshot)
        if isinstance(event, actions.Key):
            self._typed_last = True
            self.remark = Remark(
                self.remark.cue, "" if isinstance(event, actions.Backspace) else self.remark.news
            )
        self._carry_out(response)

    def _carry_out(self, response: Response) -> None:
        if response.actions:
            self.remark = Remark()
        for action in response.actions:
            said = self._do(action)
            # Only what the last rewinding has left is news.
            self.remark = Remark() if isinstance(action, actions.Rewind) else self.remark.then(said)
        # News stays while the next dice are typed, but does not pile up.
        if response.remark.news and not response.actions:
            self.remark = self.remark._replace(news="")
        self.remark = self.remark.then(response.remark)

    def _do(self, action: actions.Action) -> Remark:
        history = self.state.history
        match action:
            case actions.Record(move):
                return self._turns.record(move)
            case actions.Rewind(position, forget):
                history.rewind(position, forget)
            case actions.Revise(position, instead):
                with history.one_step():
                    history.apply(position)
                    return [Remark(), *map(self._turns.perform, instead)][-1]
            case actions.Roll() | actions.Go() if self._computers.playing:
                self._computers.hurry()
            case actions.TurnAction() if self._computers.playing:
                raise RuleError(playing_line(self.state.position.player))
            case actions.TurnAction() if not self.state.position.over:
                return self.supervisor.perform(action, self.state, self._turns)
        return Remark()

    def _resume(self, notes: Notes) -> None:
        self._carry_out(self._way.resume(notes, self.state.position))

    def _keep_up(self) -> None:
        """Keys that are not on the table yet survive a change by other means, if their turn is as it was."""
        known, kind = self._way.position, way_for(self.state.game.dice, self._settings().entry)
        if known == self.state.position and type(self._way) is kind:
            return
        notes, said, self.remark = self._way.notes, self.remark, Remark()
        if type(self._way) is not kind:
            notes, parting = self._way.leave(self._snapshot)
            self._way, self.state.way = kind(self._way.rhythm), kind.traits
            self._carry_out(parting)
        if len({(one.spot[0], one.player.token, one.turn) for one in (known, self.state.position)}) > 1:
            self.remark, notes = self.remark.then(left_out(notes)), replace(notes, keys=())
        said, self.remark = said.then(self.remark), Remark()
        self._resume(notes)
        self.remark = said.then(Remark(news=self.remark.news))

    def _reread(self, choice: actions.Reread) -> None:
        before = self.state.position
        notes, game = doubts.reread(self._way.notes, before.game, choice)
        labels = {offer.action: offer.label for offer in self.readings(choice.round, choice.seat)}
        if game != before.game:
            self.state.history.apply(before.with_game(game))
        self.remark = Remark(news=f"{labels[choice]}." if choice in labels else "")
        if game != before.game and self.state.position.turn != before.turn:
            notes = replace(notes, keys=())
        self._resume(notes)

    # Changes by other means

    def _land(self) -> None:
        self._landing.cancel()
        if self.state.tumbling:
            self.state.thrown_from, self.remark = None, self.remark._replace(cue=Cue.LAND, note="")

    @property
    def _flight(self) -> Flight | None:
        if not self.state.tumbling:
            return None
        seconds = self._computers.flight_seconds if self._computers.playing else TUMBLE_SECONDS
        return Flight(self.state.position.turn.rolls[-1].faces, min(seconds, TUMBLE_SECONDS))

    def _change(self, change: actions.Change) -> None:
        before = self.state.position
        game = changes.changed(before.game, change)
        if isinstance(change, actions.LastRound) and before.spot[0] < game.round:
            before = before.passed()
        self.state.history.apply(before.with_game(game))
        self.remark, self._typed_last = Remark(news=changes.news_of(change, before.game, game)), False
        if isinstance(change, actions.Finish):
            self.state.history.apply(Position(game))
            self.remark = self.remark._replace(cue=Cue.PASS)

    def _make_up(self, missed: actions.MakeUp) -> None:
        if made := missed_turns.made_up(self.state.game, missed):
            self.state.history.apply(Position(made[0]))
            self.remark, self._typed_last = Remark(news=made[1]), False
        else:
            self._score_wanted = missed.round, missed.seat

    def _undo(self) -> None:
        history, game, notes = self.state.history, self.state.game, self._way.notes
        self.remark = Remark()
        if self._way.take_back(self._snapshot):
            return
        if notes.keys and (self._entry.asking or self._typed_last or not history.can_undo):
            self._resume(replace(notes, keys=()))
            if self._entry.asking:  # Whole turns may have waited behind the question.
                self.remark = left_out(notes)
        elif history.can_undo:
            history.undo()
            self.tell(undone_line(self.state.game, game))

    def settle(self) -> None:
        """After every change: save it, and set the timers for whatever comes next."""
        if language() != self._language:  # What was said in another language goes.
            self._language, self.remark = language(), Remark()
        if self._runtime.reduced_motion() or self._computers.hurried:
            self._land()
        self._keep_up()
        state = self._snapshot
        while (response := self._way.follow(state)).actions:
            self._carry_out(response)
            self._keep_up()
            state = self._snapshot
        entry, self._notes = self._way.entry(state), self._way.notes
        self._reminder = missed_turns.reminder(state.visible, self.remark, entry)
        self._entry = entry._replace(offers=(self.remark.offers or entry.offers) + self._reminder.offers)
        self.state.history.save(msgspec.to_builtins(self._notes))
        self._silence.cancel()
        if entry.patience is not None:
            self._silence.after(entry.patience, lambda: self._input(actions.Silence()))
        if self.remark.cue is Cue.TUMBLE and (flight := self._flight):
            self._landing.after(flight.seconds, self._land)
        if self._paused or self._watching or entry.asking:
            self._computers.pause()
        else:
            self._computers.follow(offering=bool(self.offers))

    def view(self) -> View:
        visible = self.state.visible
        coached = visible.game.coach and visible.phase is not Phase.OVER
        if coached and not self._coach:
            from scc_companion.table.coaching import Coach

            self._coach = Coach(self._pending())
        coach = self._coach.view(visible) if coached and self._coach else None
        marked = frozenset(doubts.standing(self._notes.doubts, self.state.game))
        remark = self.remark._replace(news=f"{self.remark.news} {self._reminder.news}".strip())
        view = make_view(self.state, remark, self._entry, marked, coach)
        view = replace(view, flight=self._flight, score_wanted=self._score_wanted)
        return self.supervisor.view(view, self.state)
