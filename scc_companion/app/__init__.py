"""The window, navigation and the menu: the only part that knows every feature."""
