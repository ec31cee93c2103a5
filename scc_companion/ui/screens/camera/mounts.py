"""Pictures of where to put the camera."""

from scc_companion.narration.camera import mounts
from scc_companion.ui.widgets.layout import BoxLayout, column, illustration, row
from scc_companion.ui.widgets.text import Text, note


def mount_pictures() -> BoxLayout:
    return column(
        *(
            row(
                illustration(art, 104),
                (column(Text(name, 19, weight="bold", wrap=True), note(words), gap=2), 1),
            )
            for art, name, words in mounts()
        )
    )
