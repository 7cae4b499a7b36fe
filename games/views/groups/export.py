"""A table's history as a spreadsheet."""

import csv

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.models.allowance import Allowance
from games.models.occasions import every_line
from games.views.groups import access
from games.views.limits import over_limit
from games.views.private import private

EXPORTS = Allowance("spreadsheets", 60, minutes=10)
HEADINGS = ("Date", "Time", "Night", "Game", "Table", "Player", "Won", "Points", "Score")
BYTE_ORDER_MARK = "\ufeff"  # without which Excel does not read UTF-8


@private
@require_safe
@access.by_either_link
def spreadsheet(request: HttpRequest, visit: access.Visit) -> HttpResponse:
    playgroup = visit.playgroup
    if refusal := over_limit(request, EXPORTS):
        return refusal
    response = HttpResponse(BYTE_ORDER_MARK, "text/csv; charset=utf-8")
    filename = f"{slugify(playgroup.title) or 'game-night'}-history.csv"
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    # With text in quotes, a name stays in one cell even where semicolons divide them.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS)
    for line in every_line(playgroup):
        score = line.scores[0] if len(line.scores) == 1 else " then ".join(map(str, line.scores))
        writer.writerow(
            [
                *(f"{line.when:%Y-%m-%d}", f"{line.when:%H:%M}"),
                *(_as_text(line.night), _as_text(line.game), line.table, _as_text(line.player)),
                *("yes" if line.won else "no", line.points, score),
            ]
        )
    return response


def _as_text(words: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula or a number."""
    return words if not words or words[0].isalpha() else f"'{words}"
