"""A simulated typist, who keeps score for five people with real dice and measures the keypad.

It is written from the manual and from how people type, and knows nothing of how the keypad decides. Keep it
so: a typist that is fitted to the keypad measures nothing.

It ignores passing messages and offers. In each pause it answers an open question truthfully, and between
turns it looks at every marked turn and picks the reading that is nearest to what happened.

How it counts:

- A turn is compared with the pencil's once the next turn has been typed too, since the table may need those
  keys to settle it. One that has no score yet is given two turns more. If the game is not over after the last
  turn, the typist presses Enter, and then every turn must be right.
- Only the first wrong turn is an error, so that a shift of seats is one error and not twenty.
- It is *wrong in silence* unless there was a question or a mark about that turn, the one before or the one
  after. Otherwise it is *put right by hand*: the table spoke up, but offered nothing that cured it.
- Either way the table is brought back in step: by correcting the score if nothing else is wrong, or else by
  starting again from the pencil's game. That may cost a question which had been answered already.
- Every question counts, and every turn that bears a mark between turns counts once.
"""

from scripts.typist.habits import HABITS, Habit
from scripts.typist.measuring import Result, measure

__all__ = ["HABITS", "Habit", "Result", "measure"]
