"""Where a phone is sent when a match's usual page is not the one for it."""

from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRedirect

from games.matches import invitations
from games.matches.models import Match
from games.views.matches import join
from games.views.matches.pages import go_to
from games.views.matches.unfinished import STARTED_HERE
from games.views.matches.viewer import Viewer
from games.views.shared.htmx import is_htmx


def diverted(request: HttpRequest, match: Match) -> HttpResponse | None:
    """The reply for someone whose table has moved on, or who has no seat to play from."""
    viewer = Viewer.of(request, match)
    if _follows_to_rematch(request, viewer):
        latest = invitations.by_same_link(invitations.latest_rematch(match), match)
        response = go_to(request, latest)
        if viewer.seats:
            STARTED_HERE.hold(request, response, latest.link_key)
        return response
    if viewer.is_host or viewer.seats:
        return None
    if request.method == "POST":
        return join.refuse_bystander(request, viewer)
    if viewer.is_watching:
        return None
    if is_htmx(request):  # their seat was freed while the page was open
        return HttpResponseClientRedirect(f"{match.get_absolute_url()}?freed")
    return join.names_page(request, match)


def _follows_to_rematch(request: HttpRequest, viewer: Viewer) -> bool:
    """Guests always do. The host's open page does too, but the host's link keeps the old result."""
    if not viewer.match.has_moved_on:
        return False
    if viewer.is_host and viewer.match.finished_at:
        return viewer.has_company and "seen" in request.GET
    return True
