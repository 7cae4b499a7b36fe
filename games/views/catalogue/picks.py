"""Work out the picks: which games stay, and which fill the places of those that leave."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.catalogue.choices import DicePer
from games.catalogue.filters import FILTERED_FIELDS, Filters
from games.catalogue.forms.filters import PICKS, PickForm
from games.catalogue.forms.game_keys import games_named
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.engine.chance import new_chance
from games.groups.models import Group
from games.planning.picking import Option, pick


class Pool(NamedTuple):
    """The games that could be picked."""

    at_one_table: list[Option]
    otherwise: list[Option]  # at several, or against the computer. Only if there are too few

    @property
    def options(self) -> list[Option]:
        return [*self.at_one_table, *self.otherwise]


@dataclass
class Picks:
    games: list[Game]
    carried: CarriedFilters
    pool: Pool
    ruled_out: list[str]
    swapped: list[str]  # the slugs of the game last swapped out and of the one in its place

    @property
    def keys(self) -> str:
        return ",".join(game.key for game in self.games)

    @property
    def address(self) -> str:
        return self.carried.link("home", games=self.keys, swapped=",".join(self.swapped))


def make_picks(
    form: PickForm, seen: list[str], ruled_out: list[str], group: Group | None = None
) -> Picks:
    left_out = [*ruled_out, *(group.brief.history.banned if group else ())]
    own = {slug: each.rules for slug, each in group.rules_by_slug.items()} if group else {}
    pool = _pool(form.filters, left_out, own)
    games = form.shown
    places = [game if _stays(game, form, pool, left_out) else None for game in games]
    if form.acts or None in places or not form.cleaned_data["games"]:
        games = _refilled(places, pool, seen, _preferred(pool, seen, group, form.shown), own)
    kept = tuple(game.key for game in games if game.slug in form.kept)
    return Picks(games, replace(form.carried, keep=kept), pool, ruled_out, _swapped(form, games))


def _pool(filters: Filters, ruled_out: list[str], own: dict[str, Game]) -> Pool:
    """`own` has the games that a group plays its own way, which is how they are judged."""
    games = Game.objects.on_offer().exclude(slug__in=[*ruled_out, *own])
    theirs = [game for game in own.values() if game.is_on_offer and game.slug not in ruled_out]
    fitting = filters.among(games.only("slug", "style", "family", *filters.reads))
    fitting += [game for game in theirs if not filters.failed_by(game)]
    others = []
    if filters.players and len(fitting) < PICKS:
        others = [
            game
            for game in [*games.only(*FILTERED_FIELDS, "shipped"), *theirs]
            if game not in fitting
            and not filters.failed_however_seated(game)
            and not _needs_a_heap_of_dice(game, filters)
        ]
    return Pool([_option(game) for game in fitting], [_option(game) for game in others])


def _needs_a_heap_of_dice(game: Game, filters: Filters) -> bool:
    """Five dice each for a crowd, who have not said that they have so many."""
    is_a_crowd = len(game.tables_for(filters.players or 0)) > 1
    return is_a_crowd and game.dice_per == DicePer.PLAYER and not filters.dice


def _option(game: Game) -> Option:
    return Option(str(game.pk), game.slug, game.style, game.family or game.slug)


def _preferred(pool: Pool, seen: list[str], group: Group | None, shown: list[Game]) -> list[Option]:
    """Unseen games for one table, where those are scarce. Otherwise any that are new to a group."""
    if pool.otherwise and (unseen := [each for each in pool.at_one_table if each.id not in seen]):
        return unseen
    if not group:
        return []
    known = {*group.brief.history.played, *(game.slug for game in shown)}
    return [option for option in pool.options if option.slug not in known]


def _stays(game: Game, form: PickForm, pool: Pool, ruled_out: list[str]) -> bool:
    asked = form.cleaned_data
    if game.slug in asked["swap"] or game.slug in ruled_out:
        return False
    if game.slug in form.kept or not asked["pick"]:
        return True
    if asked["pick"] == "new" or not game.is_on_offer:
        return False
    failed_by = form.filters.failed_however_seated if pool.otherwise else form.filters.failed_by
    return not failed_by(game)


def _refilled(
    places: list[Game | None],
    pool: Pool,
    seen: list[str],
    preferred: list[Option],
    own: dict[str, Game],
) -> list[Game]:
    """Three games, if there are enough. Those in `places` stay where they are."""
    places = [*places, *[None] * PICKS][:PICKS]
    staying = [_option(game) for game in places if game]
    wanted, chance = places.count(None), new_chance()
    newcomers = pick(preferred, seen, wanted, chance, staying)
    newcomers += pick(pool.options, seen, wanted - len(newcomers), chance, [*staying, *newcomers])
    keys: list[str] = []
    for game in places:
        if game:
            keys.append(game.key)
        elif newcomers:
            slug = newcomers.pop(0).slug
            keys.append(own[slug].key if slug in own else slug)
    return games_named(keys)


def _swapped(form: PickForm, games: list[Game]) -> list[str]:
    """The last swap, for as long as its result is on show."""
    asked = form.cleaned_data
    swap: list[str] = asked["swapped"]
    for old, new in zip(form.shown, games, strict=False):
        if [old.slug] == asked["swap"][-1:]:
            swap = [old.slug, new.slug]
    slugs = [game.slug for game in games]
    still_stands = len(swap) == 2 and swap[0] not in slugs and swap[1] in slugs
    return swap if still_stands and asked["pick"] != "new" else []
