"""Change who is playing in one of a night's matches. Its guests and its tables follow."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction

from games.matches.players import Players
from games.nights.editing import changing_guests, editing
from games.nights.models import Night
from games.nights.under_way import guests_who_played
from games.planning.guests import GuestList
from games.planning.in_play import Progress
from games.planning.obstacles import PlanError
from games.planning.slots import Slot
from games.text.names import name_key


@dataclass(frozen=True)
class PlayersAtANight(Players):
    """A change that the night cannot take raises PlanError."""

    night: Night
    hosts_the_night: bool  # only then may its guest list and its seats be changed

    @transaction.atomic
    def rename(self, names: Mapping[int, str]) -> None:
        """It is one edit to the night, however many are renamed."""
        seated = enumerate(self.match.guests)
        by_guest = {guest: names[seat] for seat, guest in seated if guest and seat in names}
        if by_guest and self.hosts_the_night:
            with changing_guests(self.night) as guest_list:
                for guest, name in by_guest.items():
                    if self._changes_hands(guest, name):
                        guest_list.hand_over(guest, name)
                    else:
                        guest_list.rename(guest, name)
        super().rename(names)

    def _changes_hands(self, number: int, name: str) -> bool:
        """Whether a member's place goes to a visitor. It cannot take their earlier games along."""
        guest = self.night.guests.get(number=number)
        if not guest.person_id or name_key(name) == name_key(guest):
            return False
        if guest.results.exclude(result__slot=self.match.slot or 0).exists():
            raise PlanError(
                f"{guest} has played other games tonight, which would go to {name} too. "
                f"Have {guest} leave and add {name}, here or on the night's page."
            )
        return True

    def guest_for(self, name: str) -> int | None:
        number = self._seat_at_night(self.night, name) if self.match.counts else None
        return self.night.guests.get(number=number).pk if number else None

    def _seat_at_night(self, night: Night, name: str) -> int | None:
        """The number of this guest, who is put at the match's table so that a win scores."""
        night.lock()
        slot, table = night.plan.find(self.match.slot or 0), self.match.table or 0
        if not slot:
            return None
        known = [guest for guest in night.plan.present if name_key(guest) == name_key(name)]
        if known and known[0].number in self.match.guests:
            raise PlanError(f"{known[0]} is already playing, under another name.")
        if known and known[0].number in slot.contest(table):
            return known[0].number
        if not self.hosts_the_night:
            raise PlanError(f"{name} is not at this table. Ask the night's host to add them here.")

        with editing(night, self.match) as draft:
            draft.leave_alone(slot.number)  # so that no other table of this game is disturbed
            where = "" if slot.game.in_fours else f" at table {table}"
            draft.summary = f"{name} has joined {slot.game.title}{where}."
            if known:
                number = known[0].number
                self._check_is_free(draft.progress, slot, number, name)
            else:
                guests = GuestList(night.plan.guests, guests_who_played(night))
                guests.join([name])
                number = guests.present[-1].number
                draft.invite(guests)
            draft.seat(slot.number, table, number)
        return number

    def _check_is_free(self, progress: Progress, slot: Slot, number: int, name: str) -> None:
        for table, players in enumerate(slot.contests, 1):
            is_needed = (
                slot.number in progress.begun or len(players) <= self.match.rules.min_players
            )
            if number in players and is_needed:
                raise PlanError(f"{name} is needed at table {table} for this game.")
