"""A game's facts and figures in words, the same on screen and on paper."""

from functools import cache

from games.catalogue.choices import Collection, Cups, DiceGroup, DicePer, Paper, Skill
from games.catalogue.filters import Filters
from games.catalogue.models import Game
from games.engine.rulebook import Odds, rules_for
from games.engine.shares import WinShare
from games.engine.words import counted, listed
from games.planning.tables import tables_words

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
DICE_PER: dict[str, str] = {
    DicePer.TABLE: "",
    DicePer.TABLE_OR_MORE: " or more",
    DicePer.PLAYER: " each",
    DicePer.FOUR_PLAYERS: " per table",
}
DICE_PER_IN_KIT = DICE_PER | {DicePer.FOUR_PLAYERS: " for every four players"}
CUPS_IN_KIT: dict[str, str] = {Cups.ONE: "1 cup", Cups.EACH: "a cup each"}
COLLECTION_TITLES: dict[str, str] = {
    Collection.PARTY: "Dice games for a party",
    Collection.TWO_PLAYER: "Dice games for two players",
    Collection.KIDS: "Dice games for young children",
    Collection.ADULTS: "Dice games for grown-ups",
    Collection.CLASSICS: "Classic dice games",
    Collection.DICE_ONLY: "Games that need only dice",
    Collection.PAPER: "Dice games with paper and pencil",
}


def list_title(filters: Filters) -> str:
    if filters.collection:
        return COLLECTION_TITLES[filters.collection]
    if len(filters.group) == 1:
        return f"Games with {DiceGroup(filters.group[0]).label.lower()}"
    return "All games"


def in_words(number: int) -> str:
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def other_names(game: Game) -> str:
    return f"Also called {listed(game.other_names, 'or')}." if game.other_names else ""


def dice_words(game: Game) -> str:
    """Follows the label "Dice": "two", "five each", "five or more"."""
    return in_words(game.dice) + DICE_PER[game.dice_per]


def players_words(game: Game) -> str:
    counts = game.head_counts
    if counts.step == 1 and len(counts) > 2:
        return f"{counts[0]} to {counts[-1]}"
    return listed(counts, "or")


def split_words(game: Game, people: int | None) -> str:
    """How more people than one table takes can all play. Nothing if they need not, or cannot."""
    sizes = game.tables_for(people or 0)
    if len(sizes) < 2:
        return ""
    dice = counted(game.dice_for(people), "die", "dice")
    return f"Play at {tables_words(sizes)}. That takes {dice} in all."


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


def odds(game: Game) -> Odds | None:
    """They are counted for the usual rules."""
    return _odds(game.slug) if game.has_engine and not game.chosen else None


def time_words(game: Game, players: int | None = None) -> str:
    """A game's time, such as "12 min"."""
    return f"{game.minutes_for(players)} min"


def length_bars(game: Game) -> list[dict[str, int]]:
    """For each simulated head count, its minutes and their bars' widths in per cent."""
    lengths = {count: game.length(count) for count in filter(game.is_simulated, game.head_counts)}
    longest = max((length.long for length in lengths.values()), default=1)
    return [
        {
            "players": count,
            "typical": typical,
            "long": long,
            "typical_width": round(100 * typical / longest),
            "long_width": round(100 * long / longest),
        }
        for count, (typical, long) in lengths.items()
    ]


def skill_words(game: Game) -> str:
    if not game.figures["advice"]:
        return "There is nothing to choose, so a beginner wins as often as anyone."
    advice = WinShare(**game.figures["advice"])
    if game.skill == Skill.LUCK:
        return (
            f"There are choices, but over {advice.games:,} games good advice did not clearly beat "
            "choosing at random."
        )
    others = "someone" if advice.players == 2 else f"{advice.players - 1} others"
    won, fair = advice.share * advice.games, advice.fair * advice.games
    return (
        f"Against {others} choosing at random, our advice won {won:,.0f} of {advice.games:,} "
        f"games, where luck alone would give about {fair:,.0f}."
    )


def first_seat_words(game: Game) -> str:
    first = WinShare(**game.figures["first_seat"])
    sample = f"{first.games:,} games for {first.players}"
    if not (first.is_above_fair or first.is_below_fair):
        return f"Not enough to show in {sample}: any edge is within a few games in a hundred."
    verdict = "Yes, it helps." if first.is_above_fair else "Yes: it is better to go later."
    return (
        f"{verdict} In {sample}, the starter took {first.share:.0%} of the wins against a fair "
        f"share of {first.fair:.0%}, so take turns to start."
    )


@cache
def _odds(slug: str) -> Odds | None:
    count = rules_for(slug).odds
    return count() if count else None
