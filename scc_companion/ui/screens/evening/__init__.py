"""The evening: its ceremony, and the pieces that the end of each game shares with it."""
