"""The screens that commands open. Each is imported when first opened, which keeps the launch short."""

from collections.abc import Callable

from scc_companion.ui.services.screen import Screen, ScreenName, Shell


def screen_class(name: ScreenName) -> Callable[[Shell], Screen]:
    match name:
        case "setup":
            from scc_companion.ui.screens.setup.screen import SetupScreen

            return SetupScreen
        case "players":
            from scc_companion.ui.screens.players import PlayersScreen

            return PlayersScreen
        case "logbook":
            from scc_companion.ui.screens.logbook.screen import LogbookScreen

            return LogbookScreen
        case "print_shop":
            from scc_companion.app.print_shop import FullPrintShop

            return FullPrintShop
        case "help":
            from scc_companion.ui.screens.help import HelpScreen

            return HelpScreen
        case "settings":
            from scc_companion.ui.screens.settings import SettingsScreen

            return SettingsScreen
        case "camera":
            from scc_companion.ui.screens.camera.screen import CameraScreen

            return CameraScreen
        case "prizes":
            from scc_companion.ui.screens.evening.screen import EveningScreen

            return EveningScreen
