"""Work out the picks: which games stay, and which fill the places of those that leave."""

from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects

from games.catalogue.candidates import short_edition
from games.catalogue.estimates import TIMED_BY
from games.catalogue.filters import Filters
from games.catalogue.forms.filters import PickForm
from games.catalogue.forms.game_keys import games_named
from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.engine.chance import new_chance
from games.groups.models import Group, Verdict
from games.groups.standings import games_marked, history_of
from games.planning.picking import Option, pick

PICKS = 3


@dataclass
class Picks:
    games: list[Game]
    carried: CarriedFilters
    fitting: list[int]  # the games that could have been picked, by primary key
    ruled_out: list[str]
    swapped: list[str]  # the slugs of the game last swapped out and of the one in its place

    @property
    def keys(self) -> str:
        return ",".join(game.key for game in self.games)

    @property
    def wanted_keys(self) -> str:
        """The same, less any that was ruled out after this address was made."""
        return ",".join(game.key for game in self.games if game.slug not in self.ruled_out)

    @property
    def address(self) -> str:
        return self.carried.link("home", games=self.keys, swapped=",".join(self.swapped))


def make_picks(
    form: PickForm, seen: list[str], ruled_out: list[str], group: Group | None = None
) -> Picks:
    never = games_marked(group, Verdict.NEVER) if group else []
    options = _options(form.filters, [*ruled_out, *never])
    games = form.shown
    if form.acts or not form.cleaned_data["games"]:
        places = [game if _stays(game, form, ruled_out) else None for game in games]
        games = _refilled(places, options, seen, _unplayed(options, group, form.shown))
        games = [game if game in places else _in_time(game, form.filters) for game in games]
    kept = tuple(game.key for game in games if game.slug in form.kept)
    carried = replace(form.carried, keep=kept)
    fitting = [int(option.id) for option in options]
    return Picks(games, carried, fitting, ruled_out, _swapped(form, games))


def _options(filters: Filters, ruled_out: list[str]) -> list[Option]:
    """Every game that could be picked, read without its rules."""
    timing = TIMED_BY if filters.players else ()
    games = Game.objects.on_offer().exclude(slug__in=ruled_out)
    fitting = filters.among(games.only("slug", "style", "family", *timing, *filters.reads))
    if not filters.players:
        return [_option(game) for game in fitting]
    return [_option(game, game.overruns(filters.players, filters.minutes)) for game in fitting]


def _option(game: Game, overruns: bool = False) -> Option:
    return Option(str(game.pk), game.slug, game.style, game.family or game.slug, overruns)


def _unplayed(options: list[Option], group: Group | None, shown: list[Game]) -> list[Option]:
    """The games that are new to a remembered group, and not already on show."""
    if not group:
        return []
    known = {*history_of(group).played, *(game.slug for game in shown)}
    return [option for option in options if option.slug not in known]


def _stays(game: Game, form: PickForm, ruled_out: list[str]) -> bool:
    asked = form.cleaned_data
    if game.slug in asked["swap"] + asked["rule_out"]:
        return False
    if game.slug in form.kept or not asked["pick"]:
        return True
    if asked["pick"] == "new":
        return False
    if game.hidden or game.retired or game.has_hidden_variation or game.slug in ruled_out:
        return False
    return not form.filters.failed_by(game)


def _refilled(
    places: list[Game | None], options: list[Option], seen: list[str], preferred: list[Option]
) -> list[Game]:
    """Three games, if there are enough. Those in `places` stay where they are."""
    places = [*places, *[None] * PICKS][:PICKS]
    staying = [_option(game) for game in places if game]
    wanted, chance = places.count(None), new_chance()
    newcomers = pick(preferred, seen, wanted, chance, staying)
    newcomers += pick(options, seen, wanted - len(newcomers), chance, [*staying, *newcomers])
    keys: list[str] = []
    for game in places:
        if game:
            keys.append(game.key)
        elif newcomers:
            keys.append(newcomers.pop(0).slug)
    return games_named(keys, Game.objects.defer("shipped"))


def _in_time(game: Game, filters: Filters) -> Game:
    """A game as it should be picked: its short variation, if it would overrun the time given."""
    if not (filters.minutes and game.overruns(filters.players, filters.minutes)):
        return game
    prefetch_related_objects([game], "variations")
    short = short_edition(game)
    return short if short and not filters.failed_by(short) else game


def _swapped(form: PickForm, games: list[Game]) -> list[str]:
    """The last swap, for as long as its result is on show."""
    asked = form.cleaned_data
    swap: list[str] = asked["swapped"]
    if asked["swap"]:
        swap = asked["swap"] + [game.slug for game in games if game not in form.shown][:1]
    slugs = [game.slug for game in games]
    still_stands = len(swap) == 2 and swap[0] not in slugs and swap[1] in slugs
    return swap if still_stands and asked["pick"] != "new" else []
