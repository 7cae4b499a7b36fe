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
from games.engine.pad import Pad
from games.engine.screen.sitting import OutdatedError
from games.matches.conflicts import ChangesSince, ConflictError, places_changed
from games.matches.forms.moves import RevisionForm
from games.matches.invitations import note_answer
from games.matches.models import Match, Mode
from games.matches.undoing import BuiltOnError, move_id, move_made_by, moves_without
from games.nights.tables import take_up_again
from games.views.matches import pad, screen
from games.views.matches.pages import go_to, match_or_404
from games.views.matches.redirects import diverted
from games.views.matches.viewer import Viewer, by_any_link
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse
from games.views.shared.htmx import is_htmx
from games.views.shared.taps import as_saved, as_tap_id, is_unchanged, once, tap_id

MOVED_ON = "The game had already moved on, so that tap changed nothing. This is where it stands."
NO_REVISION = "That move did not say which position it was made from, so nothing was changed."
NEW_GAME = "A new game had been started at this table, so that score is on no pad."
BUILT_ON = "That entry has been written over since, so it was not taken back."
MOST_TRIES = 20  # for a tap that other phones keep getting ahead of


@private
@require_safe_or_post
def match(request: HttpRequest, key: str) -> HttpResponse:
    if is_unchanged(request, Match.objects.opened_by(key)):
        return HttpResponse(status=204)
    match = by_any_link(key)
    viewer = Viewer.of(request, match)
    if request.method == "POST" and "on-pad" in request.POST and viewer.seats:
        take_up_again(match)
    if diversion := diverted(request, match):
        return _turn_away(request, match, diversion) if request.method == "POST" else diversion
    note_answer(match, viewer.seats)
    if request.method != "POST":
        return show(request, match)
    form = RevisionForm(request.POST)
    if not form.is_valid():
        problem = NO_REVISION if "revision" in form.errors else reasons(form)
        return show(request, match, problem, 400)

    tap = tap_id(request)
    apply = partial(_keep_trying, request, match, tap=tap, **form.cleaned_data)
    return once(match.taps.all(), tap, apply, partial(_already_done, request, match))


def _turn_away(request: HttpRequest, match: Match, diversion: HttpResponse) -> HttpResponse:
    """A phone that is sent elsewhere must still hear what became of its score."""
    if match.taps.filter(key=tap_id(request)).exists():
        return as_saved(go_to(request, match))
    if diversion.status_code >= 400 or match.mode != Mode.PAD:
        return diversion
    way_out = {"retry": match.get_absolute_url(), "retry_label": "Go to the new game"}
    return refuse(request, 409, "The table has moved on", NEW_GAME, **way_out)


def _keep_trying(request: HttpRequest, match: Match, **move: Any) -> HttpResponse:
    key = match.link_key
    for _ in range(MOST_TRIES):
        revision = match.revision
        try:
            return _take(request, match, **move)
        except ConflictError as conflict:
            return _show_conflict(request, by_any_link(key), str(conflict))
        except BuiltOnError:
            return _show_conflict(request, by_any_link(key), BUILT_ON)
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
    if request.POST.get("do") == "undo" and {"undoes", "move"} & request.POST.keys():
        return _take_back(request, match, tap, phone)
    changes = ChangesSince(match, revision, phone, request.POST)
    changes.check_still_open()
    form = pad.posted_form(request, match)
    if reply := pad.reply_if_unsettled(request, match, form):
        return reply

    added = move_id(form.moves[-1]) if len(form.moves) > len(match.moves) else ""
    after = match.enter(form.moves)
    places = places_changed(changes.pad, after)
    changes.check_nothing_overwritten(places, after)
    if changes.changed and added and not places:
        # Two phones wrote the same, and one Undo should remove it.
        match.taps.create(key=tap)
        return _already_done(request, match)
    return _store(request, match, changes.pad, after, key=tap, phone=phone, move=added)


def _take_back(request: HttpRequest, match: Match, tap: str, phone: str) -> HttpResponse:
    """An Undo that names its move, or else the tap that made it."""
    undone = request.POST.get("undoes")
    wanted = move_made_by(match, as_tap_id(undone)) if undone else request.POST.get("move", "")
    moves, before = moves_without(match, wanted), match.pad()
    if len(moves) == len(match.moves):
        match.taps.create(key=tap)
        return _already_done(request, match)
    return _store(request, match, before, match.enter(moves), key=tap, phone=phone)


def _store(request: HttpRequest, match: Match, before: Pad, after: Pad, **tap: str) -> HttpResponse:
    with transaction.atomic():
        match.store_entered(after)
        match.taps.create(revision=match.revision, places=places_changed(before, after), **tap)
        Viewer.of(request, match).record_remarks(before, after)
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
    if match.rematch_id:
        problem += " A rematch has begun since, and a change here would alter the game before it."
    action = request.POST.get("do")
    is_score = action in ("score", "bank") and not match.finished_at
    if is_score or action == "table":
        return pad.show(request, match, problem, 409, typed=request.POST)
    return pad.show(request, match, problem, 409)
