"""Real dice, of which only each turn's score is entered."""

from msgspec.structs import replace

from scc_companion.i18n import _
from scc_companion.table import actions
from scc_companion.table.input.keypad import score_phrases
from scc_companion.table.input.notes import Notes
from scc_companion.table.input.typed import TypedWay
from scc_companion.table.input.way import Entry, Response, Snapshot, left_out
from scc_companion.table.position import Position
from scc_companion.table.remark import Offer
from scc_companion.table.visible import Traits


class Scores(TypedWay):
    traits = Traits("scores", "real", "scores", shows_dice=False)
    phrases = score_phrases.PHRASES

    @staticmethod
    def label() -> str:
        return _("Just the scores")

    @staticmethod
    def line() -> str:
        return _("Real dice. One tap for each turn.")

    def resume(self, notes: Notes, position: Position) -> Response:
        """Dice that were half typed must not become scores."""
        self._run = []
        return Response(remark=left_out(notes)).then(super().resume(replace(notes, keys=()), position))

    def follow(self, snapshot: Snapshot) -> Response:
        """A turn that has run out of rolls has no dice to look at here."""
        resting = snapshot.position.resting and snapshot.position.takes_real_dice
        return Response((actions.Go(),) if resting else ())

    def entry(self, snapshot: Snapshot) -> Entry:
        entry = super().entry(snapshot)
        if (faces := self._run_as_throw()) and self._run_began and not entry.asking:
            throw = actions.Throw(faces, "next_player" if self._run_began.position.can_pass else "roll")
            as_dice = actions.Several(
                (actions.SetWay("dice"), actions.Revise(self._run_began.position, (throw,)))
            )
            return entry._replace(offers=(Offer(_("Those were five dice"), as_dice),))
        return entry
