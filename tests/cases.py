"""Cases of which the quick run takes only some."""

import pytest


def first_quick(count, cases):
    """The first ``count`` of ``cases`` always run, and the others with ``-m slow``."""
    marks = [[], [pytest.mark.slow]]
    return [pytest.param(case, marks=marks[place >= count]) for place, case in enumerate(cases)]
