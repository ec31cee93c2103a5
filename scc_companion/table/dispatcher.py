"""One game from when it comes to the table until it leaves: hands each action to the part that does it."""

import msgspec
from msgspec.structs import replace

from scc_companion.game import RuleError, seating
from scc_companion.i18n import language
from scc_companion.narration.game import turn_title, undone_line
from scc_companion.narration.needs import needs_line
from scc_companion.narration.readings import playing_line
from scc_companion.table import actions, changes, missed_turns
from scc_companion.table.coaching import Coach
from scc_companion.table.computers import FLIGHT, Computers
from scc_companion.table.describe import describe
from scc_companion.table.input import doubts, way_for
from scc_companion.table.input.exchange import Entry, Response, Snapshot, left_out
from scc_companion.table.input.notes import Notes
from scc_companion.table.input.rhythm import Rhythm
from scc_companion.table.position import Position
from scc_companion.table.remark import Cue, Offer, RefusalError, Remark
from scc_companion.table.runtime import Pending, Run, Runtime
from scc_companion.table.state import TableState
from scc_companion.table.supervisor import Supervisor
from scc_companion.table.turns import Turns
from scc_companion.table.view import Flight, View
from scc_companion.table.visible import Phase, VisibleState

TUMBLE_SECONDS = 1.5


class Dispatcher:
    def __init__(self, state: TableState, supervisor: Supervisor, runtime: Runtime, run: Run) -> None:
        self.state, self.supervisor, self._runtime = state, supervisor, runtime
        self._timers = [Pending(runtime, run) for _timer in range(4)]
        self._landing, self._silence, playing, advising = self._timers
        self._turns, self._coach = Turns(state, supervisor.dice), Coach(advising)
        self._computers = Computers(state, self._turns, self._say, playing)
        self.remark, self._reminder, self.entry = Remark(), Remark(), Entry()
        self._score_wanted: tuple[int, int] | None = None
        self._paused = self._watching = False
        self._language = language()
        self._way = way_for(state.game.dice, state.settings().entry)(Rhythm())
        state.way = self._way.traits
        # Whether a key came after the latest change of any other kind, and so is the first thing to undo.
        self._typed_last = True
        self._notes = Notes.of(state.history.notes)
        if self._notes.keys:
            state.questions.close()
        self._resume(self._notes)
        self.remark = self.remark._replace(cue=Cue.START)

    def close(self) -> None:
        for timer in self._timers:
            timer.cancel()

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
            case actions.Revise(position):
                self.state.history.apply(position)
                self._resume(replace(self._way.notes, keys=()))
                self.remark = Remark()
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
            news = "" if isinstance(event, actions.Backspace) else self.remark.news
            self.remark = Remark(self.remark.cue, news)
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
        match action:
            case actions.Record(move):
                return self._turns.record(move)
            case actions.Rewind(position, forget):
                self.state.history.rewind(position, forget)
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
        known, kind = self._way.position, way_for(self.state.game.dice, self.state.settings().entry)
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
        seconds = self._computers.seconds(FLIGHT) if self._computers.playing else TUMBLE_SECONDS
        return Flight(self.state.position.turn.rolls[-1].faces, min(seconds, TUMBLE_SECONDS))

    def _change(self, change: actions.Change) -> None:
        before = self.state.position
        game, news = changes.changed(before.game, change)
        if isinstance(change, actions.LastRound) and before.spot[0] < game.round:
            before = before.passed
        self.state.history.apply(before.with_game(game))
        self.remark, self._typed_last = Remark(news=news), False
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
        if notes.keys and (self.entry.asking or self._typed_last or not history.can_undo):
            self._resume(replace(notes, keys=()))
            if self.entry.asking:  # Whole turns may have waited behind the question.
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
        self.entry = entry._replace(offers=(self.remark.offers or entry.offers) + self._reminder.offers)
        self.state.history.save(msgspec.to_builtins(self._notes))
        self._silence.cancel()
        if entry.patience is not None:
            self._silence.after(entry.patience, lambda: self._input(actions.Silence()))
        if self.remark.cue is Cue.TUMBLE and (flight := self._flight):
            self._landing.after(flight.seconds, self._land)
        if self._paused or self._watching or entry.asking:
            self._computers.pause()
        else:
            self._computers.follow(offering=bool(self.entry.offers))

    def view(self) -> View:
        state, entry, remark = self.state, self.entry, self.remark
        visible = replace(state.visible, typed=entry.typed, selected=entry.selected, in_doubt=entry.in_doubt)
        game, title, over = state.shown.game, turn_title(visible.player), visible.phase is Phase.OVER
        news = f"{remark.news} {self._reminder.news}".strip()
        line = entry.prompt or describe(visible, state.questions.helped)
        message = (not (entry.asking or entry.in_doubt) and remark.note) or f"{news} {line}".strip()
        new_turn = remark.cue is Cue.PASS and not over and visible.shows_dice
        view = View(
            visible=visible,
            cue=remark.cue,
            title=title,
            need=_need(visible),
            message=message,
            spoken=f"{news} {title}. {line}" if new_turn else message,
            news=news,
            offers=tuple(offer.label for offer in entry.offers),
            asking=entry.asking,
            marked=frozenset(doubts.standing(self._notes.doubts, state.game)),
            tapped=remark.tapped,
            can_cancel=entry.can_cancel or state.tumbling,
            can_undo=bool(entry.typed) or entry.asking or state.history.can_undo,
            can_redo=state.history.can_redo,
            can_skip=visible.phase is Phase.THROW and not visible.hand.cargo,
            can_make_last=not game.over and not game.in_last_round,
            can_finish=not game.over and bool(game.round or changes.with_cargo_kept(game).standings.by_round),
            can_tie_break=over and len(seating.still_tied(game)) > 1,
            camera=entry.camera,
            coach=self._coach.view(visible) if game.coach and not over else None,
            flight=self._flight,
            score_wanted=self._score_wanted,
        )
        return self.supervisor.view(view, state)


def _need(visible: VisibleState) -> str:
    """Where a finished turn lies until the next throw, the line names the player who throws."""
    game = visible.game
    if (visible.round, visible.seat) == (game.round, game.current):
        return needs_line(game)
    line = needs_line(game) if visible.way.throw_passes else ""
    return line and f"{turn_title(game.player)}. {line}"
