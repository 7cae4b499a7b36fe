"""The list of all games."""

from itertools import groupby
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django_htmx.http import push_url

from games.forms.filters import FilterForm
from games.models import Game, GameQuerySet, Variation
from games.models.choices import Collection, Group
from games.models.filters import Filters
from games.models.search import has_words
from games.views import selection
from games.views.addresses import address
from games.views.errors import refuse_form
from games.views.htmx import is_htmx

UP_FRONT = ("players", "minutes", "dice")
CROWD = 9  # people, from which few games fit one table


class Entry(NamedTuple):
    game: Game
    variation: Variation | None = None  # the one that a search named


class Section(NamedTuple):
    heading: str
    entries: list[Entry]


@require_safe
@cache_control(private=True, no_cache=True)
def browse(request: HttpRequest) -> HttpResponse:
    form = FilterForm(request.GET)
    if not form.is_valid():
        return refuse_form(request, form)
    filters = form.filters
    here = address("games", **filters.query)
    if selection.carries_ticks(request):
        return selection.store(redirect(here), selection.selected(request))

    games = filters.games().for_listing()
    sections = _by_match(games, filters.q) if filters.q else _by_dice(games)
    context = filter_context(request, filters, "games", found=bool(sections)) | {
        "sections": sections,
        "count": sum(len(section.entries) for section in sections),
        "groups": _menu(filters, "group", Group.choices),
        "collections": _menu(filters, "collection", Collection.choices),
        "booklet": address("print", **filters.query, layout="compact"),
        "booklet_pdf": address("print-save", **filters.query, layout="compact"),
    }
    if is_htmx(request):
        return push_url(render(request, "browse.html#update", context), here)
    return render(request, "browse.html", context)


def filter_context(
    request: HttpRequest, filters: Filters, view: str, *, found: bool
) -> dict[str, Any]:
    """What every page with filters shows: the form, the tucked-away ones, and ways out."""
    relaxations = [] if found or filters.games().exists() else filters.relaxations()
    return {
        "filters": filters,
        "form": FilterForm(initial=filters.query),
        "more_filters": [
            (filters.describe(name), address(view, **filters.without(name).query))
            for name in filters.query
            if name not in UP_FRONT
        ],
        "relaxations": [(each, address(view, **each.filters.query)) for each in relaxations],
        "plan": address("night-new", **filters.query),
        "is_crowd": (filters.players or 0) >= CROWD,
        "all_that_fit": address("games", **filters.query),
        "selected": selection.selected(request),
    }


def _by_dice(games: GameQuerySet) -> list[Section]:
    return [
        Section(Group(group).label, [Entry(game) for game in members])
        for group, members in groupby(games, lambda game: game.group)
    ]


def _by_match(games: GameQuerySet, query: str) -> list[Section]:
    named, by_variation, in_rules = [], [], []
    for game in games.prefetch_related("variations"):
        variations = [
            each for each in game.variations.all() if has_words(f"{each} {each.slug}", query)
        ]
        if game.name_match(query) is not None:
            named.append(Entry(game))
        elif variations:
            by_variation.append(Entry(game, variations[0]))
        else:
            in_rules.append(Entry(game))
    named.sort(key=lambda entry: entry.game.name_match(query) or 0)
    sections = [Section("By name", named + by_variation), Section("In the rules", in_rules)]
    return [section for section in sections if section.entries]


def _menu(filters: Filters, name: str, choices: list[tuple[str, Any]]) -> list[dict[str, Any]]:
    """Links that keep the players, time and dice, and each show one group or collection."""
    table = {key: value for key, value in filters.query.items() if key in UP_FRONT}
    return [
        {
            "label": label,
            "address": address("games", **table, **{name: value}),
            "current": getattr(filters, name) in (value, (value,)),
        }
        for value, label in choices
    ]
