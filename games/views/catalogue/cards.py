"""A game as a card to play from, and as a row of the list that opens to its card."""

from dataclasses import dataclass, field

from games.catalogue.filters import Filters
from games.catalogue.links import CarriedFilters, extended
from games.catalogue.models import Game
from games.catalogue.wording import DICE_PER, players_words, time_words
from games.engine.words import counted


@dataclass
class Card:
    game: Game
    rules_link: str
    play_link: str
    overruns: bool
    misfits: list[str] = field(default_factory=list)  # the filters that it fails, in words

    @property
    def hook(self) -> str:
        game = self.game
        if game.chosen:
            return f"A variation of {game.name}. {game.chosen[-1].summary}"
        if game.other_names:
            return f"{game.hook} Also called {' or '.join(game.other_names)}."
        return game.hook


@dataclass
class Row:
    slug: str
    key: str
    title: str
    brief: str  # its facts in a line
    link: str  # opens it, or shuts it if it is open
    card: Card | None


def card_for(game: Game, carried: CarriedFilters) -> Card:
    links = carried.game_link(game), carried.game_link(game, "play")
    return Card(game, *links, overruns(game, carried.filters))


def row_for(game: Game, filters: Filters, list_link: str, card: Card | None = None) -> Row:
    key = game.key
    if not card:
        list_link = extended(list_link, "open", key)
    return Row(game.slug, key, game.title, _brief(game, filters), f"{list_link}#open-{key}", card)


def overruns(game: Game, filters: Filters) -> bool:
    players = filters.players
    return players in game.head_counts and game.overruns(players, filters.minutes)


def _brief(game: Game, filters: Filters) -> str:
    dice = counted(game.dice, "die", "dice") + DICE_PER[game.dice_per]
    head_counts = game.head_counts
    is_a_run = head_counts.step == 1 and len(head_counts) > 1
    heads = f"{head_counts[0]}–{head_counts[-1]}" if is_a_run else players_words(game)
    people = "1 player" if heads == "1" else f"{heads} players"
    facts = [dice, people, time_words(game, filters.players), f"age {game.min_age}+"]
    if filters.players and overruns(game, filters):
        facts.append("runs long")
    return " · ".join(fact.replace(" ", "\u00a0") for fact in facts)
