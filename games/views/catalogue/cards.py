"""A game as a card to play from, and as a row of the list that opens to its card."""

from dataclasses import dataclass, field

from games.catalogue.links import CarriedFilters
from games.catalogue.models import Game
from games.catalogue.wording import DICE_PER, players_words
from games.engine.words import counted
from games.groups.models import Group


@dataclass
class Card:
    game: Game
    rules_link: str
    play_link: str
    is_against_computer: bool
    misfits: list[str] = field(default_factory=list)  # the filters that it fails, in words


@dataclass
class Row:
    game: Game
    slug: str
    key: str
    title: str
    hook: str
    minutes: int
    facts: str
    link: str
    card: Card | None  # if it is open


def card_for(game: Game, carried: CarriedFilters, group: Group | None) -> Card:
    game = group.worded(game) if group else game
    is_against_computer = game.is_against_computer(carried.filters.players)
    return Card(game, carried.game_link(game), carried.play_link(game), is_against_computer)


def row_for(game: Game, carried: CarriedFilters, card: Card | None) -> Row:
    minutes = game.minutes_for(carried.filters.players)
    hook = game.changes[-1].summary if game.chosen else game.hook
    facts, link = _facts(game, minutes), carried.game_link(game)
    return Row(game, game.slug, game.key, game.title, hook, minutes, facts, link, card)


def _facts(game: Game, minutes: int) -> str:
    dice = counted(game.dice, "die", "dice") + DICE_PER[game.dice_per]
    head_counts = game.head_counts
    is_a_run = head_counts.step == 1 and len(head_counts) > 1
    heads = f"{head_counts[0]}–{head_counts[-1]}" if is_a_run else players_words(game)
    people = "1 player" if heads == "1" else f"{heads} players"
    facts = [dice, people, f"{minutes} min", f"age {game.min_age}+"]
    return " · ".join(fact.replace(" ", "\u00a0") for fact in facts)
