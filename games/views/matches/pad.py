"""The score pad."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from games.catalogue.score_sheets import aid_for
from games.common.fields import reasons
from games.engine.aids import Paying
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Grid
from games.engine.pad.tokens import CrossOff, Track
from games.engine.screen.sitting import MOST_ANSWERS
from games.matches.forms.pad import CellForm, PadForm
from games.matches.models import Match
from games.views.matches import next_entries, pad_context
from games.views.matches.pages import card_rows, page, seats


def posted_form(request: HttpRequest, match: Match) -> PadForm:
    aid = aid_for(match.rules, match.sheet)
    return PadForm(match.pad(), aid, match.moves, match.seen, request.POST)


def reply_if_unsettled(request: HttpRequest, match: Match, form: PadForm) -> HttpResponse | None:
    """The pad again, if the form has no move to save: it is wrong, unfinished or in doubt."""
    if not form.is_valid():
        return _show(request, match, form, reasons(form), 400)
    if form.is_still_building:
        return _show(request, match, form)
    if form.doubt:
        return _show(request, match, form, doubt=form.doubt, doubted=form.doubted)
    return None


def show(
    request: HttpRequest,
    match: Match,
    problem: str = "",
    status: int = 200,
    typed: Mapping[str, Any] | None = None,
) -> HttpResponse:
    """The pad as it stands. `typed` is a refused entry, to be handed back in its form."""
    asked = typed or ({} if request.method == "POST" else request.GET)
    form = CellForm(match.pad(), aid_for(match.rules, match.sheet), asked)
    if not form.is_valid() and not problem:
        problem, status = reasons(form), 400
    if "reading" in request.GET and form.draft:
        return JsonResponse(pad_context.reading(form.draft, form.pad))
    return _show(request, match, form, problem, status)


def _show(
    request: HttpRequest,
    match: Match,
    form: CellForm,
    problem: str = "",
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    pad = form.pad
    on_sheet = _sheet_context(request, match, form)
    # While a whole table's result or payment is being entered, it is nobody's turn.
    turn = None if "table" in on_sheet or "paying" in on_sheet else pad.turn
    players = seats(match, pad.totals, turn, pad.leaders)
    for player in players:
        player["is_out"] |= pad.has_left(player["seat"])
    context |= {
        "pad": pad,
        "sheet_template": f"matches/sheets/{pad.sheet.pad_template}.html",
        "problem": problem,
        "seats": players,
        "mover": "" if pad.turn is None else match.names[pad.turn],
        "can_undo": len(match.moves) > match.seen,
        "card_rows": card_rows(match) if pad.sheet.is_open_ended else [],
        "most_answers": MOST_ANSWERS,
    }
    return page(request, match, "matches/pad.html", context | on_sheet, status)


def _sheet_context(request: HttpRequest, match: Match, form: CellForm) -> dict[str, Any]:
    pad = form.pad
    if isinstance(pad, Grid):
        entry = _entry_context(pad, form)
        entry["next_entries"] = _next_entries(pad, match, entry)
        return pad_context.grid(pad, "all" in request.GET) | entry
    if isinstance(pad, Track | CrossOff):
        return {"lanes": pad_context.lanes(pad)}
    if isinstance(form.aid, Paying):
        return {"tokens": pad_context.tokens(pad), "paying": form.aid}
    return {"tokens": pad_context.tokens(pad)}


def _entry_context(pad: Grid, form: CellForm) -> dict[str, Any]:
    cell = None if "row" in form.errors else form.cell
    if isinstance(pad, InFours) and not cell:
        row, table = form.cleaned_data.get("row"), form.cleaned_data.get("table")
        if result := pad_context.table_result(pad, row, table, form.data):
            return result
    if not isinstance(pad, Boxes):
        return pad_context.entry(pad, form.aid, cell, form.draft, form.data)

    context = {"latest_boxes": pad_context.latest_boxes(pad)}
    if cell and "keys" not in form.data:
        return context | pad_context.entry(pad, form.aid, cell, None, form.data)
    if pad.finished or pad.turn is None:
        return context
    return context | pad_context.boxes(pad, cell.seat if cell else pad.turn, form.aid, form.draft)


def _next_entries(
    pad: Grid, match: Match, entry: Mapping[str, Any]
) -> list[next_entries.NextEntry]:
    """Where the form on show has been and goes next. One for a correction goes nowhere."""
    if isinstance(pad, InFours) and "table" in entry and not entry["is_correction"]:
        return next_entries.tables(pad, match.moves, entry["table"])
    if isinstance(pad, Boxes) and entry.get("draft") and "chooser" in entry:
        return next_entries.turns(pad, match.moves, entry["chooser"])
    if "cell" in entry and not entry["is_chosen"]:
        return next_entries.cells(pad, match.moves)
    return []
