"""Who sits where: people meet new faces each game, and move little when the list changes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from games.planning.slots import Seats, Slot
from games.planning.tables import Sizes

Met = defaultdict[int, int]  # for each guest, a bit for everyone they have shared a table with


def seated(
    slots: Sequence[Slot], people: Sequence[int], settled: Collection[int], chance: Random
) -> list[Slot]:
    """The games with a seat for everyone. Those numbered in `settled` keep the seats they have."""
    met: Met = defaultdict(int)
    for slot in slots:
        _note(met, slot.seats)
    done = []
    for slot in slots:
        if slot.number not in settled:
            if len(slot.seats) == len(slot.sizes):
                seats = _adjusted(slot.seats, people, slot.sizes)
            else:
                seats = _mixed(people, slot.sizes, met, chance)
                _note(met, seats)
            slot = replace(slot, seats=seats, sizes=tuple(map(len, seats)))
        done.append(slot)
    return done


def _bits(table: Sequence[int]) -> int:
    return sum(1 << person for person in table)


def _note(met: Met, seats: Seats) -> None:
    if len(seats) > 1:
        for table in seats:
            company = _bits(table)
            for person in table:
                met[person] |= company


def _mixed(people: Sequence[int], sizes: Sizes, met: Met, chance: Random) -> Seats:
    """New tables: each person in turn takes a free seat among the fewest that they have met."""
    tables: list[list[int]] = [[] for _ in sizes]
    company = dict.fromkeys(range(len(sizes)), 0)  # of the tables that still have a seat
    for person in chance.sample(people, len(people)):
        known = met[person]
        *_, place = min(
            ((known & bits).bit_count(), len(tables[place]), place)
            for place, bits in company.items()
        )
        tables[place].append(person)
        company[place] |= 1 << person
        if len(tables[place]) == sizes[place]:
            del company[place]
    return tuple(tuple(sorted(table)) for table in tables)


def _adjusted(seats: Seats, people: Sequence[int], sizes: Sizes) -> Seats:
    """The same tables at their new sizes, with as few people moved as can be."""
    present = set(people)
    tables = [[person for person in table if person in present] for table in seats]
    fullest_first = sorted(tables, key=len, reverse=True)
    largest_first = sorted(sizes, reverse=True)
    for table, size in zip(fullest_first, largest_first, strict=True):
        del table[size:]
    staying = {person for table in tables for person in table}
    standing = [person for person in people if person not in staying]
    for table, size in zip(fullest_first, largest_first, strict=True):
        while len(table) < size:
            table.append(standing.pop())
    return tuple(map(tuple, tables))
