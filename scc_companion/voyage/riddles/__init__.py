"""The islands' riddles."""
