"""One game's place in a night: its tables, how often it is played, and what that takes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from math import ceil, sqrt

from games.engine.caching import cached_property
from games.engine.fours import FOUR
from games.planning.brief import BREAK_MINUTES, MOST_PLAYS, Brief
from games.planning.candidates import Candidate, Outcome
from games.planning.kit import Kit
from games.planning.length import Length
from games.planning.tables import Sizes, evenly, fours, splits, splits_within

LONGEST_RUN = 26  # minutes of one game played over and over
MOST_UNASKED_PLAYS = 8

Seats = tuple[tuple[int, ...], ...]  # guests' numbers, table by table


@dataclass(frozen=True)
class Slot:
    game: Candidate
    sizes: Sizes
    plays: int = 1
    kept: bool = False
    number: int = 0  # never reused within a night, so that results can refer to it
    seats: Seats = ()
    pause: int = 0  # minutes of break between one play and the next
    # Set when people come or go after it has begun. `seats` is then for any plays to come.
    began_with: Seats = ()
    earlier: Seats = ()  # for each contest, those who have given up their seats in it
    timed_as: int = 0  # the head count that it began with, which still sets its length

    @cached_property
    def timed_for(self) -> int:
        """The head count that sets its length: the slowest table's, or a whole room of fours."""
        game = self.game
        if self.timed_as:
            return self.timed_as
        if game.in_fours:
            return max(count for count in game.head_counts if count <= FOUR * len(self.sizes))
        return max(sorted(set(self.sizes), reverse=True), key=game.length)

    @cached_property
    def length(self) -> Length:
        """The length of one play."""
        return self.game.length(self.timed_for)

    @cached_property
    def kit(self) -> Kit:
        """What all of its tables need at once."""
        sizes = [FOUR] * len(self.sizes) if self.game.in_fours else self.sizes
        kits = [(self.game.kit(size), tables) for size, tables in Counter(sizes).items()]
        return Kit(
            dice=sum(kit.dice * tables for kit, tables in kits),
            counters=sum(kit.counters * tables for kit, tables in kits),
            cups=sum(kit.cups * tables for kit, tables in kits),
            pencils=sum(kit.pencils * tables for kit, tables in kits),
        )

    @property
    def teaching(self) -> int:
        """Minutes to teach it, and one more where people must find their tables."""
        finding_tables = 1 if len(self.sizes) > 1 else 0
        return self.game.teaching + finding_tables

    @property
    def playing(self) -> int:
        return self.plays * self.length.typical

    @property
    def minutes(self) -> int:
        return self.teaching + self.playing + self.pause * (self.plays - 1)

    @property
    def long_playing(self) -> int:
        """The minutes of play that one night in ten reaches."""
        # Slow and quick plays partly cancel, so the excess grows as the root of their number.
        excess = self.length.long - self.length.typical
        return self.playing + round(excess * sqrt(self.plays))

    @property
    def can_run_far_over(self) -> bool:
        excess = self.long_playing - self.playing
        return excess >= 15 or excess >= max(6, self.playing / 2)

    @property
    def stand_ins(self) -> int:
        return FOUR * len(self.sizes) - sum(self.sizes) if self.game.in_fours else 0

    @property
    def seats_suit_its_rules(self) -> bool:
        if self.game.in_fours:
            return sum(self.sizes) > 1 and max(self.sizes) <= FOUR
        return set(self.sizes) <= set(self.game.head_counts)

    def has_too_few_at(self, table: int) -> bool:
        """Whether so many have left a contest that it cannot have another play."""
        if self.game.in_fours or not any(self.earlier[table - 1 : table]):
            return False
        return len(self.seats[table - 1]) < max(2, self.game.head_counts[0])

    @property
    def play_word(self) -> str:
        return "set" if self.game.in_fours else "game"

    @property
    def first_seats(self) -> Seats:
        return self.began_with or self.seats

    def lineup(self, table: int, is_first: bool) -> tuple[int | None, ...]:
        """Who takes each seat in a contest's first play, or in its next. None is a stand-in."""
        seats = self.first_seats if is_first else self.seats
        if self.game.in_fours:
            return tuple(chain(*((*four, *[None] * (FOUR - len(four))) for four in seats)))
        return (seats if table <= len(seats) else self.seats)[table - 1]

    @property
    def seated(self) -> tuple[int, ...]:
        """Everyone who has a seat, table by table."""
        return tuple(chain.from_iterable(self.seats))

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone who has a seat, or had one for an earlier play."""
        return tuple(dict.fromkeys(chain(*self.seats, *self.earlier)))

    @cached_property
    def contests(self) -> Seats:
        """The groups that each end with one result: each table, or a whole room of fours."""
        groups = (self.seated,) if self.game.in_fours else self.seats
        if not self.earlier:
            return groups
        both = zip_longest(groups, self.earlier, fillvalue=())
        return tuple(tuple(dict.fromkeys(chain(now, before))) for now, before in both)

    @cached_property
    def contest_numbers(self) -> list[int]:
        """A table that was given up before the game began leaves a gap."""
        return [number for number, players in enumerate(self.contests, 1) if players]

    def contest(self, number: int) -> tuple[int, ...]:
        """Who is in one of the contests, counted from 1. Nobody, if there is no such contest."""
        contests = self.contests
        return contests[number - 1] if 1 <= number <= len(contests) else ()

    def handed_over(self, successors: Mapping[int, int]) -> "Slot":
        """This slot, with some guests' seats given to others."""
        return self.with_seats(
            (successors.get(guest, guest) for guest in table) for table in self.seats
        )

    def with_seats(self, tables: Iterable[Iterable[int]]) -> "Slot":
        """This slot with these tables. One that has been left empty only keeps its number."""
        seats = tuple(map(tuple, tables))
        return replace(self, seats=seats, sizes=tuple(len(table) for table in seats if table))

    @property
    def most_plays(self) -> int:
        """How often it can be played at all. A puzzle can be cracked only once."""
        return 1 if self.game.outcome == Outcome.NEITHER else MOST_PLAYS

    @property
    def welcome_plays(self) -> int:
        """How often it can be played in a row before people tire of it."""
        typical = self.length.typical
        in_a_row = 5 if typical <= 2 else 3
        return max(1, min(self.plays_unasked, in_a_row, LONGEST_RUN // typical))

    @property
    def plays_unasked(self) -> int:
        """The most plays that a host would choose, given the sheets to be printed for each."""
        sheets = self.kit.pencils if self.game.drawn_sheet else 0
        return min(self.most_plays, MOST_UNASKED_PLAYS, self.sheets_unasked // max(1, sheets))

    @property
    def sheets(self) -> int:
        """About how many score sheets it takes. One that is drawn lasts for only one play."""
        return self.kit.pencils * (self.plays if self.game.drawn_sheet else 1)

    @property
    def sheets_unasked(self) -> int:
        """The most that a host would print for these people, in a whole night."""
        return max(24, sum(self.sizes) * 3 // 2)

    def plays_within(self, minutes: float) -> int:
        room = minutes - self.teaching + self.pause  # the last play has no break after it
        return min(self.most_plays, int(room // (self.length.typical + self.pause)))

    def played(self, plays: int) -> "Slot":
        return replace(self, plays=plays)

    def worth_teaching(self, minutes: int = 6) -> "Slot":
        """This slot, with a very short game played often enough to last about this long."""
        return self.played(min(self.welcome_plays, ceil(minutes / self.length.typical)))


def slot_for(game: Candidate, brief: Brief, tables: int = 1) -> Slot | None:
    """The best seating that the dice allow, or else the one that needs fewest.

    `tables` is how many the game had before, and stays if it still makes sense.
    """
    slots = []
    pause = BREAK_MINUTES if brief.only and game.in_fours else 0
    for sizes in _ways_to_sit(game, brief, tables):
        slot = Slot(game, sizes, pause=pause)
        if not brief.dice or slot.kit.dice <= brief.dice:
            return slot
        slots.append(slot)
    return min(slots, key=lambda slot: slot.kit.dice, default=None)


def _ways_to_sit(game: Candidate, brief: Brief, tables_before: int) -> tuple[Sizes, ...]:
    people = brief.people
    if game.in_fours:
        return _ways_in_fours(brief)
    if brief.fixed_tables:
        suits_them = set(brief.fixed_tables) <= set(game.head_counts)
        return (brief.fixed_tables,) if suits_them else ()
    if brief.table_size:
        return splits_within(people, game.head_counts, brief.table_size)
    ways = splits(people, game.head_counts)
    must_split = bool(ways) and len(ways[0]) > 1
    if must_split and people >= 3 * tables_before:
        as_before = evenly(people, tables_before)
        if set(as_before) <= set(game.head_counts):
            return (as_before, *ways)
    return ways


def _ways_in_fours(brief: Brief) -> tuple[Sizes, ...]:
    """Tables of four, unless the host wants smaller ones, or nobody to move between them."""
    if brief.table_size and brief.table_size < min(FOUR, brief.people):
        return ()
    if brief.keep_seats and (brief.people > FOUR or len(brief.fixed_tables) > 1):
        return ()
    return fours(brief.people)


def total(slots: Iterable[Slot]) -> int:
    return sum(slot.minutes for slot in slots)
