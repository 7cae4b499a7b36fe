"""A night's game in fours, such as Bunco, with each guest's record over its sets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.functional import cached_property

from games.catalogue.models import Game
from games.catalogue.score_sheets import sheet_for
from games.engine.pad.sheet import Sheet
from games.matches.sets import records_over
from games.nights.models import Night, Tally, guests_by_number
from games.planning.guests import Guest
from games.planning.honours import Record, champions, honours
from games.planning.progress import finishing_times
from games.planning.slots import Slot

WHOLE_ROOM = 1  # as the table of a result or a match


class Award(NamedTuple):
    title: str
    guests: list[Guest]
    figure: int


@dataclass(frozen=True)
class PlannedFours:
    night: Night
    slot: Slot
    game: Game

    @classmethod
    def find(cls, night: Night) -> "PlannedFours | None":
        for slot in night.plan.slots:
            game = night.games().get(slot.game.key) if slot.game.in_fours else None
            if game:
                return cls(night, slot, game)
        return None

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_for(self.game, self.game.min_players)

    @property
    def guests(self) -> list[Guest]:
        return [self.night.plan.by_number[number] for number in sorted(self.slot.players)]

    @cached_property
    def records(self) -> dict[int, Record]:
        """By guest's number: what the host typed, or else the sum of the finished sets."""
        sets = self.night.matches_at(self.slot.number, WHOLE_ROOM).finished()
        return self._typed or records_over(sets.prefetch_related("seats"))

    @property
    def is_decided(self) -> bool:
        """Whether every set or card is in, or the host has done without the rest."""
        order, results = self.night.order, list(self.night.results.all())
        has_result = any(result.slot == self.slot.number for result in results)
        is_over = self.night.called_off or self.slot.number in finishing_times(order, results)
        return has_result and is_over

    @property
    def cards_in(self) -> int:
        return len(self._typed)

    @property
    def awards(self) -> list[Award]:
        if not self.is_decided:
            return []
        people = self.night.plan.by_number
        awards = []
        for title, numbers, figure in honours(self.records, self.sheet.feats):
            awards.append(Award(title, [people[number] for number in sorted(numbers)], figure))
        return awards

    def save_records(self, records: Mapping[int, Record], is_all: bool) -> None:
        """Store what the host typed, and its result once that is all. Hold the night's lock."""
        result = None
        if is_all or self.is_decided or records.keys() >= set(self.slot.players):
            result = self.night.record_result(self.slot.number, WHOLE_ROOM, champions(records))
        guests = guests_by_number(self.night.pk)
        self._tallies.delete()
        Tally.objects.bulk_create(
            Tally(result=result, guest=guests[number], **record._asdict())
            for number, record in records.items()
        )

    @property
    def _tallies(self) -> QuerySet[Tally]:
        of_this_game = Q(result__slot=self.slot.number) | Q(result=None)
        return Tally.objects.filter(of_this_game, guest__night=self.night)

    @cached_property
    def _typed(self) -> dict[int, Record]:
        rows = self._tallies.values_list("guest__number", "wins", "losses", "feats")
        return {number: Record(*totals) for number, *totals in rows}
