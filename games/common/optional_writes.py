"""Reading never needs a write: what a reader would record is skipped if it cannot be done now."""

from collections.abc import Callable
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.db import OperationalError, connection, models, transaction
from django.utils import timezone

PATIENCE_SECONDS = 0.25
USE_IS_NOTED_EVERY = timedelta(hours=1)

Outcome = TypeVar("Outcome")


def if_possible(write: Callable[[], Outcome]) -> Outcome | None:
    """Make a write, or give None if the disk is full or another writer is slow."""
    database: Any = connection
    is_sqlite = database.vendor == "sqlite"
    patience = database.waiting_at_most(PATIENCE_SECONDS) if is_sqlite else nullcontext()
    try:
        with patience, transaction.atomic():
            if not is_sqlite:
                database.cursor().execute(f"SET LOCAL lock_timeout = '{PATIENCE_SECONDS}s'")
            return write()
    except OperationalError:
        return None


def note_use(row: models.Model, *known_uses: datetime | None) -> None:
    """Set a row's `used_at`, which keeps it from `clear`, unless it is known to be in use."""
    now = timezone.now()
    if now - max(filter(None, known_uses)) > USE_IS_NOTED_EVERY:
        if_possible(lambda: row._meta.base_manager.filter(pk=row.pk).update(used_at=now))
