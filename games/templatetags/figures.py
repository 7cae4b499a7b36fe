"""What the engine knows about a game, in plain words: its example, length, luck and odds."""

from functools import cache
from typing import Any

from django import template

from games.engine.examples import example_story
from games.engine.rulebook import Odds, rules_for
from games.engine.shares import WinShare
from games.models import Game
from games.models.choices import Skill

register = template.Library()

EXAMPLE_NAMES = (
    "Ana",
    "Ben",
    "Cleo",
    "Dev",
    "Eli",
    "Fay",
    "Gus",
    "Hana",
    "Ivo",
    "Jo",
    "Kit",
    "Lou",
)


def runs_as_written(game: Game) -> bool:
    """Whether the engine plays it by the usual rules, which its example and odds are of."""
    return game.has_engine and not game.chosen


@register.filter
def example(game: Game) -> dict[str, Any] | None:
    if not runs_as_written(game) or game.rules_edited:
        return None
    lesson = rules_for(game.slug).example.lesson
    story = example_story(game.slug)
    return {"lesson": lesson, "story": story, "paragraph": " ".join(story), "names": EXAMPLE_NAMES}


@register.filter
def odds(game: Game) -> Odds | None:
    return _odds(game.slug) if runs_as_written(game) else None


@register.filter
def time_words(game: Game, players: int | None = None) -> str:
    """A game's time, such as "12 min". A template's missing head count arrives as ""."""
    return f"{game.minutes_for(players)} min"


@register.filter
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


@register.filter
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


@register.filter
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
