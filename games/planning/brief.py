"""What the host tells the planner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from games.planning.tables import Sizes

MOST_GAMES = 20
MOST_PLAYS = 30
BREAK_MINUTES, BREAK_FROM = 10, 120
KIT = ("age", "dice", "paper", "counters", "cups")  # what a group remembers of a brief

MOODS = {
    "easy-going": "Easy-going",
    "bluffing": "Bluffing",
    "brainy": "Brainy",
    "arithmetic": "Arithmetic practice",
}


def tag(name: str, value: str) -> str:
    return f"{name}:{value}"


class Wish(NamedTuple):
    """One of the list's filters, which limits the plan to games with any of these values."""

    name: str
    subject: str  # as in "allow any number of dice"
    values: tuple[str, ...]

    def is_met_by(self, tags: frozenset[str]) -> bool:
        return any(tag(self.name, value) in tags for value in self.values)


@dataclass(frozen=True)
class History:
    """What is known of these people from earlier nights, as games' slugs."""

    played: tuple[str, ...] = ()  # the latest first
    favourites: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()  # never stored with a plan, as their group may change its mind
    rules: tuple[str, ...] = ()  # nor are these: the keys of games that they play their own way

    def after(self, slugs: Iterable[str]) -> "History":
        """This history, once these games have been played too."""
        latest_first = dict.fromkeys([*slugs, *self.played])
        return replace(self, played=tuple(latest_first))


@dataclass(frozen=True)
class Brief:
    people: int
    minutes: int
    dice: int | None = None
    age: int | None = None
    paper: bool = True
    counters: bool = True
    cups: bool = True
    mood: str = ""
    nobody_out: bool = False
    wishes: tuple[Wish, ...] = ()
    without: tuple[str, ...] = ()
    table_size: int | None = None  # the most people at one table
    keep_seats: bool = False
    only: bool = False  # the games wanted and no others, or else a single game
    history: History = History()
    fixed_tables: Sizes = ()  # what the planner has settled on, where people keep their seats

    @property
    def is_for_sums(self) -> bool:
        return self.mood == "arithmetic" or any(wish.name == "practises" for wish in self.wishes)

    @property
    def likely_dice(self) -> int:
        """The dice that the host has or, if they have not said, can be expected to find."""
        return self.dice or max(30, 2 * self.people)

    @property
    def playing_time(self) -> int:
        """The minutes that the planner hands out to games, which leaves a long night its break."""
        return self.minutes - (BREAK_MINUTES if self.minutes >= BREAK_FROM else 0)

    @property
    def minutes_to_fill(self) -> int:
        """The fewest minutes of games that count as filling the time."""
        return ceil(self.minutes * 4 / 5)

    @property
    def played_lately(self) -> tuple[str, ...]:
        """The games of about the last two nights like this one."""
        return self.history.played[: 2 * self.game_count + 2]

    @property
    def game_count(self) -> int:
        """As many games as people care to learn: three in 45 minutes, eight in three hours."""
        in_a_short_night = (self.minutes + 6) // 12
        in_a_long_night = 2 + self.minutes // 30
        return max(1, min(in_a_short_night, in_a_long_night, 12))
