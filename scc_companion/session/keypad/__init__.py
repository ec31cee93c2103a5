"""Keys to whole actions, allowing for the slips that people make."""
