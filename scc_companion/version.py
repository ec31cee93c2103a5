"""The product's name and version."""

APP_NAME = "SCC Companion"
__version__ = "2.0.0"
