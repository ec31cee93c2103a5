"""The window's colours, fonts and scale. Sizes in the code are for a window of 1280 × 800."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from PySide6.QtGui import QFont, QFontDatabase

from scc_companion import palette
from scc_companion.assets import resource
from scc_companion.people.outfits import Outfit
from scc_companion.people.people import People

DESIGN_SIZE = (1280, 800)
# In pixels. Text follows the window down to the first, and may shrink to the second to fit its box.
SMALL_TEXT, SMALLEST_TEXT = 13, 11
# Headings beyond this size gain only as much from ``text_scale`` as it does, and leave the room to the rest.
_LARGE_TEXT = 24


class Colours(Struct, frozen=True):
    page: str = palette.PAPER
    card: str = palette.WHITE
    edge: str = palette.SAND
    well: str = "#f4eddb"  # a cell, a switched-off button
    text: str = palette.INK
    soft: str = palette.GREY
    green: str = palette.GREEN  # as text, and as lines
    blue: str = palette.BLUE
    red: str = "#b5331f"
    pale_green: str = palette.PALE_GREEN
    pale_blue: str = palette.PALE_BLUE
    pale_gold: str = palette.PALE_GOLD
    chosen: str = "#a15c00"  # an edge that stands out by its lightness, where colours cannot be told apart
    bar: str = palette.INK
    tray: str = palette.SEA
    on_dark: str = palette.WHITE
    on_dark_soft: str = "#cfe0ea"
    off_on_dark: str = "#8595a5"
    focus: str = palette.BLUE


LIGHT = Colours()
DARK = Colours(
    page="#101d2b",
    card="#1d3044",
    edge="#456079",
    well="#2a4058",
    text=palette.PAPER,
    soft="#b7c5d2",
    green="#7fdca6",
    blue="#9cc6fa",
    red="#ffa294",
    pale_green="#1f4a3a",
    pale_blue="#1f3f66",
    pale_gold="#344c63",
    chosen=palette.GOLD,
    bar="#08111b",
    focus="#9cc6fa",
)


class Look(Struct):
    """The theme, scale, motion setting, avatars and outfits in force. ``look`` is the only instance."""

    colours: Colours = LIGHT
    scale: float = 1.0
    # Text grows by this much more. Boxes do not: what no longer fits its own wraps, scrolls or shrinks.
    text_scale: float = 1.0
    reduced_motion: bool = False
    # The avatar that goes with a name.
    avatar_of: Callable[[str], str] = People().avatar
    # The picture of a computer with that name, if it has one of its own.
    portrait_of: Callable[[str], str | None] = lambda _name: None
    # What the ship of the person with a name wears.
    outfit_of: Callable[[str], Outfit] = lambda _name: Outfit()

    def px(self, size: float) -> int:
        """A size at ``DESIGN_SIZE``, in pixels at the present scale."""
        return round(size * self.scale)

    def text_px(self, size: float) -> int:
        """As ``px``, for text, which stays readable in a small window."""
        return max(self.px(size + min(size, _LARGE_TEXT) * (self.text_scale - 1)), SMALL_TEXT)

    def colour(self, role: str) -> str:
        """A colour of the theme by its name; a ``#rrggbb`` is returned as it is."""
        return role if role.startswith("#") else str(getattr(self.colours, role))


look = Look()


@lru_cache(maxsize=1)
def _load_fonts() -> None:
    for file in ("Andika-Regular.ttf", "Andika-Bold.ttf", "PirataOne-Regular.ttf"):
        QFontDatabase.addApplicationFont(str(resource("fonts", file)))


@lru_cache(maxsize=256)
def font(pixels: int, weight: str = "plain") -> QFont:
    """``weight`` is plain, bold or title."""
    _load_fonts()
    made = QFont("Pirata One" if weight == "title" else "Andika")
    made.setPixelSize(max(1, pixels))
    made.setBold(weight == "bold")
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made
