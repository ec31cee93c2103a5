"""Choosing the columns and rows of a list that hold the names."""
