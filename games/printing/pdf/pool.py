"""The workers, and the queue of what they do next."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import LifoQueue, PriorityQueue
from typing import Any, TypeVar

from games.printing.errors import StoppingError
from games.printing.pdf.worker import Worker

TIMEOUT_SECONDS = 60  # for one task, from when a worker takes it

Result = TypeVar("Result")


@dataclass(order=True)
class Task:
    due: float
    work: Callable[[Worker], Any] = field(compare=False)
    future: Future[Any] = field(compare=False, default_factory=Future)


class WorkerPool:
    def __init__(self, size: int) -> None:
        self.workers = [Worker(TIMEOUT_SECONDS) for _ in range(size)]
        # Last in, first out, so that a one-page command never starts a second process.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)
        self._waiting: PriorityQueue[Task] = PriorityQueue()
        self._threads = ThreadPoolExecutor(size, "pdf")

    def submit(self, work: Callable[[Worker], Result], patience: float = 0) -> Future[Result]:
        """Queue some work. Whatever is submitted in the next `patience` seconds may overtake it."""
        task = Task(time.monotonic() + patience, work)
        self._waiting.put(task)
        try:
            self._threads.submit(self._do_the_most_urgent)
        except RuntimeError as error:  # how an executor refuses work once Python is exiting
            raise StoppingError from error
        return task.future

    def _do_the_most_urgent(self) -> None:
        task = self._waiting.get()
        if not task.future.set_running_or_notify_cancel():
            return
        worker = self._idle.get()
        try:
            result = task.work(worker)
        except Exception as error:
            self._idle.put(worker)
            task.future.set_exception(error)
        else:
            self._idle.put(worker)
            task.future.set_result(result)
