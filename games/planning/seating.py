"""Who sits where: people meet new faces each game, or else stay where they are."""

from collections.abc import Collection, Sequence
from itertools import chain
from random import Random

from games.planning.mixing import mixed
from games.planning.slots import Seats, Slot
from games.planning.tables import Sizes


def seated(
    slots: Sequence[Slot], people: Sequence[int], settled: Collection[int], chance: Random
) -> list[Slot]:
    """The games with a seat for everyone. Those numbered in `settled` keep the seats they have."""
    seats: dict[int, Seats] = {}
    new = []
    for slot in slots:
        if slot.number in settled:
            seats[slot.number] = slot.seats
        elif sum(map(bool, slot.seats)) == len(slot.sizes):
            seats[slot.number] = adjusted(slot.seats, people, slot.sizes)
        else:
            new.append(slot)
    new_seats = mixed(people, [slot.sizes for slot in new], list(seats.values()), chance)
    seats.update(zip([slot.number for slot in new], new_seats, strict=True))
    return [slot.with_seats(seats[slot.number]) for slot in slots]


def seated_for_good(
    slots: Sequence[Slot],
    people: Sequence[int],
    settled: Collection[int],
    so_far: Seats,
    chance: Random,
) -> list[Slot]:
    """The games with the same seats in each, as near as can be to those that people have so far."""
    to_play = [slot for slot in slots if slot.number not in settled]
    if not to_play:
        return list(slots)
    seats = adjusted(so_far, chance.sample(people, len(people)), to_play[0].sizes)
    return [slot if slot.number in settled else slot.with_seats(seats) for slot in slots]


def adjusted(seats: Seats, people: Sequence[int], sizes: Sizes) -> Seats:
    """The same tables at their new sizes, with as few people moved as can be."""
    present = set(people)
    has_everyone = set(chain(*seats)) == present
    if has_everyone and sorted(filter(None, map(len, seats))) == sorted(sizes):
        return seats
    tables = [[person for person in table if person in present] for table in seats]
    tables += [[] for _ in range(len(sizes) - len(tables))]
    while len(tables) > len(sizes):
        # The last table takes the emptiest one's place, so that the rest keep their numbers.
        emptiest = min(reversed(range(len(tables))), key=lambda place: len(tables[place]))
        tables[emptiest] = tables[-1]
        tables.pop()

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
