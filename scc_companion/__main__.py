"""``python -m scc_companion``."""

import sys

from scc_companion.cli import main

sys.exit(main())
