from typing import Any

from django.db.models import QuerySet

ROWS_AT_ONCE = 200


def id_batches(rows: QuerySet[Any]) -> list[list[int]]:
    """The rows' ids in order, in lists that are short enough for one quick query each."""
    ids = list(rows.values_list("pk", flat=True))
    return [ids[first : first + ROWS_AT_ONCE] for first in range(0, len(ids), ROWS_AT_ONCE)]
