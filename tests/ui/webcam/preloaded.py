"""The window with pretend webcams, through Qt's real camera code. ``test_webcam.py`` runs these."""

from msgspec.structs import replace
from PIL import Image, ImageFilter
from PySide6.QtWidgets import QComboBox

from scc_companion.ui.widgets.layout import Scroll
from scripts.dice_video import Film, Roll
from scripts.user import button, click, press, wait_for
from tests.ui.helpers import choose, message, scores, shortcut, words
from tests.ui.webcam.pretend import SIZE, Pretend, jpeg, plain


def offered(window):
    pickers = [one for one in window.front.findChildren(QComboBox) if one.isVisible()]
    return [one.itemText(at) for one in pickers for at in range(one.count())]


def pick(window, label):
    window.front.findChild(QComboBox).showPopup()
    choose(label)


def use(window, name):
    window.remember(replace(window.settings, camera=name, camera_area=(0, 0, 1, 1)))
    shortcut(window, "Ctrl+K")


def shown(view):
    wait_for(lambda: view.sight)
    return view.sight.image.size().toTuple()


def play_to(window, camera, frame):
    """Let the film run to a frame, and then wait until the window has long been at rest over it."""
    camera.pause_at(frame)
    wait_for(lambda: camera.is_on and camera.played == frame, seconds=120)
    busy = []
    window.camera.saw.connect(note := lambda sight: busy.append(sight.busy))
    wait_for(lambda: busy[-12:] == [False] * 12, seconds=120)
    window.camera.saw.disconnect(note)


def a_throw():
    """From an empty tray to 6, 5, 4, 3, 3 lying still."""
    film = Film([Roll((6, 5, 4, 3, 3), mishaps=())], seed=2, size=SIZE)
    return [Image.fromarray(picture) for picture, _seconds in film.frames()]


def rolls(window):
    return [
        sorted(roll.faces)
        for player in window.host.game.players
        for turn in player.turns
        for roll in turn.rolls
    ]


def test_only_the_chosen_camera_is_ever_opened(window, sit):
    room = Pretend(0, "USB Camera")
    infrared = Pretend(1, "Face sign-in", modes=["GREY 640 360 30"])
    modes = ["MJPG 640 480 30", "MJPG 960 720 15", "MJPG 1280 720 30", "MJPG 1920 1080 30"]
    tray = Pretend(2, "USB Camera", modes=modes)
    sit()
    shortcut(window, "Ctrl+K")
    wait_for(lambda: window.front.view.words == "Choose which camera to use.")
    assert offered(window) == ["Choose a camera", "1: USB Camera", "2: USB Camera"]
    tray.unplug()
    wait_for(lambda: offered(window) == ["Choose a camera", "USB Camera"])
    tray.plug_in()
    wait_for(lambda: "2: USB Camera" in offered(window))
    pick(window, "2: USB Camera")
    assert shown(window.front.view) == (1280, 720)
    click(window, "Use the camera")
    shown(window.front.turn_panel.live_view)

    tray.unplug()
    wait_for(lambda: window.host.way == "dice")
    window.camera.use()  # As at the next launch.
    wait_for(lambda: "The camera “USB Camera” is missing." in message(window))
    press(window, "65422\n")
    assert scores(window)["Ann"] == [4]

    shortcut(window, "Ctrl+K")
    wait_for(lambda: offered(window) == ["Choose a camera", "USB Camera"])
    tray.plug_in()
    assert shown(window.front.view) == (1280, 720)
    assert (room.played, infrared.played) == (None, None)


def test_a_camera_plugged_in_at_set_up_is_remembered_with_its_turn(launch, window, sit):
    sit()
    shortcut(window, "Ctrl+K")
    wait_for(lambda: window.front.view.words == "No camera was found.")
    Pretend(3, "Phone")
    assert shown(window.front.view) == SIZE
    room = Pretend(0, "Built in")
    wait_for(lambda: offered(window) == ["Built in", "Phone"])
    window.front.findChild(Scroll).ensureWidgetVisible(button(window, "Turn the picture"))
    click(window, "Turn the picture")
    click(window, "Use the camera")
    window.store.close()
    window.close()
    again = launch()
    assert (again.settings.camera, shown(again.front.turn_panel.live_view)) == ("Phone", SIZE[::-1])
    assert room.played is None


def test_a_camera_that_shows_nothing_says_why(window, sit):
    Pretend(0, "Shut", [jpeg(plain((4, 4, 4)))])
    Pretend(1, "Garbled", [b"\xff\xd8\xff" + bytes(500)])
    (Pretend(2, "Busy").folder / "busy").touch()
    sit()
    shortcut(window, "Ctrl+K")
    pick(window, "Shut")
    wait_for(lambda: "shutter closed" in words(window))
    assert "lamp" not in words(window)
    pick(window, "Garbled")
    wait_for(lambda: window.front.view.words == "The camera’s picture could not be read.")
    pick(window, "Busy")
    wait_for(lambda: "Another program" in window.front.view.words)


def test_a_throw_is_scored_once_however_often_the_camera_refocuses(window, sit):
    throw = a_throw()
    sharp, blurred = jpeg(throw[-1]), jpeg(throw[-1].filter(ImageFilter.GaussianBlur(SIZE[0] / 20 / 6)))
    camera = Pretend(0, "Webcam", [*map(jpeg, throw), *([blurred] * 36 + [sharp]) * 2])
    camera.pause_at(0)
    sit()
    use(window, "Webcam")
    play_to(window, camera, 0)
    for refocused in range(3):
        play_to(window, camera, len(throw) - 1 + 37 * refocused)
        assert (rolls(window), window.host.view.visible.in_doubt) == ([[3, 3, 4, 5, 6]], False)
    assert window.host.view.visible.cargo_sum == 6


def test_dice_that_lie_there_whenever_the_camera_starts_are_no_roll(window, sit):
    lying = a_throw()[-1]
    start = [*map(plain, ("white", "grey", "green")), lying.filter(ImageFilter.GaussianBlur(6))]
    frames = [*(jpeg(picture) for picture in start for _frame in range(12)), jpeg(lying)]
    camera = Pretend(0, "Webcam", frames)
    table = sit()
    use(window, "Webcam")
    for leave, come_back in [
        (lambda: shortcut(window, "F1"), lambda: press(window, "\x1b")),
        (window.showMinimized, window.showNormal),
    ]:
        play_to(window, camera, len(frames) - 1)
        leave()
        wait_for(lambda: not camera.is_on)
        (camera.folder / "played").unlink()
        come_back()
    play_to(window, camera, len(frames) - 1)
    assert table.turn_panel.live_view.sight.reading.faces == [3, 3, 4, 5, 6]
    assert (rolls(window), window.host.view.visible.in_doubt) == ([], False)
