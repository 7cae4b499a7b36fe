"""A match's one address: GET shows where it stands, and POST moves it on."""

from functools import partial
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.common.errors import StaleError
from games.common.fields import reasons
from games.common.qr import qr_code
from games.engine.screen.sitting import OutdatedError
from games.matches.conflicts import ChangesSince, ConflictError, places_changed
from games.matches.forms.moves import RevisionForm
from games.matches.models import Match, Mode
from games.views.matches import pad, screen
from games.views.matches.pages import match_or_404
from games.views.matches.redirects import diverted
from games.views.matches.viewer import Viewer, by_any_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse
from games.views.shared.htmx import is_htmx
from games.views.shared.taps import as_saved, is_unchanged, once, tap_id

MOVED_ON = "The game had already moved on, so that tap changed nothing. This is where it stands."
NO_REVISION = "That move did not say which position it was made from, so nothing was changed."
MOST_TRIES = 20  # for a tap that other phones keep getting ahead of


@private
@require_safe_or_post
def match(request: HttpRequest, key: str) -> HttpResponse:
    if is_unchanged(request, Match.objects.opened_by(key)):
        return HttpResponse(status=204)
    match = by_any_link(key)
    if diversion := diverted(request, match):
        return diversion
    if request.method != "POST":
        return show(request, match)
    form = RevisionForm(request.POST)
    if not form.is_valid():
        problem = NO_REVISION if "revision" in form.errors else reasons(form)
        return show(request, match, problem, 400)

    tap = tap_id(request)
    apply = partial(_keep_trying, request, match, tap=tap, **form.cleaned_data)
    return once(match.taps.all(), tap, apply, partial(_already_done, request, match))


def _keep_trying(request: HttpRequest, match: Match, **move: Any) -> HttpResponse:
    key = match.link_key
    for _ in range(MOST_TRIES):
        revision = match.revision
        try:
            return _take(request, match, **move)
        except ConflictError as conflict:
            return _show_conflict(request, by_any_link(key), str(conflict))
        except (StaleError, OutdatedError):
            match = by_any_link(key)
            if match.revision == revision:
                return show(request, match, MOVED_ON, 409)
    return refuse(request, 503, "The game is busy", "Nothing was changed. Try again.")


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


def _take(request: HttpRequest, match: Match, revision: int, tap: str, phone: str) -> HttpResponse:
    """Apply a POST, unless it no longer means what it meant.

    A move is worked out with no lock held. Saving it raises StaleError if another got in first.
    """
    is_behind = revision != match.revision
    if match.mode == Mode.PAD:
        return _take_on_pad(request, match, revision, tap, phone)

    if is_behind and _is_too_late_to_watch(request, match):
        return _already_done(request, match)
    if is_behind and request.POST.get("do") != "skip":
        raise StaleError
    if "on-pad" not in request.POST:
        return screen.act(request, match, tap)
    if match.scene() or match.finished_at:
        raise StaleError
    match.move_to_pad()
    return _take_on_pad(request, match, revision, tap, phone)


def _take_on_pad(
    request: HttpRequest, match: Match, revision: int, tap: str, phone: str
) -> HttpResponse:
    """See which places the move changes, and save it unless that is a conflict."""
    changes = ChangesSince(match, revision, phone, request.POST)
    changes.check_still_open()
    form = pad.posted_form(request, match)
    if reply := pad.reply_if_unsettled(request, match, form):
        return reply

    is_another_move = len(form.moves) > len(match.moves)
    after = match.enter(form.moves)
    places = places_changed(changes.pad, after)
    changes.check_nothing_overwritten(places, after)
    if changes.changed and is_another_move and not places:
        # Two phones wrote the same, and one Undo should remove it.
        match.taps.create(key=tap)
        return _already_done(request, match)
    with transaction.atomic():
        match.store_entered(after)
        match.taps.create(key=tap, phone=phone, revision=match.revision, places=places)
        Viewer.of(request, match).record_remarks(changes.pad, after)
    return _saved(request, match)


def _is_too_late_to_watch(request: HttpRequest, match: Match) -> bool:
    """Whether the tap asks for a computer's turn that another phone has already had played."""
    if request.POST.get("do") == "skip":
        scene = match.scene()
        return not (scene and scene.waits_for_computer)
    return request.POST.get("do") == "watch"


def _already_done(request: HttpRequest, match: Match) -> HttpResponse:
    match.refresh_from_db()  # it may have been read before the tap's copy was saved
    return _saved(request, match)


def _saved(request: HttpRequest, match: Match) -> HttpResponse:
    return as_saved(show(request, match) if is_htmx(request) else redirect(match))


def _show_conflict(request: HttpRequest, match: Match, problem: str) -> HttpResponse:
    """The pad as it stands. An entry that lost is left in its form, to be saved over the other."""
    action = request.POST.get("do")
    is_score = action in ("score", "bank") and not match.finished_at
    if is_score or action == "table":
        return pad.show(request, match, problem, 409, typed=request.POST)
    return pad.show(request, match, problem, 409)
