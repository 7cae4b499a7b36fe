"""Fill in the group in use wherever a page would ask. What an address says always wins."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils.http import url_has_allowed_host_and_scheme

from games.catalogue.models import Game
from games.common.fields import SwitchField
from games.groups.forms import kit_of
from games.groups.membership import is_theirs, save_new_night
from games.groups.models import Group, Verdict
from games.groups.standings import games_marked, history_of
from games.matches.forms.seating import SeatingForm
from games.nights.forms.details import NightForm
from games.nights.models import Night
from games.planning.game_key import GameKey
from games.text.names import as_text
from games.views.groups.access import group_in_use, held_groups
from games.views.shared.decorators import View
from games.views.shared.htmx import is_htmx

Answers = dict[str, Any]
ABOUT_PEOPLE = ("players", "names", "name", "person", "age", "dice")
FINDING_PAGES = ("/", "/games/")


def filled_in(answers: Callable[..., Answers]) -> Callable[[View], View]:
    """Have a view read these answers, for the group in use, as if its address had given them."""

    def decorate(view: View) -> View:
        @wraps(view)
        def filling(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            is_a_visit = request.method != "POST" and not is_htmx(request)
            group = group_in_use(request) if is_a_visit else None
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
    return {} if request.GET or is_same_page else group.filters.query


def for_a_night(request: HttpRequest, group: Group) -> Answers:
    asked = request.GET
    if not _leaves_people_open(asked, group):
        return {}
    answers = kit_of(group) | {"title": None, "names": as_text(group.names_here)}
    answers = {name: value for name, value in answers.items() if name not in asked}
    wanted = ",".join(asked.getlist("games")).split(",")
    never = set(games_marked(group, Verdict.NEVER)) - {GameKey(key).slug for key in wanted}
    # The names give the head count, which then follows them if one is taken off.
    return answers | {"players": "", "without": [*asked.getlist("without"), *sorted(never)]}


def for_a_match(request: HttpRequest, group: Group, slug: str) -> Answers:
    """The names of those who are ticked, or else of all who are here if the game takes so many."""
    if ticked := request.GET.getlist("person"):
        # Another tab may have changed the group in use since they were ticked.
        people = [person for held in held_groups(request) for person in held.members]
        return {"name": [person.name for person in people if str(person.pk) in ticked]}
    game = Game.objects.filter(slug=slug).first()
    if not game or "computer" in request.GET or not _leaves_people_open(request.GET, group):
        return {}
    answers = {"name": group.names_here}
    return answers if SeatingForm(game, _with(request.GET, answers)).is_valid() else {}


def for_printing(request: HttpRequest, group: Group) -> Answers:
    """The names, until the page's own form has had its say."""
    if "chosen" in request.GET or not _leaves_people_open(request.GET, group):
        return {}
    return {"names": as_text(group.names_here)}


def for_saving(request: HttpRequest, group: Group) -> Answers:
    """Only the head count unless the names will print, so that an address can carry the job on."""
    answers = for_printing(request, group)
    scores = request.GET.get("scores", "")
    if answers and scores in SwitchField.OFF:
        return {"players": len(group.names_here)}
    return answers


def group_of(request: HttpRequest, names: Sequence[str]) -> Group | None:
    """The group in use, if it is they who are playing."""
    group = group_in_use(request)
    return group if group and is_theirs(group, names) else None


def save_for_group(request: HttpRequest, form: NightForm) -> Night:
    """Save a new night. If it is for the group in use, it prefers new games and counts for them."""
    group = group_of(request, form.cleaned_data["names"])
    if group:
        form.history = history_of(group)
    night = form.new_night()
    save_new_night(night, group)
    return night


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


def _leaves_people_open(asked: QueryDict, group: Group) -> bool:
    """Whether an address names nobody, and gives no head count but the group's."""
    if "names" in asked or "name" in asked:
        return False
    return asked.get("players", "").strip() in ("", str(len(group.names_here)))


def _with(query: QueryDict, answers: Answers) -> QueryDict:
    filled = query.copy()
    for name, answer in answers.items():
        if answer is not None:
            values = answer if isinstance(answer, list) else [answer]
            filled.setlist(name, [str(value) for value in values])
    return filled
