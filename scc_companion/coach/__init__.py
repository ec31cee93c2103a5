"""Odds, advice, computer opponents and the review. Nothing is computed until it is asked for."""
