"""The one door to ``resources/``."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; in a checkout it lies beside it.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    """The path of a bundled file or folder, such as ``resource("art", "ship.svg")``."""
    return _ROOT.joinpath(*parts)
