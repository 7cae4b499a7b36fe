"""The score pad."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.engine.pad import Pad
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Grid
from games.engine.pad.tokens import CrossOff, Track
from games.engine.screen.sitting import MOST_ANSWERS
from games.forms.moves import reasons
from games.forms.pad import CellForm, PadForm
from games.models import Match
from games.views.htmx import is_htmx
from games.views.matches import pad_context
from games.views.matches.pages import card_rows, page, seats


def act(request: HttpRequest, match: Match) -> HttpResponse:
    form = PadForm(match.pad(), match.moves, match.seen, request.POST)
    if not form.is_valid():
        return _show(request, match, form, reasons(form), 400)
    if form.doubt:
        return _show(request, match, form, doubt=form.doubt, doubted=form.score)
    match.store_pad(form.moves)
    return show(request, match) if is_htmx(request) else redirect(match)


def show(request: HttpRequest, match: Match, problem: str = "", status: int = 200) -> HttpResponse:
    form = CellForm(match.pad(), {} if request.method == "POST" else request.GET)
    if not form.is_valid():
        problem, status = reasons(form), 400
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
    on_sheet = _sheet_context(request, pad, form)
    # While a whole table's result is being entered, it is nobody's turn.
    turn = None if "table" in on_sheet else pad.turn
    context |= {
        "pad": pad,
        "sheet_template": f"matches/sheets/{pad.sheet.pad_template}.html",
        "problem": problem,
        "seats": seats(match, pad.totals, turn, pad.leaders),
        "mover": "" if pad.turn is None else match.names[pad.turn],
        "can_undo": len(match.moves) > match.seen,
        "card_rows": card_rows(match) if pad.sheet.is_open_ended else [],
        "most_answers": MOST_ANSWERS,
    }
    return page(request, match, "matches/pad.html", context | on_sheet, status)


def _sheet_context(request: HttpRequest, pad: Pad, form: CellForm) -> dict[str, Any]:
    if isinstance(pad, Grid):
        cell = None if "row" in form.errors else form.cell
        grid = pad_context.grid(pad, "all" in request.GET)
        if isinstance(pad, InFours) and pad.waiting_tables and not cell:
            return grid | pad_context.table_result(pad, form.cleaned_data.get("table"), form.data)
        return grid | pad_context.entry(pad, cell, form.data)
    if isinstance(pad, Track | CrossOff):
        return {"lanes": pad_context.lanes(pad)}
    return {"tokens": pad_context.tokens(pad)}
