"""A match's one address: GET shows where it stands, and POST moves it on."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.screen.sitting import OutdatedError
from games.forms.moves import RevisionForm
from games.models import Match
from games.models.errors import StaleError
from games.models.match import Mode
from games.printing.qr import qr_code
from games.views.matches import pad, screen
from games.views.matches.guests import diverted
from games.views.matches.pages import match_or_404
from games.views.matches.viewer import by_any_link
from games.views.private import private

MOVED_ON = "The game had already moved on, so that tap changed nothing. This is where it stands."
NO_REVISION = "That move did not say which position it was made from, so nothing was changed."


@private
@require_http_methods(["GET", "HEAD", "POST"])
def match(request: HttpRequest, key: str) -> HttpResponse:
    match = by_any_link(key)
    if diversion := diverted(request, match):
        return diversion
    if request.method != "POST":
        return show(request, match)
    form = RevisionForm(request.POST)
    if not form.is_valid():
        return show(request, match, NO_REVISION, 400)
    if form.cleaned_data["revision"] != match.revision:
        return show(request, match, MOVED_ON, 409)
    try:
        return act(request, match)
    except (StaleError, OutdatedError):
        return show(request, by_any_link(key), MOVED_ON, 409)


@private
@require_safe
def qr(request: HttpRequest, key: str) -> HttpResponse:
    link = request.build_absolute_uri(match_or_404(key).get_absolute_url())
    return HttpResponse(qr_code(link), "image/svg+xml")


def show(request: HttpRequest, match: Match, problem: str = "", status: int = 200) -> HttpResponse:
    if match.mode == Mode.SCREEN:
        if (scene := match.scene()) or match.finished_at:
            return screen.show(request, match, scene, problem, status)
        match.move_to_pad()
    return pad.show(request, match, problem, status)


def act(request: HttpRequest, match: Match) -> HttpResponse:
    if match.mode == Mode.SCREEN:
        if "on-pad" not in request.POST:
            return screen.act(request, match)
        if match.scene() or match.finished_at:
            raise StaleError
        match.move_to_pad()
    return pad.act(request, match)
