"""Play on screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRefresh

from games.engine.questions import IllegalAnswerError
from games.engine.screen.scene import Scene
from games.engine.screen.sitting import MOST_ANSWERS, OutdatedError, Tap
from games.forms.moves import MoveForm, reasons
from games.models import Match
from games.views.htmx import is_htmx
from games.views.matches.pages import card_rows, page, seats


def act(request: HttpRequest, match: Match) -> HttpResponse:
    if request.POST.get("do") == "look":
        scene = _current(match)
        if not scene.cup:
            return show(request, match, scene, "There is no cup to look under just now.", 400)
        return show(request, match, scene, is_looking=True)

    form = MoveForm(request.POST)
    if not form.is_valid():
        return show(request, match, _current(match), reasons(form), 400)
    try:
        if match.finished_at:
            _current(match)  # a stored result is never played over by other rules
        scene = match.sitting().after(form.move)
    except IllegalAnswerError as error:
        return show(request, match, _current(match), str(error), 400)
    match.store_scene(scene)
    if not is_htmx(request):
        return redirect(match)
    if len(match.moves) >= MOST_ANSWERS:
        return HttpResponseClientRefresh()
    return show(request, match, scene, was_undone=form.move.tap is Tap.UNDO)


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
    table = scene.table if scene and not match.finished_at else None
    context = {
        "scene": scene,
        "problem": problem,
        "was_undone": was_undone,
        "seats": seats(match, match.scores, scene.seat if scene else None),
        "mover": match.names[scene.seat] if scene and scene.seat is not None else "",
        "facts": [*table.facts.items(), *table.turn_facts.items()] if table else [],
        "card_rows": card_rows(match),
        "is_shared": len(match.names) - len(match.computers) > 1,
        "has_cup": bool(scene and scene.cup),
        "cup": scene.cup if scene and is_looking else (),
    }
    return page(request, match, "matches/screen.html", context, status)


def _current(match: Match) -> Scene:
    if not (scene := match.scene()):
        raise OutdatedError
    return scene
