"""Play on screen."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from games.common.fields import reasons
from games.engine.dice import Dice
from games.engine.questions import IllegalAnswerError
from games.engine.screen.boards import board_for
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, OutdatedError, Tap
from games.engine.words import listed, who
from games.matches import invitations
from games.matches.forms.moves import MoveForm
from games.matches.models import Handover, Match
from games.views.matches.pages import card_rows, page, seats
from games.views.matches.viewer import Viewer
from games.views.shared.htmx import is_htmx
from games.views.shared.taps import as_saved

NO_CUP = "There is no cup to look under just now."


def act(request: HttpRequest, match: Match, tap_key: str) -> HttpResponse:
    viewer = Viewer.of(request, match)
    if request.POST.get("do") == "look":
        return _look(request, viewer)

    form = MoveForm(request.POST)
    if not form.is_valid():
        return show(request, match, _current(match), reasons(form), 400)
    if viewer.has_company:
        scene = _current(match)
        seat = _moved_for(scene, form.move.tap)
        if seat is not None and seat not in viewer.seats:
            return _refuse_for(seat, request, match, scene)
    try:
        if match.finished_at:
            _current(match)  # a stored result is never played over by other rules
        scene = match.sitting().after(form.move)
    except IllegalAnswerError as error:
        return show(request, match, _current(match), str(error), 400)
    with transaction.atomic():
        match.store_scene(scene)
        match.taps.create(key=tap_key)
    return as_saved(_after_move(request, match, scene, form.move.tap))


def _after_move(request: HttpRequest, match: Match, scene: Scene, tap: Tap) -> HttpResponse:
    if not is_htmx(request):
        return redirect(match)
    if len(match.moves) >= MOST_ANSWERS:
        return HttpResponseClientRefresh()
    is_looking = tap is Tap.CHOOSE and scene.cup_stays_open
    return show(request, match, scene, is_looking=is_looking, was_undone=tap is Tap.UNDO)


def show(
    request: HttpRequest,
    match: Match,
    scene: Scene | None,
    problem: str = "",
    status: int = 200,
    *,
    is_looking: bool = False,
    was_undone: bool = False,
) -> HttpResponse:
    """Without a scene, all that is left to show is the stored result."""
    viewer = Viewer.of(request, match)
    context: dict[str, Any] = {
        "scene": scene,
        "board": board_for(match.sheet, scene, match.names) if scene else None,
        "problem": problem,
        "was_undone": was_undone,
        "seats": seats(match, match.scores, scene.seat if scene else None),
        "mover": match.names[scene.seat] if scene and scene.seat is not None else "",
        "card_rows": card_rows(match),
    }
    if scene:
        context |= _for_this_phone(viewer, scene, is_looking)
    return page(request, match, "matches/screen.html", context, status)


def _for_this_phone(viewer: Viewer, scene: Scene, is_looking: bool) -> dict[str, Any]:
    """All that differs from phone to phone. Hidden dice reach a template only through this."""
    may_move = scene.seat in viewer.seats
    handovers = invitations.in_this_round(viewer.match, scene)
    # A phone that was shared in this round may be in anyone's hand, though it has one seat left.
    was_shared = viewer.is_host and any(each.position not in viewer.seats for each in handovers)
    open_seat = viewer.seats[0] if len(viewer.seats) == 1 and not was_shared else None
    has_covered_cup = may_move and open_seat is None and bool(scene.cup)
    own_cup: Dice = ()
    if open_seat is not None and not viewer.match.finished_at:
        own_cup = scene.table.cups.get(open_seat, ())
    return {
        "may_move": may_move,
        "may_undo": scene.can_undo and _moved_for(scene, Tap.UNDO) in viewer.seats,
        "is_shared": len(viewer.seats) > 1 or was_shared,
        "cups_seen": _cups_seen(viewer, handovers),
        "has_cup": has_covered_cup,
        "cup": scene.cup if has_covered_cup and is_looking else (),
        "own_cup": own_cup,
        "open_seat": open_seat,
        "hides_dice": bool(scene.shakes),
    }


def _cups_seen(viewer: Viewer, handovers: list[Handover]) -> list[str]:
    """Sentences on the cups that other phones have been let see in this round."""
    taken, freed = set(), set()
    for each in handovers:
        if not each.had_cup:
            continue
        if each.was_freed and not viewer.is_host:
            freed.add(each.position)
        elif not each.was_freed and each.claim != viewer.token:
            taken.add(each.position)
    sentences = []
    if freed:
        sentences.append(_gained("The host handed over", freed))
    if taken:
        phones = "Another phone" if len(taken) == 1 else "Other phones"
        sentences.append(_gained(f"{phones} took", taken))
    return sentences


def _gained(did: str, seats: set[int]) -> str:
    owners = listed(f"{who(seat)}'s" for seat in sorted(seats))
    if len(seats) == 1:
        return f"{did} {owners} seat in this round, and could see that cup."
    return f"{did} {owners} seats in this round, and could see those cups."


def _look(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    match = viewer.match
    scene = _current(match)
    if not scene.offer or scene.seat is None:
        return show(request, match, scene, NO_CUP, 400)
    if scene.seat not in viewer.seats:
        return _refuse_for(scene.seat, request, match, scene)
    if not scene.cup:
        return show(request, match, scene, NO_CUP, 400)
    return show(request, match, scene, is_looking=True)


def _moved_for(scene: Scene, tap: Tap) -> int | None:
    """The person whose move a tap would make or take back. Anyone may set a computer going."""
    if tap is Tap.UNDO:
        return scene.asked[-1].seat if scene.can_undo else None
    return None if scene.waits_for_computer else scene.seat


def _refuse_for(seat: int, request: HttpRequest, match: Match, scene: Scene) -> HttpResponse:
    problem = f"{who(seat)} is playing on another phone, and only that one can do this."
    return show(request, match, scene, problem, 403)


def _current(match: Match) -> Scene:
    if not (scene := match.scene()):
        raise OutdatedError
    return scene
