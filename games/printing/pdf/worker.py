"""One process that does the heavy work, so that pages stay quick and a crash costs one job."""

import errno
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import traceback
from contextlib import redirect_stdout
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from gamenight.system import show_weasyprint_the_libraries
from games.printing.errors import NoPangoError, PrintingError

DISK_IS_FULL = "The disk is full. Free some space on it, then try again."


class Worker:
    """Starts when first needed, and again after it dies. Use it from one thread at a time."""

    def __init__(self, timeout: float) -> None:
        self.timeout = timeout
        self.process: BaseProcess | None = None

    def run(self, function: str, *arguments: Any) -> Any:
        """Call "package.module:function", which is named so that only the worker imports it."""
        if not (self.process and self.process.is_alive()):
            self._start()
        try:
            self._pipe.send((function, arguments))
            if not self._pipe.poll(self.timeout):
                self.stop()
                raise PrintingError(
                    f"Making the PDF took over {self.timeout:g} seconds and was stopped. "
                    "Try again, or print fewer games at a time."
                )
            result, error = self._pipe.recv()
        except (EOFError, OSError) as death:
            self.stop()
            raise PrintingError("The program that makes PDFs stopped. Try again.") from death
        if error:
            raise error
        return result

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self._pipe.close()
            self._scratch.cleanup()
            self.process = None

    def _start(self) -> None:
        self.stop()
        # A worker is ended from outside, so it can never delete its own temporary files.
        try:
            self._scratch = tempfile.TemporaryDirectory(
                prefix="gamenight-", ignore_cleanup_errors=True
            )
        except OSError as error:
            raise PrintingError(DISK_IS_FULL) from error
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(
            target=_serve, args=(far_end, self._scratch.name), daemon=True
        )
        self.process.start()
        far_end.close()


def _serve(pipe: Connection, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if hasattr(os, "nice"):
        os.nice(10)  # pages come first
    show_weasyprint_the_libraries()
    # Layout makes objects by the hundred thousand. They are collected once the answer is sent.
    gc.disable()
    try:
        while True:
            modules = len(sys.modules)
            job = pipe.recv()
            tempfile.tempdir = scratch if Path(scratch).is_dir() else None  # a cleaner may take it
            pipe.send(_attempt(*job))
            gc.collect()
            if len(sys.modules) > modules:
                gc.freeze()  # libraries stay for good, and need not be looked through again
    except (EOFError, OSError):
        return  # the parent has gone


def _attempt(name: str, arguments: tuple[Any, ...]) -> tuple[Any, PrintingError | None]:
    try:
        with redirect_stdout(None):  # or WeasyPrint prints advice of its own beside ours
            function = resolve_name(name)
    except OSError as error:
        # WeasyPrint copies our fonts to a temporary folder as it starts.
        if error.errno == errno.ENOSPC or "No usable temporary directory" in str(error):
            return None, PrintingError(DISK_IS_FULL)
        return None, NoPangoError()  # how importing WeasyPrint fails without Pango
    try:
        return function(*arguments), None
    except Exception:
        traceback.print_exc()
        return None, PrintingError("A page could not be laid out. The server's log says why.")
