"""The list of past games by evening, newest first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from scc_companion.game.named_rules import NamedRules
from scc_companion.i18n import _, and_list, long_date, ngettext
from scc_companion.logbook.evening_sentences import time_played
from scc_companion.logbook.evenings import Evening
from scc_companion.logbook.summary import Seat, Summary
from scc_companion.narration.rules import in_sentence, rules_name
from scc_companion.ui.widgets import paint, text
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.buttons import CHOSEN, ENTER_KEYS, PLAIN
from scc_companion.ui.widgets.layout import scroll_bar_style
from scc_companion.ui.widgets.theme import look

# An evening's heading, a game, or the name of a file that does not open and the reason.
Entry = Evening | Summary | tuple[str, str]
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_MOST_NAMED = 3


class _Line(NamedTuple):
    title: str
    detail: str = ""
    # These two stand at the right.
    kind: str = ""
    aside: str = ""
    winners: Sequence[Seat] = ()


def _names(seats: list[Seat]) -> str:
    if len(seats) > _MOST_NAMED:
        return ngettext("{count} player", "{count} players", len(seats)).format(count=len(seats))
    return and_list(in_sentence(seat.name) for seat in seats)


def _evening_line(evening: Evening) -> _Line:
    day, winners = long_date(evening.started) or _("No date"), evening.winners()
    count = len(evening.results())
    games = ngettext("{count} game", "{count} games", count).format(count=count)
    if not evening.marks():
        begun = any(one.begun for one in evening.games)
        unplayed = _("Practice") if begun else _("Nobody has had a turn yet.")
        return _Line(day, games if count else unplayed)
    won = ngettext("{names} won the evening", "{names} shared the evening", len(winners))
    won = won.format(names=_names(winners)) if winners else _("Well sailed, all!")
    return _Line(day, won, _("Prizes and printing"), games, winners)


def _game_line(game: Summary, named: NamedRules) -> _Line:
    if game.over:
        result = ngettext("{names} wins!", "{names} share the win!", len(game.winners))
    elif game.rules.target:
        result = _("Unfinished, in round {round}")
    else:
        result = _("Unfinished, in round {round} of {rounds}")
    practice = game.practice and not game.tie_break_of
    aside = _("Practice") if practice else _("Ended early") if game.ended_early else ""
    ranked = sorted(game.seats, key=lambda seat: -seat.total)
    return _Line(
        result.format(names=_names(game.winners), round=game.round + 1, rounds=game.rounds),
        "  ·  ".join(f"{in_sentence(seat.name)} {seat.total}" for seat in ranked),
        _("Tie-break") if game.tie_break_of else rules_name(game.rules, named),
        " · ".join(filter(None, [aside, time_played(game)])),
        game.winners,
    )


class _Lines(QAbstractListModel, Guarded):
    """A line is put into words only when it is drawn or read out."""

    def __init__(self, entries: Sequence[Entry], named: NamedRules) -> None:
        super().__init__()
        self.entries, self._named = entries, named

    def line(self, index: _Index) -> _Line:
        entry = self.entries[index.row()]
        if isinstance(entry, Summary):
            return _game_line(entry, self._named)
        return _evening_line(entry) if isinstance(entry, Evening) else _Line("", entry[1])

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.entries)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole and index.isValid()
        return ". ".join(filter(None, self.line(index)[:4])) if spoken else None


class _LinePainter(QStyledItemDelegate, Guarded):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, look.px(80))  # The list stretches it. Keys would pass over a line of no width.

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        lines = cast(_Lines, index.model())
        px, line, box = look.px, lines.line(index), QRectF(option.rect.adjusted(0, 0, 0, -look.px(6)))
        style = CHOSEN if isinstance(lines.entries[index.row()], Evening) else PLAIN
        hovered = option.state & QStyle.StateFlag.State_MouseOver
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint.draw_panel(painter, box, PLAIN.hover if hovered else style.fill, style.edge, 12)
        picture = paint.square(px(42), box.center().y(), px(54))
        if line.winners:
            paint.draw_player(painter, picture, line.winners[0].player)
        else:
            paint.draw_picture(painter, picture, "cup")
        wide = max(text.block(words, look.text_px(20), "bold").width for words in (line.kind, line.aside))
        wide = min(wide + 4, box.width() * 0.4)
        top = QRectF(px(82), box.top() + px(6), box.width() - px(110) - wide, px(32))
        side = QRectF(top.right() + px(10), top.top(), wide, top.height())
        parts: tuple[tuple[QRectF, str, int, str, str, text.Align], ...] = (
            (top, line.title, 22, "text", "bold", "left"),
            (top.translated(0, px(30)), line.detail, 18, "soft", "plain", "left"),
            (side, line.kind, 20, "blue", "bold", "right"),
            (side.translated(0, px(30)), line.aside, 18, "soft", "plain", "right"),
        )
        for place, words, size, colour, weight, align in parts:
            shown = text.elided(words, look.text_px(size), weight, place.width())
            text.draw_text(painter, place, shown, look.text_px(size), colour, weight, align)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint.draw_focus(painter, box)


class GamesList(QListView, Guarded):
    """A click, Enter or Space opens an entry."""

    def __init__(self, on_open: Callable[[Entry], object]) -> None:
        super().__init__()
        self.setAccessibleName(_("Games"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_LinePainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(lambda index: on_open(self.lines.entries[index.row()]))
        self.show_entries([], {})
        self.restyle()

    def restyle(self) -> None:
        self.verticalScrollBar().setStyleSheet(scroll_bar_style())
        self.doItemsLayout()

    def show_entries(self, entries: Sequence[Entry], named: NamedRules) -> None:
        """The place in the list is kept."""
        current, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.setModel(lines := _Lines(entries, named))
        self.lines = lines
        self.setCurrentIndex(lines.index(max(0, min(current, len(entries) - 1))))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid() and not event.isAutoRepeat():
            self.clicked.emit(self.currentIndex())
