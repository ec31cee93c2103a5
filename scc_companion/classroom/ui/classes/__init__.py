"""A teacher's class: its names, its tables and its lesson."""
