"""Mix people between games, so that each meets as many others as can be.

A set of people is one integer here, with a bit for each guest's number, which makes "how many at
that table has she met?" a single operation.
"""

from collections.abc import Iterable, Sequence
from random import Random

from games.planning.slots import Seats
from games.planning.tables import Sizes

ALL_NIGHT = 100  # how much worse it is to share every table than to meet twice
MOST_ROUNDS = 40
MOST_TRIALS = 25_000  # swaps weighed for one plan, which keeps a room of 100 quick

Company = dict[int, int]  # for each guest, everyone else at their table in one game


def mixed(
    people: Sequence[int], wanted: Sequence[Sizes], given: Sequence[Seats], chance: Random
) -> list[Seats]:
    """Seats for games with these sizes of table, at a night that already has the `given` ones."""
    fixed = [_company(seats) for seats in given if len(seats) > 1]
    games = [Seating(people, sizes, chance) for sizes in wanted]
    split = [game for game in games if len(game.tables) > 1]
    trials_in_a_round = max(1, len(split) * len(people) ** 2)
    for _ in range(min(MOST_ROUNDS, 1 + MOST_TRIALS // trials_in_a_round)):
        for game in split:
            others = [other.company for other in split if other is not game]
            game.improve([*fixed, *filter(None, others)])
    return [game.seats for game in games]


class Seating:
    """One game's tables, while they are being chosen."""

    def __init__(self, people: Sequence[int], sizes: Sizes, chance: Random) -> None:
        self.people, self.chance = chance.sample(people, len(people)), chance
        standing = iter(self.people)
        self.tables = [[next(standing) for _ in range(size)] for size in sizes]
        self.company: Company = {}  # empty until it has been weighed against the other games

    @property
    def seats(self) -> Seats:
        return tuple(tuple(sorted(table)) for table in self.tables)

    def improve(self, others: Sequence[Company]) -> None:
        """Give everyone who sits with an old acquaintance their best swap."""
        if others:
            self._recall(others)
            self.bits = [_bits(table) for table in self.tables]
            self.places = {
                person: place for place, table in enumerate(self.tables) for person in table
            }
            self.chance.shuffle(self.people)
            for person in self.people:
                if self.met[person] & self.bits[self.places[person]]:
                    self._swap_for_the_best(person)
        self.company = _company(self.tables)

    def _recall(self, others: Sequence[Company]) -> None:
        """Note whom each person meets in any of the other games, and whom in all of them."""
        self.met = dict.fromkeys(self.people, 0)
        self.always = dict.fromkeys(self.people, _bits(self.people))
        for company in others:
            for person in self.people:
                self.met[person] |= company.get(person, 0)
                self.always[person] &= company.get(person, 0)

    def _cost(self, person: int, table: int) -> int:
        again, all_night = self.met[person] & table, self.always[person] & table
        return again.bit_count() + ALL_NIGHT * all_night.bit_count()

    def _swap_for_the_best(self, person: int) -> None:
        """A swap that gains nothing is still made, as it may open the way to one that does."""
        home = self.places[person]
        left_behind = self.bits[home] ^ (1 << person)
        now = self._cost(person, left_behind)
        partner, most_saved = None, 0
        for other in self.people:
            if self.places[other] == home:
                continue
            joined = self.bits[self.places[other]] ^ (1 << other)
            saved = now + self._cost(other, joined)
            saved -= self._cost(person, joined) + self._cost(other, left_behind)
            if saved >= most_saved:
                partner, most_saved = other, saved
        if partner is not None:
            self._swap(person, partner)

    def _swap(self, one: int, other: int) -> None:
        for leaving, arriving in ((one, other), (other, one)):
            place = self.places[leaving]
            self.tables[place].remove(leaving)
            self.tables[place].append(arriving)
            self.bits[place] = _bits(self.tables[place])
        self.places[one], self.places[other] = self.places[other], self.places[one]


def _bits(people: Iterable[int]) -> int:
    return sum(1 << person for person in people)


def _company(tables: Iterable[Sequence[int]]) -> Company:
    company = {}
    for table in tables:
        everyone = _bits(table)
        for person in table:
            company[person] = everyone ^ (1 << person)
    return company
