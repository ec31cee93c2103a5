"""The game in play: undo, autosave, what lies on the table, and the lesson. No Qt."""
