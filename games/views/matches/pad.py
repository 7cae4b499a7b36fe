"""The score pad."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string

from games.catalogue.score_sheets import aid_for
from games.common.fields import reasons
from games.engine.aids import Aid, Paying
from games.engine.pad.fours import InFours
from games.engine.pad.grids import Boxes, Cell, Grid, KnockOut
from games.engine.pad.tokens import CrossOff, Track
from games.engine.screen.sitting import MOST_ANSWERS
from games.matches.conflicts import rounds_paid
from games.matches.forms.pad import CellForm, PadForm
from games.matches.models import Match
from games.matches.undoing import move_id
from games.views.matches import pad_context, pad_facts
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
        seat = player["seat"]
        player["is_out"] |= pad.has_left(seat)
        if isinstance(pad, KnockOut):
            player["is_out"] |= pad.is_out(seat)
            player["number"] = pad.number_of(seat)
            player["card"] = [("Out on", player["number"] or "")]
    context |= {
        "pad": pad,
        "sheet_template": f"matches/sheets/{pad.sheet.pad_template}.html",
        "problem": problem,
        "seats": players,
        "mover": "" if pad.turn is None else match.names[pad.turn],
        "last_move": move_id(match.moves[-1]) if len(match.moves) > match.seen else "",
        "card_rows": card_rows(match) if pad.sheet.is_open_ended else [],
        "most_answers": MOST_ANSWERS,
    }
    facts = pad_facts.facts(match, pad, form.aid) | {"chosen": _chosen(form, on_sheet)}
    if isinstance(pad, Grid):
        shared = {"match": match, "pad": pad, "sheet": pad.sheet, "names": match.names}
        shared |= {"seats": players, "address": match.get_absolute_url()}
        shared["csrf_token"] = get_token(request)
        facts["spareForms"] = [
            render_to_string(f"matches/includes/{template}.html", shared | spare)
            for template, spare in _spare_forms(pad, form.aid, on_sheet)
        ]
    context["facts"] = json.dumps(facts, separators=(",", ":"))
    return page(request, match, "matches/pad.html", context | on_sheet, status)


def _sheet_context(request: HttpRequest, match: Match, form: CellForm) -> dict[str, Any]:
    pad = form.pad
    if isinstance(pad, Grid):
        context = pad_context.grid(pad, "all" in request.GET) | _entry_context(pad, form)
        if isinstance(pad, KnockOut):
            lacks_one = not all(map(pad.number_of, pad.present))
            context |= {"numbers": pad.NUMBERS, "lacks_a_number": lacks_one}
            context["numbers_come_first"] = lacks_one and not pad.scores
        return context
    if isinstance(pad, Track | CrossOff):
        return {"lanes": pad_context.lanes(pad)}
    if isinstance(form.aid, Paying):
        rounds = len(rounds_paid(match.moves))
        return {"tokens": pad_context.tokens(pad), "paying": form.aid, "round": rounds + 1}
    return {"tokens": pad_context.tokens(pad)}


def _entry_context(pad: Grid, form: CellForm) -> dict[str, Any]:
    cell = None if "row" in form.errors else form.cell
    if isinstance(pad, InFours):
        row, table = form.cleaned_data.get("row"), form.cleaned_data.get("table")
        if cell:  # once its table has a result, that is corrected as a whole
            row, table = cell.row, pad.table_of(cell)
        is_whole = not cell or pad.has_result(cell.row, table)
        if is_whole and (result := pad_context.table_result(pad, row, table, form.data)):
            return result
    if not isinstance(pad, Boxes):
        return pad_context.entry(pad, form.aid, cell, form.draft, form.data)

    context = {"latest_boxes": pad_context.latest_boxes(pad)}
    if cell and "keys" not in form.data:
        return context | pad_context.entry(pad, form.aid, cell, None, form.data)
    if pad.finished or pad.turn is None:
        return context
    return context | pad_context.boxes(pad, cell.seat if cell else pad.turn, form.aid, form.draft)


def _chosen(form: CellForm, shown: Mapping[str, Any]) -> pad_facts.Place | None:
    """The place that was asked for, if the form is not simply at the next one."""
    if not (form.cell or form.cleaned_data.get("table")):
        return None
    if "table" in shown:
        return {"row": shown["round"], "table": shown["table"]}
    if not shown.get("is_chosen"):
        return None
    row, seat = shown["cell"]
    return {"row": row} if form.pad.sheet.only_winners else {"row": row, "seat": seat}


def _spare_forms(
    pad: Grid, aid: Aid | None, shown: Mapping[str, Any]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The forms that are not on show, and that may be needed when there is no signal."""
    if isinstance(pad, InFours) and pad.tables_in(0) and "table" not in shown:
        yield "table_result", pad_context.table_result(pad, 0, 1, {})
    if "cell" not in shown:
        yield "entry", pad_context.entry(pad, aid, Cell(0, 0), None, {})
    if isinstance(pad, Boxes) and "boxes" not in shown:
        yield "boxes", pad_context.boxes(pad, 0, aid, None)
