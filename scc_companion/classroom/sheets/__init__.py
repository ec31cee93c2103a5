"""Worksheets, answer keys, lesson plans and pooled charts."""
