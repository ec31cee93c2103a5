"""Walks through every screen. A walk takes seconds, so each makes several checks, and most are slow."""

from statistics import median

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageQt
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QFont, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QRadioButton

from scc_companion import FAMILY, MATCH, Rules
from scc_companion.app.shape import SMALLEST
from scc_companion.app.voyage import learn
from scc_companion.i18n import LANGUAGES
from scc_companion.ui.screens.table.board import Cell
from scc_companion.ui.screens.table.die import Die
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.layout import Scroll
from scc_companion.ui.widgets.theme import DARK, LIGHT, look
from scripts.samples import FAMILY_OF_FIVE, FULL_TABLE, fill_logbook
from scripts.tour import tour
from scripts.user import click, open_past_game, press, run_command, settle, wait_for
from tests.ui.helpers import at_table, choose, shortcut, words

pytestmark = pytest.mark.usefixtures("silent_machine")


@pytest.fixture
def silent_machine(window, monkeypatch):
    for source in (window.speaker.sounds, window.speaker.voice):
        monkeypatch.setattr(source, "problem", lambda: "Silent.")


@pytest.fixture(autouse=True)
def text_size_put_back(monkeypatch):
    monkeypatch.setattr(look, "text_scale", 1.0)


def controls(window):
    found = [one for kind in (QAbstractButton, QComboBox, QLineEdit) for one in window.findChildren(kind)]
    # The text inside a date field hands its focus to the field.
    return [one.focusProxy() or one for one in found if one.isVisible()]


def reached_by_keys(window):
    """All that Tab gets to, and the arrows from a cell or a radio button."""
    start, reached = QApplication.focusWidget(), set()
    for _press in range(len(controls(window)) + 8):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    cells = [one for one in reached if isinstance(one, Cell)]
    for cell in cells:
        for arrow in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            cell.setFocus()
            QTest.keyClick(cell, arrow)
            cells += {QApplication.focusWidget()} - set(cells)
    start.setFocus()
    # Pressing their arrows would change the screen, so test_widgets.py does that.
    radios = {other for one in reached if isinstance(one, QRadioButton) for other in one.group().buttons()}
    return reached | set(cells) | radios


def controls_are_named_reachable_and_show_their_focus(window, monkeypatch, stop):
    start, reached = QApplication.focusWidget(), reached_by_keys(window)
    for focusable in {start, *reached}:
        assert QAccessible.queryAccessibleInterface(focusable).text(QAccessible.Text.Name), (
            stop,
            focusable,
        )
    for control in controls(window):
        name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
        assert name.strip(), (stop, control)
        if control.isEnabled() and not control.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
            assert control in reached, (stop, name)
            control.clearFocus()
            plain = control.grab().toImage()
            control.setFocus()
            assert control.grab().toImage() != plain, (stop, name)
    start.setFocus()


def luminance(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def paint_afresh(widget, state, draw):
    with paint.painter_on(widget) as painter:
        draw(painter)


def no_cached_picture_is_stale(window, monkeypatch, stop):
    def picture():
        return ImageQt.fromqimage(window.grab().toImage()).convert("RGB")

    for theme in ("dark", "light") if at_table(window) else ():
        window.remember(replace(window.settings, theme=theme))
        settle()
        cached = picture()
        with monkeypatch.context() as patch:
            patch.setattr(paint, "paint_cached", paint_afresh)
            difference = ImageChops.difference(cached, picture())
        # Soft edges are rounded twice on their way through the cache.
        assert max(most for _least, most in difference.getextrema()) < 24, (stop, theme)


def lettering(window, monkeypatch):
    """Each piece of text that the window draws, with the colour behind it."""
    drawn = []

    def note(painter, box, words, pixels, colour="text", weight="plain", align="centre"):
        lines = text.fitted(words, round(pixels), weight, int(box.width()), int(box.height()))
        spare = (box.width() - lines.width) * {"left": -0.5, "centre": 0, "right": 0.5}[align]
        widget, point = painter.device(), (box.center() + QPointF(spare, 0)).toPoint()
        if words and widget.visibleRegion().contains(point):
            drawn.append((widget, widget.mapTo(window, point), words, colour, lines))
        return lines.width

    with monkeypatch.context() as blank:
        blank.setattr(text, "draw_text", note)
        blank.setattr(paint, "paint_cached", paint_afresh)
        picture = window.grab().toImage()
    for widget, point, phrase, colour, lines in drawn:
        yield widget, phrase, QColor(look.colour(colour)), picture.pixelColor(point), lines


def word_boxes(window, monkeypatch):
    """Where in the window each piece of text lies."""
    boxes = []

    def note(painter, box, words, pixels, colour="text", weight="plain", align="centre"):
        lines = text.fitted(words, round(pixels), weight, int(box.width()), int(box.height()))
        left = box.left() + (box.width() - lines.width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        inked = QRectF(left, box.center().y() - lines.height / 2, lines.width, lines.height)
        boxes.append((inked.translated(painter.device().mapTo(window, QPoint())), words))
        return lines.width

    with monkeypatch.context() as blank:
        blank.setattr(text, "draw_text", note)
        blank.setattr(paint, "paint_cached", paint_afresh)
        window.grab()
    return boxes


def contrast(one, other):
    dark, light = sorted([luminance(QColor(one)), luminance(QColor(other))])
    return (light + 0.05) / (dark + 0.05)


def text_is_whole_and_legible(window, monkeypatch, stop):
    """Only the longest names may be shortened."""
    drawn = list(lettering(window, monkeypatch))
    assert drawn, stop
    for widget, phrase, ink, ground, lines in drawn:
        assert not lines.cut or any(name in phrase for name in FULL_TABLE if len(name) > 20), (stop, phrase)
        assert lines.pixels >= 11 or len(phrase) < 3, (stop, phrase)
        assert contrast(ink, ground) >= 4.5 or not widget.isEnabled(), (stop, phrase, ground.name())


def controls_fit(window, monkeypatch, stop):
    for control in controls(window):
        box, name = QRect(control.mapTo(window, QPoint()), control.size()), control.accessibleName()
        assert 0 <= box.left() < box.right() < window.width(), (stop, name)
        assert control.x() + control.width() <= control.parentWidget().width() + 1, (stop, name)


def text_fits_under_a_notice(window, monkeypatch, stop):
    window.notify("Hinweis")
    settle()
    text_is_whole_and_legible(window, monkeypatch, stop)


def no_notice_or_remark_moves_a_control(window, monkeypatch, stop):
    sentence = "A remark of some length, which names a file and a cause and says what to do about it next."

    def overflows(area):
        return area.verticalScrollBar().isVisible()

    def places():
        settle()
        return {one: one.mapTo(window, QPoint()) for one in controls(window)}

    window.bar.notice.hide()
    before = places()
    for strip in (window.bar.warning, window.progress, window.bar.notice):
        strip.tell(sentence, ("Undo", print))
        assert before.items() <= places().items(), stop
        assert not any(
            strip.rect().contains(strip.mapFrom(window, place + one.rect().center()))
            for one, place in before.items()
            if one.visibleRegion().contains(one.rect().center())
        ), stop
        strip.hide()
    for label in window.front.findChildren(text.Text):
        if label.parentWidget().isVisible() and label.sizePolicy().hasHeightForWidth():
            said, hidden = label.text(), label.isHidden()
            if not said:
                roomy = [one for one in window.findChildren(Scroll) if not overflows(one)]
                label.setText(sentence)
                label.show()
                now = places()
                # A list that is left too little room gains a scroll bar, which narrows its rows.
                for area in filter(overflows, roomy):
                    now |= {one: before[one] for one in before if area.isAncestorOf(one)}
                moved = [one.accessibleName() for one in before if now[one] != before[one]]
                assert not moved, (stop, label.parentWidget())
                label.setText(said)
                label.setHidden(hidden)


FITS = [text_is_whole_and_legible, controls_fit]
LAPTOP = (1366, 768)


def walk(name, checks, size=SMALLEST, names=FAMILY_OF_FIVE, slow=True, **settings):
    return pytest.param(checks, size, names, settings, id=name, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize(
    ("checks", "size", "names", "settings"),
    [
        walk("smallest", [*FITS, controls_are_named_reachable_and_show_their_focus], slow=False),
        walk("large-text", FITS, LAPTOP, FULL_TABLE, language="de", theme="dark", text_size=150),
        walk("steady", [no_cached_picture_is_stale, no_notice_or_remark_moves_a_control]),
        walk("full-table", [text_fits_under_a_notice], names=FULL_TABLE, language="de"),
        walk("smallest-large-text", FITS, text_size=150),
        *(walk(f"smallest-{code}", FITS, language=code) for code in LANGUAGES if code != "en"),
        *(walk(f"large-text-{code}", FITS, LAPTOP, language=code, text_size=150) for code in LANGUAGES),
    ],
)
def test_every_screen(window, monkeypatch, checks, size, names, settings):
    window.resize(*size)
    window.remember(replace(window.settings, **settings))
    for stop in tour(window, names):
        assert window.size().toTuple() == size, stop
        for check in checks:
            check(window, monkeypatch, stop)


def text_sizes(window, monkeypatch):
    settle()
    return {phrase: lines.pixels for _widget, phrase, *_colours, lines in lettering(window, monkeypatch)}


def test_larger_text_is_larger_at_once(window, sit, monkeypatch):
    window.resize(*LAPTOP)
    sit()
    usual = text_sizes(window, monkeypatch)
    run_command(window, "settings")
    click(window, "Text size: 150%")
    window.back()
    large = text_sizes(window, monkeypatch)
    assert all(large[phrase] >= usual[phrase] for phrase in usual)
    assert large["Logbook"] == pytest.approx(1.5 * usual["Logbook"], abs=1)
    assert median(large[phrase] / usual[phrase] for phrase in usual for _letter in phrase) >= 1.4


@pytest.mark.parametrize(("points", "chosen", "growth"), [(9, None, 1), (24, None, 1.5), (24, 100, 1)])
def test_text_follows_the_system_unless_a_size_is_chosen(window, monkeypatch, points, chosen, growth):
    window.resize(*LAPTOP)
    window.remember(replace(window.settings, text_size=chosen))
    run_command(window, "settings")
    usual, system = text_sizes(window, monkeypatch)["Language"], QApplication.font()
    QApplication.setFont(QFont(system.family(), points))
    try:
        assert text_sizes(window, monkeypatch)["Language"] == pytest.approx(usual * growth, abs=1)
    finally:
        QApplication.setFont(system)


@pytest.mark.parametrize("colours", [LIGHT, DARK])
def test_what_is_chosen_stands_out_by_lightness_alone(colours):
    assert all(contrast(colours.chosen, other) >= 3 for other in (colours.edge, colours.card, colours.page))


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP])
@pytest.mark.parametrize(("sentences", "in_the_bar"), [(1, True), (12, False)])
def test_a_notice_is_whole_and_covers_no_control(window, monkeypatch, size, sentences, in_the_bar):
    window.resize(*size)
    window.remember(replace(window.settings, text_size=150))
    run_command(window, "logbook")
    settle()
    usual = window.bar.height()
    said = "A game has different copies. The latest counts, and the others are on its page. " * sentences
    window.notify(said, ("Show the game", print))
    settle()
    notices = window.bar.notices
    for one in controls(window):
        box = QRect(one.mapTo(window, QPoint()), one.size())
        assert notices.isAncestorOf(one) or not box.intersects(notices.geometry()), one.accessibleName()
    assert [
        lines.cut for _widget, phrase, *_inks, lines in lettering(window, monkeypatch) if phrase == said
    ] == [False]
    assert (window.bar.height() == usual) == in_the_bar
    window.bar.notice.hide()
    settle()
    assert window.bar.height() == usual


def test_a_name_too_long_for_its_field_ends_in_an_ellipsis(window, monkeypatch):
    window.resize(*SMALLEST)
    field = window.front.roster.rows[0].field
    field.insert("Wilhelmina Featherstonehaugh-Worthington")
    press(window, "\n")
    (shown,) = (phrase for widget, phrase, *_rest in lettering(window, monkeypatch) if widget is field)
    assert shown.startswith("Wilhelmina") and shown.endswith("…")


def test_the_cameras_caveat_shows_without_scrolling(window):
    window.show_screen("camera")
    settle()
    caveat = next(one for one in window.front.findChildren(text.Text) if "recordings" in one.text())
    assert caveat.visibleRegion().boundingRect() == caveat.rect()


@pytest.mark.parametrize("rules", [FAMILY, MATCH])
def test_the_lessons_hand_covers_no_words(window, monkeypatch, rules):
    monkeypatch.setattr("scc_companion.ui.screens.table.turn_panel._PIP_MS", 10)
    learn(window, rules)
    screen = window.front
    while screen.tutorial.progress < 1:
        wait_for(lambda: screen.pointers[0].target)
        hands = [
            one.hand.translated(one.mapTo(window, QPoint()))
            for one in screen.pointers
            if one.target and one.side
        ]
        for box, phrase in word_boxes(window, monkeypatch):
            assert not any(hand.intersects(box) for hand in hands), phrase
        click(window, screen.pointers[0].target)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_about_long_names_is_whole_and_clear_of_the_tray(window, sit, monkeypatch, language):
    window.remember(replace(window.settings, language=language))
    panel = sit(players=[f"Wilhelmina Featherstonehaugh-Worthingt {number}" for number in (1, 2)]).turn_panel
    window.notify("Notice")
    for keys in ("65462 _65413", "_"):  # An offer, which after a pause is a question.
        press(window, keys)
        line = panel.message_line
        drawn = [one for one in lettering(window, monkeypatch) if line.isAncestorOf(one[0])]
        assert len(drawn) > 1 and not [phrase for _widget, phrase, *_colours, lines in drawn if lines.cut]
        below = panel.controls if window.host.view.asking else panel.tray
        assert below.y() - line.geometry().bottom() >= 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_empty_trays_caption_is_whole(window, sit, monkeypatch, language):
    window.remember(replace(window.settings, language=language))
    sit()
    assert not [phrase for _widget, phrase, *_colours, lines in lettering(window, monkeypatch) if lines.cut]


def test_text_that_is_cut_still_fills_its_lines():
    lines = text.fitted("many words " * 40, 20, "plain", 200, 42)
    assert (lines.cut, lines.layout.lineCount(), lines.layout.text()[-1]) == (True, 3, "…")


def test_twelve_winners_with_the_longest_names_are_all_named(window, sit, monkeypatch):
    names = [f"Wilhelmina Featherstonehaugh-Worthingt{number:02}" for number in range(12)]
    sit(Rules(rounds=1), names)
    press(window, "0" * 12)
    drawn = {
        widget: (phrase, lines) for widget, phrase, _ink, _ground, lines in lettering(window, monkeypatch)
    }
    phrase, lines = drawn[window.front.game_over.title]
    assert all(name in phrase for name in names) and not lines.cut


def test_no_key_has_two_meanings(window):
    keys = [key.toString() for action in window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    assert QKeySequence(QKeySequence.StandardKey.Redo).toString() in keys


def test_f11_fills_the_screen_and_escape_leaves_it(window, sit):
    sit()
    shortcut(window, "F11")
    assert window.isFullScreen()
    press(window, "\x1b")
    assert not window.isFullScreen()


def test_the_table_grows_with_the_window(window, sit):
    die = sit().turn_panel.places.crew[0].dice[0]
    small = die.width()
    window.resize(3840, 2160)
    press(window, "6")
    assert die.width() > 3.2 * small


def test_the_language_changes_at_once_and_the_game_goes_on(window, sit):
    sit()
    press(window, "65")
    run_command(window, "settings")
    click(window, "Language: Automatic")
    choose("Deutsch")
    assert "Einstellungen" in words(window)
    press(window, "\x1b411\n")
    assert window.host.game.totals == (2, 0)


def test_reduced_motion_moves_nothing(window, sit):
    table = sit(dice="virtual", seed=1)
    click(window, "Roll")
    assert window.host.view.visible.can_throw
    assert not any(
        die.isVisible()
        for die in table.turn_panel.findChildren(Die, options=Qt.FindChildOption.FindDirectChildrenOnly)
    )


def test_larger_text_enlarges_the_scoreboard(window, sit, monkeypatch):
    window.resize(*LAPTOP)
    sit(players=FAMILY_OF_FIVE, coach=True)
    press(window, "+7")
    usual = text_sizes(window, monkeypatch)
    window.remember(replace(window.settings, text_size=150))
    large = text_sizes(window, monkeypatch)
    assert all(large[name] >= 1.25 * usual[name] for name in FAMILY_OF_FIVE)


def test_a_very_long_name_is_broken_rather_than_drawn_tiny(window, sit, monkeypatch):
    window.remember(replace(window.settings, text_size=150))
    window.resize(*SMALLEST)
    sit(Rules(rounds=1), ["W" * 40, "Bo"])
    press(window, "7\n0")
    run_command(window, "logbook")
    open_past_game(window, window.host.name)
    sizes = {phrase: lines.pixels for _widget, phrase, *_colours, lines in lettering(window, monkeypatch)}
    assert sizes[f"{'W' * 40} wins!"] > sizes["Review"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_logbooks_list_is_whole_with_large_text_in_the_smallest_window(window, monkeypatch, language):
    fill_logbook(window.store.logbook.data_dir, 2, ["Ann", "Bo"])
    window.store.delete(window.store.names()[0])
    window.remember(replace(window.settings, text_size=150, language=language))
    window.resize(*SMALLEST)
    run_command(window, "logbook")
    wait_for(lambda: window.front.statistics)
    text_is_whole_and_legible(window, monkeypatch, "logbook")
    assert not [phrase for phrase in text_sizes(window, monkeypatch) if phrase.endswith("…")]


def test_the_tour_plays_no_game_twice(window):
    """The app would rightly tell of another copy, in the manual's pictures."""
    next(stop for stop in tour(window, FAMILY_OF_FIVE) if stop == "finale")
    assert not window.store.earlier_versions(window.host.name)
