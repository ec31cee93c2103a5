"""Pictures of the words that the bundled font cannot set.

reportlab has neither font fallback nor shaping, so Qt draws such words with the installed fonts.
"""

import math
import sys
import threading
import unicodedata
from functools import lru_cache

from PIL import Image
from PySide6 import QtGui
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QImage, QTextLayout

from scc_companion.assets import resource

_FAMILY = "Andika"
# Pixels to the em for measuring. Without hinting, the widths hold at any other size.
_EM = 128
# Room around the line for whatever reaches beyond it, in ems.
_ABOVE, BELOW, BESIDE = 1.25, 0.625, 0.25


def start() -> bool:
    """Get Qt ready to draw text. Returns whether it is."""
    if QGuiApplication.instance() is None and threading.current_thread() is threading.main_thread():
        # Offscreen needs no display, but on Windows and macOS it has no system fonts either.
        # The desktop's own theme would look for a display after all.
        headless = ["-platform", "offscreen", "-platformtheme", "offscreen"]
        QGuiApplication(["scc-companion", *([] if sys.platform in ("win32", "darwin") else headless)])
    if not isinstance(QGuiApplication.instance(), QGuiApplication):
        return False
    if not QFontDatabase.hasFamily(_FAMILY):
        for style in ("Regular", "Bold"):
            QFontDatabase.addApplicationFont(str(resource("fonts", f"{_FAMILY}-{style}.ttf")))
    return True


def can_draw(character: str) -> bool:
    """Whether any installed font has this character. Joiners and variation selectors need none."""
    if unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return True
    return QtGui.QFontMetrics(_font(bold=False)).inFontUcs4(ord(character))


def width(words: str, bold: bool) -> float:
    """The width of ``words`` in ems."""
    layout = _laid_out(words, bold)
    return layout.lineAt(0).naturalTextWidth() / _EM


@lru_cache(maxsize=64)
def picture(words: str, bold: bool, colour: str, em: int) -> Image.Image:
    """``words`` on a transparent ground, with ``em`` pixels to the em."""
    layout = _laid_out(words, bold, em)
    line = layout.lineAt(0)
    size = math.ceil(line.naturalTextWidth() + 2 * BESIDE * em), round((_ABOVE + BELOW) * em)
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QtGui.QPainter(image) as painter:
        painter.setPen(QtGui.QColor(colour))
        layout.draw(painter, QPointF(BESIDE * em - line.naturalTextRect().x(), _ABOVE * em - line.ascent()))
    image.convertTo(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", size, bytes(image.constBits()))


def _font(bold: bool, em: int = _EM) -> QFont:
    font = QFont(_FAMILY)
    font.setPixelSize(em)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def _laid_out(words: str, bold: bool, em: int = _EM) -> QTextLayout:
    layout = QTextLayout(words, _font(bold, em))
    layout.beginLayout()
    layout.createLine().setLineWidth(1000 * em)
    layout.endLayout()
    return layout
