"""Finds the face chance from which a die is sure, on rendered scenes that were not trained on.

Run ``python -m scripts.dice_training.calibrate`` with new weights, and put its answer in
``scc_companion.camera.reader``. Only whole dice within the reader's stated limits are counted.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from scc_companion.camera.dice import Doubt
from scc_companion.camera.reader import FLATTEST, SMALLEST_GOOD_EDGE, read_dice
from scripts.dice_training.scenes import UNREADABLE, render_scene

# As many scenes of level 5 as of level 6.
SEEDS = [*range(104_000, 107_000), *range(1_000_000, 1_003_000)]
# The share of sure dice that may be wrong. These scenes are harder than most tables.
WRONG_SHARE = 0.002


def readings(seed: int) -> Iterator[tuple[float, bool]]:
    """For each die of a scene: the reader's confidence, and whether it is wrong.

    The confidence is 0 for a die that is missed or taken for cocked, as no chance would make that one sure.
    """
    picture, labels = render_scene(seed)
    fair = [
        label
        for label in labels
        if 0 < label["face"] < UNREADABLE
        and label["side"] >= SMALLEST_GOOD_EDGE
        and math.hypot(*label["up"]) <= FLATTEST
    ]
    dice = read_dice(picture).dice if fair else ()
    for label in fair:
        near = (die for die in dice if math.dist((die.x, die.y), label["centre"]) < 0.4 * label["side"])
        die = next(near, None)
        if die is None:
            yield 0.0, True
        else:
            yield die.confidence * (die.doubt is not Doubt.COCKED_OR_HIDDEN), die.face != label["face"]


def main() -> None:
    cv2.setNumThreads(1)
    confidence, wrong = np.array([one for seed in SEEDS for one in readings(seed)]).T
    print(f"{len(wrong)} dice, {1 - wrong.mean():.1%} right")
    fitting = []
    for chance in np.arange(80, 100) / 100:
        sure = confidence >= chance
        print(f"{chance:.2f}: {sure.mean():.1%} sure, {wrong[sure].sum():.0f} of {sure.sum()} wrong")
        if wrong[sure].mean() <= WRONG_SHARE:
            fitting.append(chance)
    print(f"Lowest chance with at most {WRONG_SHARE:.1%} wrong: {min(fitting, default='none')}")


if __name__ == "__main__":
    main()
