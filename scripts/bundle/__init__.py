"""The parts of app.spec that can be tested without PyInstaller."""
