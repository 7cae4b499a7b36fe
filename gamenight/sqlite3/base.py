"""SQLite has one writer at a time, and the others retry in no order, so one could starve.

Here a process's threads queue instead, for just as long as each one's transaction lasts.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE", "PRAGMA wal_checkpoint")
TURNS: dict[str, threading.Lock] = {}  # by database file


class Cursor(base.SQLiteCursorWrapper):
    after_closing: Callable[[], None]

    def close(self) -> None:
        try:
            super().close()
        finally:
            self.after_closing()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._turn: threading.Lock | None = None  # while this connection holds it
        self._patience: float = self.settings_dict["OPTIONS"]["timeout"]
        self.execute_wrappers.append(self._execute_in_turn)

    @contextmanager
    def waiting_at_most(self, seconds: float) -> Iterator[None]:
        """Give up sooner than usual on other writers, in this process or another."""
        usual = self._patience
        self._set_patience(seconds)
        try:
            yield
        finally:
            self._set_patience(usual)

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        cursor.after_closing = self._pass_turn_if_done
        return cursor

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

    def _set_patience(self, seconds: float) -> None:
        self._patience = seconds
        self.ensure_connection()
        self.connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")

    def _execute_in_turn(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        if self._turn or not sql.startswith(WRITES):
            return execute(sql, params, many, context)
        turn = TURNS.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
        if not turn.acquire(timeout=self._patience):
            raise OperationalError("database is locked")
        self._turn, has_rows = turn, False
        try:
            result = execute(sql, params, many, context)
            has_rows = context["cursor"].description is not None
            return result
        finally:
            # With RETURNING, a statement commits only as its rows are read or its cursor closes.
            if not has_rows:
                self._pass_turn_if_done()

    def _pass_turn_if_done(self) -> None:
        if self._turn and not (self.connection and self.connection.in_transaction):
            self._pass_turn()

    def _pass_turn(self) -> None:
        if self._turn:
            self._turn.release()
            self._turn = None
