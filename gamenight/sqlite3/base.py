"""SQLite has one writer at a time, and the others retry in no order, so one could starve.

Here a process's threads queue instead, for just as long as each one's transaction lasts.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
TURNS: dict[str, threading.Lock] = {}  # by database file


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._turn: threading.Lock | None = None  # while this connection holds it
        self.execute_wrappers.append(self._execute_in_turn)

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self._pass_turn_if_done()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._pass_turn_if_done()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._pass_turn()

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        if self._turn or not sql.startswith(WRITES):
            return execute(sql, *details)
        turn = TURNS.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if not turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._turn = turn
        try:
            return execute(sql, *details)
        finally:
            self._pass_turn_if_done()

    def _pass_turn_if_done(self) -> None:
        if not (self.connection and self.connection.in_transaction):
            self._pass_turn()

    def _pass_turn(self) -> None:
        if self._turn:
            self._turn.release()
            self._turn = None
