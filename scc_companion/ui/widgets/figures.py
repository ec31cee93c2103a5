"""A table of figures with a name at the head of each row."""

from collections.abc import Sequence

from scc_companion.ui.widgets.layout import BoxLayout, Part, column, row
from scc_companion.ui.widgets.text import Text


def figures(
    headings: Sequence[str], rows: Sequence[tuple[Part, Sequence[str]]], size: int = 20, gap: int = 8
) -> BoxLayout:
    """``headings`` are for the figures. Each row has its head, and one figure under each heading."""

    def line(head: Part, cells: list[Text]) -> BoxLayout:
        for cell in cells:
            cell.ignore_text_width()
        return row((row(head), 5), *((cell, 2) for cell in cells), gap=10)

    top = line(None, [Text(heading, 17, "soft", "bold", "right", wrap=True) for heading in headings])
    lines = []
    for head, values in rows:
        cells = [Text(value, size, align="right") for value in values]
        for cell, heading in zip(cells, headings, strict=True):
            cell.setAccessibleName(f"{heading}: {cell.text()}")
        lines.append(line(head, cells))
    return column(top, *lines, gap=gap)
