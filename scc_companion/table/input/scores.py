"""Real dice, of which only each turn's score is entered."""

from scc_companion.i18n import N_, _
from scc_companion.table import actions, throws
from scc_companion.table.input.exchange import Entry, Response, Snapshot
from scc_companion.table.input.keypad import score_phrases
from scc_companion.table.input.way import Way
from scc_companion.table.remark import Offer
from scc_companion.table.visible import Traits


class Scores(Way):
    traits = Traits("scores", "real", "scores", shows_dice=False)
    words = N_("Just the scores"), N_("Real dice. One tap for each turn.")
    phrases = score_phrases.PHRASES

    def follow(self, snapshot: Snapshot) -> Response:
        """A turn that has run out of rolls has no dice to look at here."""
        resting = snapshot.position.resting and snapshot.position.takes_real_dice
        return Response((actions.Go(),) if resting else ())

    def entry(self, snapshot: Snapshot) -> Entry:
        entry = super().entry(snapshot)
        if (faces := self._run_as_throw()) and self._run_began and not entry.asking:
            began = self._run_began.position
            thrown = throws.after(began, actions.Throw(faces, "next_player" if began.can_pass else "roll"))
            as_dice = actions.Several((actions.SetWay("dice"), actions.Revise(thrown)))
            return entry._replace(offers=(Offer(_("Those were five dice"), as_dice),))
        return entry
