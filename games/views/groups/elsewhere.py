"""Add a result that was scored somewhere else, or correct one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.groups.elsewhere import ResultForm
from games.matches.models import ELSEWHERE
from games.views.groups import access
from games.views.groups.pages import EDITS
from games.views.groups.playing import learn_time_zone
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.limits import over_limit
from games.views.shared.saving import save_form
from games.views.shared.taps import key_for


@private
@require_safe_or_post
@access.LINKS.by_hosts
def result(request: HttpRequest, visit: access.Visit, number: int | None = None) -> HttpResponse:
    group, status = visit.group, 200
    added = group.matches.filter(mode=ELSEWHERE)
    match = None if number is None else get_object_or_404(added, pk=number)
    if request.method != "POST":
        form = ResultForm(group, None, match)
    else:
        if refusal := over_limit(request, EDITS):
            return refusal
        learn_time_zone(request, group)
        form = ResultForm(group, request.POST, match, key_for(request))
        if (status := save_form(form)) == 200:
            messages.info(request, form.notice)
            return redirect(f"{visit.address}#history")
    context = {"group": group, "form": form, "match": match, "back": visit.address}
    return render(request, "groups/result.html", context, status=status)
