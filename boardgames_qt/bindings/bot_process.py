"""Computer players think in a process of their own; a thread would fight painting for the GIL."""

from __future__ import annotations

from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from boardgames_qt.bots.worker import Errand, Failure, serve

_MOST_RESTARTS = 2  # for one question
_DEAD = Failure("The bot process keeps dying.")


class BotProcess(QObject):
    """Asks one question at a time. A cancelled question's answer never arrives."""

    answered = Signal(object)
    failed = Signal(str)
    _replied = Signal(int, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: BaseProcess | None = None
        self._connection: Any = None
        self._courier: Thread | None = None
        self._question: Errand | None = None
        self._ticket = self._restarts = 0
        self._replied.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        """Have the process ready before the first question."""
        if self.process is None:
            context = get_context("spawn")
            self._connection, their_end = context.Pipe()
            self.process = context.Process(target=serve, args=(their_end,), daemon=True)
            self.process.start()
            their_end.close()

    def ask(self, question: Errand) -> None:
        self.cancel()
        self._question, self._restarts = question, 0
        self._send()

    def cancel(self) -> None:
        if self._question is not None:
            self.stop()

    def stop(self) -> None:
        self._question = None
        self._end_process()

    def _end_process(self) -> None:
        self._ticket += 1
        if self.process is not None:
            self.process.kill()
            self.process.join()
            if self._courier is not None:
                self._courier.join()
            self._connection.close()
            self.process = None

    def _send(self) -> None:
        self.start()
        self._ticket += 1
        errand = (self._connection, self._question, self._ticket)
        self._courier = Thread(target=self._exchange, args=errand, daemon=True)
        self._courier.start()

    def _exchange(self, connection: Any, question: Errand, ticket: int) -> None:
        try:
            connection.send(question)
            reply = connection.recv()
        except (EOFError, OSError):
            reply = _DEAD
        self._replied.emit(ticket, reply)

    def _receive(self, ticket: int, reply: object) -> None:
        if ticket != self._ticket:
            return
        if reply is _DEAD:
            self._end_process()
            if self._restarts < _MOST_RESTARTS:
                self._restarts += 1
                self._send()
                return
        self._question = None
        if isinstance(reply, Failure):
            self.failed.emit(reply.traceback)
        else:
            self.answered.emit(reply)
