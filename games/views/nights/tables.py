"""Play a planned game at one of its tables, or hand that table its match."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.qr import is_local
from games.matches.models import Mode
from games.nights.forms.tables import TableForm
from games.nights.tables import PlannedTable
from games.planning.obstacles import PlanError
from games.views.matches.start import NEW_MATCHES, sit_down
from games.views.matches.unfinished import STARTED_HERE
from games.views.nights.access import RECENT, Visit, by_either_link, for_host_alone
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.limits import over_limit


@private
@require_safe_or_post
@by_either_link
def table(request: HttpRequest, visit: Visit, slot: int, number: int) -> HttpResponse:
    try:
        if request.method == "POST":
            return _act(request, visit, slot, number)
        if not visit.is_host:
            return for_host_alone(request, visit)
        return _handing_page(request, visit, PlannedTable.find(visit.night, slot, number))
    except PlanError as error:
        way_out = {"retry": visit.address, "retry_label": "Back to the night"}
        return refuse(request, 409, "That can't be played", str(error), **way_out)


def _act(request: HttpRequest, visit: Visit, slot: int, number: int) -> HttpResponse:
    form, night = TableForm(request.POST), visit.night
    if not form.is_valid():
        return refuse_form(request, form)
    action, mode = form.cleaned_data["action"], form.cleaned_data["mode"] or Mode.PAD
    if action and not visit.is_host:
        return for_host_alone(request, visit)
    if refusal := over_limit(request, NEW_MATCHES):
        return refusal
    with night.locked():
        planned = PlannedTable.find(night, slot, number)
        if action == "abandon":
            night.matches_at(slot, number).filter(finished_at=None).update(counts=False)
            return redirect(request.path)
        counts = visit.is_host and not planned.is_closed
        if action == "hand" and not counts:
            raise PlanError("The night is over, so no more games count towards it.")
        match = planned.sit_down(mode, None if counts else STARTED_HERE.read(request))
    response = redirect(request.path) if action == "hand" else sit_down(request, match)
    if visit.is_host:
        RECENT.hold(request, response, night.host_key)
    return response


def _handing_page(request: HttpRequest, visit: Visit, planned: PlannedTable) -> HttpResponse:
    match = visit.night.match_in_play(planned.slot.number, planned.number)
    link = request.build_absolute_uri(match.get_absolute_url()) if match else ""
    context = {"visit": visit, "night": visit.night, "table": planned, "match": match, "link": link}
    context["is_local"] = is_local(link)
    return render(request, "nights/table.html", context)
