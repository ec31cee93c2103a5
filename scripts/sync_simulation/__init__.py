"""Two computers with open windows and wrong clocks share one data folder through a sync program.

python -m scripts.sync_simulation [--runs 1000] [--seed 0] [--show]
"""

from scripts.sync_simulation.running import run

__all__ = ["run"]
