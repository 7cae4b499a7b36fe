"""A game's facts in words, the same on screen and on paper."""

from django import template

from games.engine.words import counted, joined, listed
from games.models import Game
from games.models.choices import Cups, DicePer, Group, Paper

register = template.Library()
register.filter(joined)

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
DICE_PER: dict[str, str] = {
    DicePer.TABLE: "",
    DicePer.TABLE_OR_MORE: " or more",
    DicePer.PLAYER: " each",
    DicePer.FOUR_PLAYERS: " per table",
}
DICE_PER_IN_KIT = DICE_PER | {DicePer.FOUR_PLAYERS: " for every four players"}
CUPS_IN_KIT: dict[str, str] = {Cups.ONE: "1 cup", Cups.EACH: "a cup each"}
FIRST_FACE = {
    Group.ONE: 1,
    Group.TWO: 2,
    Group.THREE: 3,
    Group.FOUR: 4,
    Group.FIVE: 5,
    Group.SIX: 6,
}


def in_words(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


@register.filter
def group_face(game: Game) -> int:
    return FIRST_FACE[Group(game.group)]


@register.filter
def dice_words(game: Game) -> str:
    """Follows the label "Dice": "two", "five each", "five or more"."""
    return in_words(game.dice) + DICE_PER[game.dice_per]


@register.filter
def players_words(game: Game) -> str:
    counts = game.head_counts
    if counts.step == 1 and len(counts) > 2:
        return f"{counts[0]} to {counts[-1]}"
    return listed(counts, "or")


@register.filter
def kit_words(game: Game, players: int | str | None = None) -> str:
    """Everything to fetch: counted out for a head count that the game takes, otherwise "each"."""
    if isinstance(players, int) and players in game.head_counts:
        things = _kit_for(game, players)
    else:
        things = _kit_each(game)
    if game.paper == Paper.SHEET_EACH:
        things.append("plus paper and a pencil for each player")
    elif game.paper != Paper.NONE:
        things.append("paper and a pencil")
    return ", ".join(things)


def _kit_for(game: Game, players: int) -> list[str]:
    kit = game.kit(players)
    more = " or more" if game.dice_per == DicePer.TABLE_OR_MORE else ""
    things = [counted(kit.dice, "die", "dice") + more]
    if kit.cups:
        things.append(counted(kit.cups, "cup"))
    if kit.counters:
        things.append(counted(kit.counters, "counter"))
    return things


def _kit_each(game: Game) -> list[str]:
    things = [counted(game.dice, "die", "dice") + DICE_PER_IN_KIT[game.dice_per]]
    if game.cups in CUPS_IN_KIT:
        things.append(CUPS_IN_KIT[game.cups])
    if game.counters_each:
        counters = f"{counted(game.counters_each, 'counter')} each"
        if game.counters_each_for_two is not None:
            counters += f" ({game.counters_each_for_two} each for two players)"
        if game.counters_extra:
            counters += f" plus {game.counters_extra} extra"
        things.append(counters)
    elif game.counters_extra:
        things.append(counted(game.counters_extra, "counter"))
    return things
