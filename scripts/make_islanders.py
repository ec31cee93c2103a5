"""Compose the islanders in resources/art from the bodies in scripts/islanders. Run it after changing one.

In a body, ``<g data-part="eye"/>`` is filled with that part of the mood's expression,
``data-happy="rotate(…)"`` is an element's transform in that mood, and ``data-only="calm sorry"`` leaves an
element out of the other moods.
"""

from pathlib import Path
from xml.etree import ElementTree

BODIES = Path(__file__).resolve().parent / "islanders"
FOLDER = Path(__file__).resolve().parents[1] / "resources" / "art"

_WHITE = '<circle r="{}" fill="#fff" stroke-width="2.2"/>'
_PUPIL = '<circle cx="{}" cy="{}" r="{}" fill="#14283c" stroke="none"/>'
_GLINT = '<circle cx="{}" cy="{}" r="1.3" fill="#fff" stroke="none"/>'
_LINE = '<path d="{}" fill="none" stroke-width="2.4"/>'

# Each part is drawn about its own centre. The eye is the one on the left; a body mirrors it for the other.
EXPRESSIONS = {
    "calm": {
        "eye": _WHITE.format(7) + _PUPIL.format(0.8, 0.4, 3.9) + _GLINT.format(1.9, -1),
        "mouth": _LINE.format("M-8 -1 Q0 7 8 -1"),
    },
    "happy": {
        "eye": '<path d="M-5.5 2.5 Q0 -7 5.5 2.5" fill="none"/>',
        "mouth": '<path d="M-10 -2 Q0 0 10 -2 Q9 10 0 10 Q-9 10 -10 -2Z" fill="#c8402f" stroke-width="2.2"/>'
        '<path d="M-5.5 8.2 Q0 2 5.5 8.2 Q0 11.6 -5.5 8.2Z" fill="#f7a6b8" stroke-width="1.4"/>',
    },
    "sorry": {
        "eye": _WHITE.format(7)
        + _PUPIL.format(0.8, 0.4, 4.7)
        + _GLINT.format(2.2, -1.4)
        + _LINE.format("M-7.5 -8.5 Q-1 -9 3.5 -13"),
        "mouth": _LINE.format("M-5 2.5 Q1 4.5 6 0.5"),
    },
    "surprised": {
        "eye": _WHITE.format(8.3) + _PUPIL.format(0, 0, 2.6) + _LINE.format("M-6 -11.5 Q-1 -15 4 -12.5"),
        "mouth": '<ellipse cy="4" rx="4.4" ry="5.6" fill="#c8402f" stroke-width="2.2"/>',
    },
}


def compose(body: Path, mood: str) -> str:
    """The SVG of one islander in one mood."""
    root = ElementTree.parse(body).getroot()
    for parent in list(root.iter()):
        for element in list(parent):
            marks = {
                name.removeprefix("data-"): element.attrib.pop(name)
                for name in element.keys()  # noqa: SIM118 (an element iterates over its children)
                if name.startswith("data-")
            }
            if mood not in marks.get("only", mood).split():
                parent.remove(element)
            if mood in marks:
                element.set("transform", marks[mood])
            if "part" in marks:
                element.extend(ElementTree.fromstring(f"<g>{EXPRESSIONS[mood][marks['part']]}</g>"))
    ElementTree.indent(root)
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def pictures() -> dict[str, str]:
    """Every islander in every mood, by the name of its file."""
    bodies = sorted(BODIES.glob("*.svg"))
    return {
        f"islander-{body.stem}-{mood}.svg": compose(body, mood) for body in bodies for mood in EXPRESSIONS
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        (FOLDER / name).write_text(picture, encoding="utf-8", newline="\n")
