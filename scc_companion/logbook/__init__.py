"""Summaries of games, statistics and export."""
