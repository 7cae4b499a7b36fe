"""Fill in the group in use wherever a page would ask. What an address says always wins."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme

from games.common.fields import SwitchField
from games.common.name_list import ABOUT_NAMES, as_parameters
from games.groups.forms import kit_of
from games.groups.models import Group
from games.views.groups.access import group_shown, show_as
from games.views.shared.decorators import View
from games.views.shared.htmx import is_htmx

Answers = dict[str, Any]
ABOUT_PEOPLE = ("playing_as", "person", "players", "name", *ABOUT_NAMES, "age", "dice")
FINDING_PAGES = ("/", "/games/")


def filled_in(answers: Callable[..., Answers]) -> Callable[[View], View]:
    """Have a view read these answers, for the group in use, as if its address had given them."""

    def decorate(view: View) -> View:
        @wraps(view)
        def filling(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            is_a_visit = request.method != "POST" and not is_htmx(request)
            if "playing_as" not in request.GET and (
                "names" in request.GET or "name" in request.GET
            ):
                show_as(request, None)  # the address has people of its own
            group = group_shown(request) if is_a_visit else None
            if group:
                group.note_use()
                given = answers(request, group, **arguments)
                request.GET = _with(request.GET, given)  # type: ignore[assignment]
            return view(request, **arguments)

        return filling

    return decorate


def for_finding(request: HttpRequest, group: Group) -> Answers:
    """Filters, for an address that has none. Not when they were just cleared on this very page."""
    came_from = request.headers.get("Referer", "").partition("?")[0]
    is_same_page = came_from.partition("://")[2] == request.get_host() + request.path
    has_filters = request.GET.keys() - {"playing_as"}
    return {"playing_as": group.pk} | ({} if has_filters or is_same_page else group.filters.query)


def for_a_night(request: HttpRequest, group: Group) -> Answers:
    asked = request.GET
    answers = {name: value for name, value in kit_of(group).items() if name not in asked}
    answers |= {"title": None, **_who_plays(asked, group)}
    # The ticks give the head count, which then follows them if one is taken off.
    return answers | ({"players": ""} if _surplus(asked, group) == 0 else {})


def for_a_match(request: HttpRequest, group: Group, slug: str) -> Answers:
    """Ticks, visitors and computers, in place of a head count and seats."""
    computers = len(request.GET.getlist("computer"))
    surplus = _surplus(request.GET, group) - computers * ("players" in request.GET)
    answers = _who_plays(request.GET, group, computers) | {"computer_count": computers}
    if surplus > 0 and "names" not in request.GET:
        answers["names"] = ["Visitor"] * surplus
    return answers | {"players": [], "computer": []}


def _who_plays(asked: QueryDict, group: Group, computers: int = 0) -> Answers:
    """Everyone who is here, unless the address has ticks of its own or room for fewer."""
    has_room = "players" not in asked or _surplus(asked, group) >= computers
    here = [person.pk for person in group.here] if has_room else []
    return {"playing_as": group.pk, "person": None if "person" in asked else here}


def _surplus(asked: QueryDict, group: Group) -> int:
    """How many more players the address has than there are people here."""
    players = asked.get("players", "").strip()
    is_a_count = players.isdecimal() and len(players) <= 3
    return int(players) - len(group.here) if is_a_count else 0


def for_printing(request: HttpRequest, group: Group) -> Answers:
    """The names, if there is room for them, until the page's own form has had its say."""
    if "chosen" in request.GET or "names" in request.GET or _surplus(request.GET, group) < 0:
        return {}
    return dict(as_parameters([person.name for person in group.here]))


def for_saving(request: HttpRequest, group: Group) -> Answers:
    """Only the head count unless the names will print, so that an address can carry the job on."""
    answers = for_printing(request, group)
    if answers and request.GET.get("scores", "") in SwitchField.OFF:
        return {"players": len(group.here) + _surplus(request.GET, group)}
    return answers


def way_back(request: HttpRequest, group: Group | None, keeps_people: bool = False) -> str:
    """The page that a form says it was on, if any, now for this group or for none."""
    back = request.POST.get("back", "")
    if not back.startswith("/") or not url_has_allowed_host_and_scheme(back, None):
        return ""
    if keeps_people:
        return back
    address = urlsplit(back)
    query = QueryDict(address.query, mutable=True)
    for name in ABOUT_PEOPLE:
        query.pop(name, None)
    query.pop("chosen", None)
    if group and address.path in FINDING_PAGES:
        refit = {"pick": "fit"} if "games" in query else {}
        query = _with(query, group.filters.query | refit)
    return f"{address.path}?{query.urlencode(safe=',:')}".removesuffix("?")


def _with(query: QueryDict, answers: Answers) -> QueryDict:
    filled = query.copy()
    for name, answer in answers.items():
        if answer is not None:
            values = answer if isinstance(answer, list) else [answer]
            filled.setlist(name, [str(value) for value in values])
    return filled
