"""Enter the results of a whole room at once."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.nights.forms.results import RoomResultsForm
from games.planning.obstacles import PlanError
from games.views.nights.access import Visit, by_hosts_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse
from games.views.shared.saving import save_form


@private
@require_safe_or_post
@by_hosts_link
def room(request: HttpRequest, visit: Visit, slot: int) -> HttpResponse:
    night = visit.night
    try:
        if request.method != "POST":
            return _page(request, visit, RoomResultsForm(night, night.plan.slot(slot)), 200)
        with night.locked():
            form = RoomResultsForm(night, night.plan.slot(slot), request.POST)
            status = save_form(form)
    except PlanError as error:
        way_out = {"retry": visit.address, "retry_label": "Back to the night"}
        return refuse(request, 404, "No such game", str(error), **way_out)
    if status == 200:
        return redirect(visit.address)
    return _page(request, visit, form, status)


def _page(request: HttpRequest, visit: Visit, form: RoomResultsForm, status: int) -> HttpResponse:
    context = {"visit": visit, "night": visit.night, "form": form, "slot": form.slot}
    return render(request, "nights/results.html", context, status=status)
