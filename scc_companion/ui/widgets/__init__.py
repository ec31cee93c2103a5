"""The parts that every screen is made of. They draw themselves from the theme, at its scale."""
