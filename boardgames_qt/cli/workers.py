"""Processes that share a command's work, and never outlive the command."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from threading import Thread, current_thread, main_thread
from typing import NoReturn, TypeVar

from boardgames_qt.cli.output import TERMINATED
from boardgames_qt.models.core.errors import InputError

Task = TypeVar("Task")
Result = TypeVar("Result")


def map_in_workers(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Iterator[Result]:
    """As `map`. Whatever ends it early stops the workers at once, in the middle of their tasks."""
    bystanders = set(active_children())
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent)
    with _exiting_on_sigterm(), pool:
        try:
            futures = [pool.submit(work, task) for task in tasks]
            for future in futures:
                yield future.result()
        except BrokenProcessPool:
            raise InputError("cli.worker_died") from None
        except BaseException:
            for worker in set(active_children()) - bystanders:
                worker.kill()
            raise


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """By default the signal ends Python without unwinding, and so without tidying the pool."""
    if current_thread() is not main_thread():  # no other may set a handler
        yield
        return

    def leave(*_: object) -> NoReturn:
        raise SystemExit(TERMINATED)

    before = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _follow_parent() -> None:
    """In a worker: leave Ctrl+C to the command, and end with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(TERMINATED)
