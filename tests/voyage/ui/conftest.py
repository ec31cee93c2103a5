from tests.ui.conftest import *  # noqa: F403
