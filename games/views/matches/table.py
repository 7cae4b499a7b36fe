"""A match's one address: GET shows where it stands, and POST moves it on."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from games.engine.screen.sitting import OutdatedError
from games.forms.moves import RevisionForm
from games.models.match import Match, Mode, StaleError
from games.views.matches import pad, screen
from games.views.matches.pages import match_or_404, private

MOVED_ON = "The game had already moved on, so that tap changed nothing. This is where it stands."
NO_REVISION = "That move did not say which position it was made from, so nothing was changed."


@private
@require_http_methods(["GET", "HEAD", "POST"])
def match(request: HttpRequest, key: str) -> HttpResponse:
    match = match_or_404(key)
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
        return show(request, match_or_404(key), MOVED_ON, 409)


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
