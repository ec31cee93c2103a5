"""Work that writes or prints something for the user, and so is never dropped without a word."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from scc_companion.game import RuleError
from scc_companion.i18n import _
from scc_companion.ui.services.jobs import Job, Lane, Progress
from scc_companion.ui.services.screen import Shell
from scc_companion.ui.widgets.notice import NoticeOffer

_SHOW_EVERY_MS = 100


class _StoppedError(Exception):
    """Not a ``RuleError``, which the work might catch."""


class LongJob(QObject):
    """Runs ``work`` at once, on a thread. It belongs to the window, whichever screen is in front.

    ``work`` returns the sentence that says how it ended, or raises ``RuleError``. Cancelling raises inside
    its next call of ``progress``, so it makes its result final only after the last call. What the user is
    told is thus what happened, however late they cancel.

    ``then`` is called in the window when the work has ended, in whatever way. ``offer`` follows a success.
    """

    def __init__(
        self,
        shell: Shell,
        label: str,
        work: Callable[[Progress], str],
        lane: Lane = "files",
        cancelled: str = "",
        then: Callable[[], object] = lambda: None,
        offer: NoticeOffer | None = None,
    ) -> None:
        super().__init__(shell.progress.window())
        self._shell, self._label, self._work, self._then, self._offer = shell, label, work, then, offer
        self._cancelled = cancelled or _("Cancelled. Nothing was saved.")
        self._percent = 0
        self._stopped = self._closing = False
        # Before the other guards, which may warn only once and must do so at the real close.
        shell.close_guards.insert(0, self._may_close)
        # By a timer, as the strip is made anew when the language changes.
        self._timer = QTimer(self, interval=_SHOW_EVERY_MS)
        self._timer.timeout.connect(self._show)
        self._timer.start()
        self._show()
        shell.announce(label)
        Job(self, lane).start(self._run, self._succeeded, failed=self._failed)

    def _run(self, _report: Progress) -> str:
        self._progress(0, 0)
        return self._work(self._progress)

    def _progress(self, done: int, total: int) -> None:
        if self._stopped:
            raise _StoppedError(self._cancelled)
        if total:
            self._percent = 100 * done // total

    def _jobs(self) -> list["LongJob"]:
        """The window's running jobs, oldest first. The strip shows the oldest."""
        return [job for job in self._shell.progress.window().findChildren(LongJob) if job._timer.isActive()]

    def _show(self) -> None:
        if self._jobs()[0] is not self:
            return
        parts = [self._label]
        if self._percent:
            parts.append(_("{percent}% done.").format(percent=self._percent))
        if self._closing:
            parts.append(_("The window will close when this is finished. Close again to cancel it."))
        self._shell.progress.tell(" ".join(parts), (_("Cancel"), self._cancel))

    def _cancel(self) -> None:
        self._stopped = True
        self._stay_open()

    def _stay_open(self) -> None:
        for job in self._jobs():
            job._closing = False

    def _may_close(self) -> bool:
        jobs = self._jobs()
        if self._closing or all(job._stopped for job in jobs):
            self._stopped = True
            return True
        for job in jobs:
            job._closing = True
            job._show()
        self._shell.announce(self._shell.progress.text.text())
        return False

    def _succeeded(self, outcome: str) -> None:
        self._end(outcome, self._offer)
        if self._closing and not self._jobs():
            self._shell.progress.window().close()

    def _failed(self, error: Exception) -> None:
        self._stay_open()
        if not isinstance(error, RuleError | _StoppedError):
            self._end(_("That could not be finished."))
            raise error
        self._end(str(error))

    def _end(self, outcome: str, offer: NoticeOffer | None = None) -> None:
        self._timer.stop()
        self._shell.close_guards.remove(self._may_close)
        if waiting := self._jobs():
            waiting[0]._show()
        else:
            self._shell.progress.hide()
        self.deleteLater()
        self._then()
        self._shell.notify(outcome, offer)
