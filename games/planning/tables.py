"""Split a group into tables."""

from collections import Counter
from functools import lru_cache
from math import ceil

from games.engine.fours import FOUR
from games.engine.words import counted, listed

Sizes = tuple[int, ...]

COMFORTABLE = 6  # at a larger table, people wait too long for a turn
ONE_TABLE = 8  # a group of this size or less would rather not be split


def evenly(people: int, tables: int) -> Sizes:
    size, extra = divmod(people, tables)
    return (size + 1,) * extra + (size,) * (tables - extra)


@lru_cache(maxsize=1024)
def splits(people: int, allowed: tuple[int, ...]) -> tuple[Sizes, ...]:
    """The ways to seat people at tables of the allowed sizes, best first.

    That is one table if it can be. Otherwise comfortable tables, then ever fewer and fuller.
    """
    if people in allowed:
        return ((people,),)
    found: list[Sizes] = []
    for tables in range(2, people // 2 + 1):
        sizes = evenly(people, tables)
        if sizes[0] in allowed and sizes[-1] in allowed:
            found.insert(0, sizes)
            if sizes[0] <= COMFORTABLE:
                break
    return tuple(found)


def fewest_tables(people: int, table_size: int) -> int:
    """How many tables of this size people need. Among pairs, an odd one out makes a three."""
    return max(1, min(ceil(people / table_size), people // 2))


@lru_cache(maxsize=1024)
def splits_within(people: int, allowed: tuple[int, ...], table_size: int) -> tuple[Sizes, ...]:
    """The way to seat people at allowed tables as near this size as can be, if there is one."""
    fewest = fewest_tables(people, table_size)
    for tables in range(fewest, max(fewest, people // 2) + 1):
        sizes = evenly(people, tables)
        if sizes[0] in allowed and sizes[-1] in allowed:
            return (sizes,)
    return ()


def fours(people: int) -> tuple[Sizes, ...]:
    """The way to sit at tables of four, if there is one. Stand-ins take the seats left empty."""
    if people < 2:
        return ()
    return (evenly(people, ceil(people / FOUR)),)


def tables_words(sizes: Sizes) -> str:
    """Such as "3 tables of 6 and 2 of 5"."""
    phrases: list[str] = []
    for size, tables in sorted(Counter(sizes).items(), reverse=True):
        how_many = str(tables) if phrases else counted(tables, "table")
        phrases.append(f"{how_many} of {size}")
    return listed(phrases)
