"""Regenerate the manual's pictures from the real app.

python -m scripts.screenshots                     docs/images
python -m scripts.screenshots --into DIR [...]    every screen, for checking by eye
"""

import argparse
import os
import tempfile
from dataclasses import replace as changed
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtCore import QSize

from scc_companion import FAMILY, Player
from scc_companion.app.sheets import SHEETS
from scc_companion.app.start import start_qt
from scc_companion.app.window import Window
from scc_companion.classroom.sheets.worksheet import with_options
from scc_companion.sheets.request import Request
from scc_companion.ui.screens.print_shop.preview import render_page
from scripts.samples import FAMILY_OF_FIVE, FULL_TABLE, played
from scripts.tour import tour
from scripts.user import settle

DOCS = Path(__file__).parent.parent / "docs"


def sheets(folder: Path) -> None:
    guide = Request(sheet=SHEETS["guide"])
    named = changed(guide, players=tuple(map(Player, FAMILY_OF_FIVE)))
    result = changed(guide, sheet=SHEETS["result"], game=played(FAMILY, FAMILY_OF_FIVE, 22))
    for name, request, page in (
        ("guide", guide, 0),
        ("pad", changed(named, sheet=SHEETS["pad"]), 0),
        ("rules", changed(named, sheet=SHEETS["rules"]), 0),
        ("certificate", result, 1),
        ("adding", with_options(changed(guide, sheet=SHEETS["adding"]), seed=1), 0),
    ):
        render_page(request, page, QSize(800, 800))[2].save(str(folder / f"sheet-{name}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--into", type=Path)
    parser.add_argument("--size", default="1280x800", help="QT_SCALE_FACTOR=2 doubles the pixels")
    parser.add_argument("--theme", default="light", choices=("light", "dark"))
    parser.add_argument("--text", type=int, default=100, choices=(100, 125, 150))
    parser.add_argument("--lang", default="en")
    parser.add_argument("--players", type=int, default=5, choices=range(1, 13))
    parser.add_argument("--rounds", type=int, default=6)
    options = parser.parse_args()
    folder = options.into or DOCS / "images"
    folder.mkdir(parents=True, exist_ok=True)
    manual = "".join(page.read_text("utf-8") for page in (*DOCS.glob("*.md"), DOCS.parent / "README.md"))
    names = (FULL_TABLE if options.players > 5 else FAMILY_OF_FIVE)[: options.players]

    start_qt()
    with tempfile.TemporaryDirectory() as data_dir:
        window = Window(Path(data_dir))
        window.resize(*map(int, options.size.split("x")))
        window.show()
        window.remember(replace(window.settings, theme=options.theme, language=options.lang, paper="a4"))
        window.remember(replace(window.settings, text_size=options.text))
        settle()
        for stop in tour(window, names, options.rounds):
            if options.into or f"images/{stop}.png" in manual:
                window.grab().save(str(folder / f"{stop}.png"))
        window.close()
    if not options.into:
        sheets(folder)


if __name__ == "__main__":
    main()
