"""Change who is playing in a match that has begun."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.db import transaction

from games.common.keys import new_key
from games.engine.pad.sheet import Move
from games.matches.conflicts import places_changed
from games.matches.models import Match, Seat
from games.text.names import name_key


@dataclass(frozen=True)
class Players:
    match: Match

    @transaction.atomic
    def rename(self, names: Mapping[int, str]) -> None:
        """Another name is another person, so a member's seat becomes a visitor's."""
        for position, name in names.items():
            seat = self.match.seating[position]
            self.give(position, name, seat.person_id if name_key(name) == name_key(seat) else None)

    def give(self, position: int, name: str, person_id: int | None) -> None:
        seat = self.match.seating[position]
        seat.name, seat.person_id = name, person_id
        seat.save(update_fields=["name", "person"])
        self.match.touch()

    @transaction.atomic
    def add(self, name: str, person_id: int | None = None) -> None:
        """Seat a latecomer: last in the order or, in a game of fours, in a stand-in's place."""
        match, sheet = self.match, self.match.sheet
        moves = [] if sheet.in_fours else [match.pad().joining()]
        position = sheet.stand_ins[0] if sheet.in_fours else moves[0][0].seat
        person = {"name": name, "guest_id": self.guest_for(name), "person_id": person_id}
        seats = Seat.objects.select_related(None)  # PostgreSQL cannot lock through an outer join
        seat, _ = seats.update_or_create(match=match, position=position, defaults=person)
        match.seating[position : position + 1] = [seat]
        if sheet.in_fours:
            match.description = replace(sheet, stand_ins=sheet.stand_ins[1:]).stored()
        self._make(*moves)

    def let_leave(self, seat: int) -> None:
        self._make(self.match.pad().leaving(seat))

    def bring_back(self, seat: int) -> None:
        self._make(self.match.pad().returning(seat))

    def guest_for(self, name: str) -> int | None:
        """The id of the night's guest that a latecomer is. Outside a night there is none."""
        return None

    def _make(self, *moves: Move) -> None:
        """Save a change, and record it as a tap so that scores still on their way merge with it."""
        match, before = self.match, self.match.pad()
        after = match.enter([*match.moves, *moves])
        places = places_changed(before, after)
        with transaction.atomic():
            match.store_entered(after)
            match.taps.create(key=new_key(), revision=match.revision, places=places)
