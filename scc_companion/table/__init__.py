"""The game in play: the host, its actions and its view, computers, and the ways of playing."""
