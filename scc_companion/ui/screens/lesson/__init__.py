"""The lesson's screen."""
