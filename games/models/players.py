"""Change who is playing in a match that has begun. At a night, its guests and its table follow."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from django.db import transaction

from games.engine.fours import FOUR
from games.engine.pad import Pad
from games.engine.pad.sheet import Mark, Move
from games.models.attendance import changing_guests
from games.models.candidates import candidates
from games.models.keys import new_key
from games.models.match import Match
from games.models.night import Night
from games.models.tap import places_changed
from games.planning.guests import GuestList
from games.planning.obstacles import PlanError
from games.planning.slots import Slot


@dataclass(frozen=True)
class Players:
    """A match's players. A change that the night cannot take raises PlanError."""

    match: Match
    hosts_the_night: bool = False  # only then may its guest list and its seats be changed

    @transaction.atomic
    def rename(self, names: Mapping[int, str]) -> None:
        """Give these seats new names. At a night, that is one edit however many there are."""
        match, night = self.match, self.match.night
        seated = enumerate(match.guests)
        by_guest = {guest: names[seat] for seat, guest in seated if guest and seat in names}
        if night and by_guest and self.hosts_the_night:
            night.lock()
            with changing_guests(night, night.revision) as guest_list:
                for guest, name in by_guest.items():
                    guest_list.rename(guest, name)
        for seat, name in names.items():
            match.seats.filter(position=seat).update(name=name)
            match.seating.seats[seat].name = name  # or a latecomer's arrival would save the old one
        match.touch()

    @transaction.atomic
    def add(self, name: str) -> None:
        """Seat a latecomer: last in the order or, in a game of fours, in a stand-in's place."""
        match = self.match
        if match.sheet.in_fours:
            self._replace_stand_in(name)
            return
        joining = match.pad().joining()
        if match.night and match.counts:
            match.guests = [*match.guests, self._seat_at_night(match.night, name)]
        match.names = [*match.names[: joining[0].seat], name]
        self._make(joining)

    def let_leave(self, seat: int) -> None:
        self._make(self.match.pad().leaving(seat))

    def bring_back(self, seat: int) -> None:
        self._make(self.match.pad().returning(seat))

    def enter(self, moves: list[Move]) -> Pad:
        """As `Match.enter`, but undoing a latecomer's arrival takes their seat away too."""
        match = self.match
        for move in match.moves[len(moves) :]:
            mark, _, seat, _ = move[0]
            if mark == Mark.JOINED:
                match.names = match.names[:seat]
        return match.enter(moves)

    def _replace_stand_in(self, name: str) -> None:
        match, sheet = self.match, self.match.sheet
        seat, *others = sheet.stand_ins
        if match.night and match.counts:
            guests = match.guests
            guests[seat] = self._seat_at_night(match.night, name)
            match.guests = guests
        match.names = [*match.names[:seat], name, *match.names[seat + 1 :]]
        match.description = replace(sheet, stand_ins=others).stored()
        self._make()

    def _make(self, *moves: Move) -> None:
        """Save a change, and record it as a tap so that scores still on their way merge with it."""
        match, before = self.match, self.match.pad()
        after = match.enter([*match.moves, *moves])
        places = places_changed(before, after)
        with transaction.atomic():
            match.store_entered(after)
            match.taps.create(key=new_key(), revision=match.revision, places=places)

    def _seat_at_night(self, night: Night, name: str) -> int | None:
        """The number of this guest, who is put at the match's table so that a win scores."""
        night.lock()
        slot, table = night.plan.find(self.match.slot or 0), self.match.table or 0
        if not slot:
            return None
        known = [guest for guest in night.plan.present if str(guest).casefold() == name.casefold()]
        if known and known[0].number in self.match.guests:
            raise PlanError(f"{known[0]} is already playing, under another name.")
        if known and known[0].number in slot.contest(table):
            return known[0].number
        if not self.hosts_the_night:
            raise PlanError(f"{name} is not at this table. Ask the night's host to add them here.")

        with night.editing(night.revision) as draft:
            draft.leave_alone(slot.number)  # so that no other table of this game is disturbed
            where = "" if slot.game.in_fours else f" at table {table}"
            draft.summary = f"{name} has joined {slot.game.title}{where}."
            if known:
                number = known[0].number
                self._check_is_free(night, slot, number, name)
            else:
                guests = GuestList(night.plan.guests, night.guests_who_played())
                guests.join([name])
                number = guests.present[-1].number
                draft.invite(guests)
                brief = replace(draft.brief, people=len(guests.present))
                current = candidates(night.games().values(), brief.collection)
                draft.rebrief(brief, draft.guests, current)
            for place, each in enumerate(draft.slots):
                if each.number == slot.number and slot.game.in_fours:
                    draft.slots[place] = _with_player_in_a_four(each, self.match.guests, number)
                elif each.number == slot.number:
                    draft.slots[place] = _with_player(each, table, number)
        return number

    def _check_is_free(self, night: Night, slot: Slot, number: int, name: str) -> None:
        for table, players in enumerate(slot.contests, 1):
            if number not in players:
                continue
            has_result = night.results.filter(slot=slot.number, table=table).exists()
            has_begun = has_result or night.matches_at(slot.number, table).exists()
            if has_begun or len(players) <= self.match.rules.min_players:
                raise PlanError(f"{name} is needed at table {table} for this game.")


def _with_player(slot: Slot, table: int, number: int) -> Slot:
    seats = [[each for each in players if each != number] for players in slot.seats]
    seats[table - 1].append(number)
    return replace(slot, seats=tuple(map(tuple, seats)))


def _with_player_in_a_four(slot: Slot, playing: Collection[int | None], number: int) -> Slot:
    """A room of fours with a guest at the first table that a stand-in makes up."""
    seats = [[each for each in players if each in playing] for players in slot.seats]
    for players in seats:
        if len(players) < FOUR:
            players.append(number)
            break
    return replace(slot, seats=tuple(map(tuple, seats)))
