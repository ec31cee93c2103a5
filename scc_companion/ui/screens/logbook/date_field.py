"""Qt's date field, in the app's look."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDateEdit

from scc_companion import palette
from scc_companion.i18n import language
from scc_companion.ui.widgets import paint
from scc_companion.ui.widgets.base import Guarded
from scc_companion.ui.widgets.theme import font, look

# Windows has no local time before 1970.
_EARLIEST = QDate(1971, 1, 1)
_ARROW = 44


class DateField(QDateEdit, Guarded):
    """A day, typed in figures or picked from a calendar."""

    def __init__(self, name: str, day: date | None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # The system knows the region, and so whether an English date begins with the month.
        system, own = QLocale.system(), QLocale(language())
        self.setLocale(system if system.language() == own.language() else own)
        short = self.locale().dateFormat(QLocale.FormatType.ShortFormat)
        self.setDisplayFormat(short if "yyyy" in short else short.replace("yy", "yyyy"))
        self.setMinimumDate(_EARLIEST)
        self.setDate(QDate(day.year, day.month, day.day) if day else QDate.currentDate())
        self.setCalendarPopup(True)
        calendar = self.calendarWidget()
        calendar.setLocale(self.locale())
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.restyle()

    @property
    def day(self) -> date:
        self.interpretText()
        return datetime.fromisoformat(self.date().toString(Qt.DateFormat.ISODate)).date()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        selected = self.lineEdit().selectedText()
        if selected == self.text():  # Qt would drop the first figures that are typed over a whole date.
            self.setSelectedSection(self.sectionAt(0))
        # Qt moves on by itself from a part that is full, so the stroke after it would skip the next.
        if not (selected and event.text() in ("/", ".", "-")):
            super().keyPressEvent(event)

    def restyle(self) -> None:
        colours, px = look.colours, look.px
        self.setFixedHeight(px(42))
        self.setStyleSheet(f"""
            QDateEdit {{ background: {colours.page}; color: {colours.text}; padding: 0 {px(10)}px;
                         border: 2px solid {colours.edge}; border-radius: {px(10)}px; }}
            QDateEdit:focus {{ border: 3px solid {colours.focus}; }}
            QDateEdit::drop-down {{ border: none; width: {px(_ARROW)}px; }}
            QCalendarWidget QWidget {{ background: {colours.card}; color: {colours.text};
                alternate-background-color: {colours.well}; font: {look.text_px(19)}px Andika;
                selection-background-color: {colours.focus}; selection-color: {colours.card}; }}
            QCalendarWidget QWidget:disabled {{ color: {colours.edge}; }}
            #qt_calendar_prevmonth, #qt_calendar_nextmonth {{ background: {palette.GOLD}; }}
            QCalendarWidget QToolButton::menu-indicator {{ image: none; }}
        """)
        self.setFont(font(look.text_px(22)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect())
        with paint.painter_on(self) as painter:
            arrow = paint.square(box.right() - look.px(_ARROW / 2), box.center().y(), look.px(20))
            paint.draw_sign(painter, arrow, "down", "text")
