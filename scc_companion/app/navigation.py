"""The screens that commands open. Each is imported when first opened, which keeps the launch short."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import cast

from scc_companion.ui.services.screen import Screen, ScreenName, Shell

_SCREENS: dict[ScreenName, str] = {
    "setup": "ui.screens.setup.screen:SetupScreen",
    "players": "ui.screens.players:PlayersScreen",
    "logbook": "ui.screens.logbook.screen:LogbookScreen",
    "print_shop": "app.print_shop:FullPrintShop",
    "help": "ui.screens.help:HelpScreen",
    "settings": "ui.screens.settings:SettingsScreen",
    "camera": "ui.screens.camera.screen:CameraScreen",
    "prizes": "ui.screens.evening.screen:EveningScreen",
}


def screen_class(name: ScreenName) -> Callable[[Shell], Screen]:
    return cast("type[Screen]", resolve_name(f"scc_companion.{_SCREENS[name]}"))
