"""A group's history as a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from io import StringIO
from itertools import islice

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.common.optional_writes import if_possible
from games.common.rate_limits import RateLimit
from games.groups.history import Line, every_line
from games.groups.models import Group
from games.views.groups import access
from games.views.shared.decorators import private
from games.views.shared.limits import over_limit

EXPORTS = RateLimit("spreadsheets", 60, minutes=10)
HEADINGS = ("Date", "Time", "Night", "Game", "Table", "Player", "Won", "Points", "Score")
LINES_AT_ONCE = 500
NOT_A_WORD = re.compile(r"[\W\d_]")
BYTE_ORDER_MARK = "\ufeff"  # without which Excel does not read UTF-8


@private
@require_safe
@access.by_either_link
def spreadsheet(request: HttpRequest, visit: access.Visit) -> HttpResponseBase:
    group = visit.group
    if refusal := if_possible(lambda: over_limit(request, EXPORTS)):
        return refusal
    response = StreamingHttpResponse(_pieces(group), content_type="text/csv; charset=utf-8")
    filename = f"{slugify(group.title) or 'game-night'}-history.csv"
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    return response


def _pieces(group: Group) -> Iterator[str]:
    yield BYTE_ORDER_MARK + _as_csv([HEADINGS])
    rows = map(_cells, every_line(group))
    while piece := _as_csv(islice(rows, LINES_AT_ONCE)):
        yield piece


def _as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def _cells(line: Line) -> list[object]:
    scores = " then ".join(map(str, line.scores))
    if scores.startswith("-"):
        scores = f"'{scores}"
    return [
        *line.when.isoformat(timespec="minutes").split("T"),
        *(_as_text(line.night), _as_text(line.game), line.table, _as_text(line.player)),
        *("yes" if line.won else "no", line.points),
        line.scores[0] if len(line.scores) == 1 else scores,
    ]


@lru_cache(maxsize=1000)  # the same few come on every line
def _as_text(words: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula or a number.

    One that divides cells at semicolons pays no heed to the quotes, so each starts a cell too.
    """
    cells = words.split(";")
    return ";".join(f"'{cell}" if NOT_A_WORD.match(cell.lstrip()) else cell for cell in cells)
