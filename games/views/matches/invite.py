"""The host's page for bringing in other phones, and for freeing their seats."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.optional_writes import if_possible
from games.common.qr import is_local, qr_code
from games.matches import invitations
from games.matches.forms.joining import SeatForm
from games.matches.models import Match
from games.views.matches.viewer import Viewer, by_any_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.htmx import is_htmx
from games.views.shared.taps import as_saved, is_unchanged, once, tap_id


@private
@require_safe_or_post
def invite(request: HttpRequest, key: str) -> HttpResponse:
    if is_unchanged(request, Match.objects.filter(key=key)):
        return HttpResponse(status=204)
    match = by_any_link(key)
    if match.guests_key:
        message = "Inviting people and freeing seats are done on the phone that began the game."
        way_out = {"retry": match.get_absolute_url(), "retry_label": "Back to the game"}
        return refuse(request, 403, "Only the host can do that", message, **way_out)
    if request.method == "POST":
        return _change_seat(request, match)
    latest = invitations.latest_rematch(match)
    if latest != match and not is_htmx(request):
        return redirect("invite", latest.key)
    return _show(request, match)


def _change_seat(request: HttpRequest, match: Match) -> HttpResponse:
    form = SeatForm(len(match.names), request.POST)
    if not form.is_valid():
        return refuse_form(request, form)
    viewer = Viewer.of(request, match)
    tap = tap_id(request, has_revision=False)

    def apply() -> HttpResponse:
        change = (
            invitations.free_seat if form.cleaned_data["do"] == "free" else invitations.take_seat
        )
        try:
            change(match, form.cleaned_data["seat"], viewer.token)
        except invitations.SeatError as error:
            return _show(request, match, str(error), 409)
        match.taps.create(key=tap)
        return as_saved(as_it_stands())

    def as_it_stands() -> HttpResponse:
        match.refresh_from_db()
        return _show(request, match) if is_htmx(request) else redirect(request.path)

    # A repeat must not free a seat that another phone has taken since.
    return viewer.remember(request, once(match.taps.all(), tap, apply, as_it_stands))


def _show(request: HttpRequest, match: Match, problem: str = "", status: int = 200) -> HttpResponse:
    viewer = Viewer.of(request, match)
    context = {"match": match, "viewer": viewer, "address": request.path, "problem": problem}
    context["held_back"] = invitations.held_back(match, invitations.covered_scene(match))
    if is_htmx(request):
        return render(request, "matches/invite.html#table", context, status=status)
    code = if_possible(lambda: invitations.renew_code(match))
    link = request.build_absolute_uri(reverse("match", args=[match.join_key]))
    context |= {
        "link": link,
        "code": code,
        "qr_code": qr_code(link),
        "is_local": is_local(link),
        "code_minutes": invitations.CODE_MINUTES,
        "code_page": request.build_absolute_uri(reverse("join")).removeprefix("http://"),
        "watch_link": request.build_absolute_uri(reverse("match", args=[match.watch_key])),
    }
    return viewer.remember(request, render(request, "matches/invite.html", context, status=status))
