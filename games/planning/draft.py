"""Plan a night, or change one. A change leaves the rest of the plan where it is, if it can."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from games.engine.words import counted, listed
from games.planning.appeal import suits_mood
from games.planning.brief import MOST_GAMES, Brief
from games.planning.candidates import Candidate
from games.planning.choosing import as_wanted
from games.planning.fitting import (
    at_the_same_tables,
    none_can_be_had,
    refitted,
    slot_for_wanted_game,
)
from games.planning.fixed_tables import with_fixed_tables
from games.planning.guests import GuestList, guest_list
from games.planning.obstacles import PlanError, nothing_fits
from games.planning.plan import Plan
from games.planning.reseating import moves_in_words, reseated
from games.planning.roles import arranged, role_of
from games.planning.seating import seated, seated_for_good
from games.planning.slots import Seats, Slot, total
from games.planning.timetable import Timetable

MOST_PASSED = 30


def plan_night(
    games: Sequence[Candidate],
    brief: Brief,
    chance: Random,
    names: Sequence[str] = (),
    wanted: Sequence[Candidate] = (),
) -> Plan:
    draft = Draft(Plan(brief, guest_list(names, brief.people)), games, chance)
    draft.begin(wanted)
    return draft.finished()


class Draft(Timetable):
    """A plan being changed, with a method for each thing that the host can ask for."""

    def begin(self, wanted: Sequence[Candidate]) -> None:
        self.brief = with_fixed_tables(self.brief, self.games, wanted)
        for game in wanted:
            try:
                slot = as_wanted(slot_for_wanted_game(game, self.brief), self.brief)
                self.slots.append(self._numbered(slot))
            except PlanError as error:
                self.notes.append(f"{error} It is left out.")
        self._trim()
        if self.brief.only and wanted and not self.slots:
            raise PlanError(none_can_be_had(wanted, self.brief))
        self._fill()
        self.slots = arranged(self.slots)
        self._note_repeats()

    def keep(self, number: int, kept: bool) -> None:
        self.slots[self._place(number)] = replace(self.before.slot(number), kept=kept)

    def move(self, number: int, step: int) -> None:
        place = self._place(number)
        self.slots.insert(max(0, place + step), self.slots.pop(place))

    def remove(self, number: int) -> None:
        place = self._place(number)
        if len(self.slots) == 1:
            raise PlanError("A night needs at least one game. Swap this one, or add another first.")
        self._pass_over(self.slots.pop(place))

    def swap(self, number: int) -> None:
        place = self._place(number)
        old, role, was_full = self.slots[place], role_of(place, self.slots), self._is_full
        self._pass_over(self.slots.pop(place))
        self.chooser.offers = [
            each for each in self.chooser.offers if each.game.slug != old.game.slug
        ]
        others = total(self.slots)
        room = max(old.minutes, self.brief.playing_time - others)
        least = self.brief.minutes_to_fill - others if was_full else 0
        new = self.chooser.best(self.slots, role, old.minutes, room, least)
        if not new:
            raise PlanError(
                f"No other game fits the {counted(room, 'minute')} that {old.game.title} leaves. "
                "Allow more time or dice, or loosen another choice."
            )
        self.slots.insert(place, self._numbered(new))

    def add(self, game: Candidate) -> None:
        if any(slot.game.slug == game.slug for slot in self.slots):
            raise PlanError(f"{game.title} is already in the plan. You can play it more times.")
        if len(self.slots) >= MOST_GAMES:
            raise PlanError(f"A night holds at most {MOST_GAMES} games. Remove one first.")
        slot = self._numbered(slot_for_wanted_game(game, self.brief).worth_teaching(4))
        plays = slot.plays_within(self.brief.minutes - total(self.slots))
        if plays > 0:
            slot = slot.played(min(plays, slot.plays))
        self.slots.insert(self._before_the_closer, slot)
        self._make_room_for(slot)

    def vary(self, number: int, game: Candidate, plays: int) -> None:
        place = self._place(number)
        old = self.slots[place]
        if number in self.played:
            raise PlanError(f"{old.game.title} already has a result. Clear that first.")
        new = slot_for_wanted_game(game, self.brief, len(old.sizes))
        if plays > new.most_plays:
            raise PlanError(f"{game.title} can be played only once.")
        new = at_the_same_tables(replace(new, seats=old.seats), old, self.brief)
        self.slots[place] = replace(new, plays=plays, number=number)
        self._make_room_for(self.slots[place])

    def fill(self) -> None:
        """Use the time that is free."""
        before = total(self.slots)
        self._fill()
        if total(self.slots) == before:
            raise PlanError("No further game fits the time that is free.")

    def shuffle(self) -> None:
        """Swap every game that is not kept."""
        loose = [slot for slot in self.slots if self._is_loose(slot)]
        if not loose:
            raise PlanError("Every game is kept or played. Let one go to change it.")
        for slot in loose:
            self._pass_over(slot)
        self._swap_all(loose)

    def suit(self) -> None:
        """Swap the games that do not suit the group, kept or not."""
        leaving = [slot for slot in self.before.unsuited if slot.number not in self.played]
        if not leaving:
            raise PlanError("Every game still to play suits your group.")
        self._swap_all(leaving)

    def fit(self) -> None:
        """Shorten or drop games that overrun the time."""
        if total(self.slots) <= self.brief.minutes:
            raise PlanError("The games already fit the time.")
        self._replace([])

    def invite(self, guests: GuestList) -> None:
        """Seat a changed guest list. Every game stays in the plan, even one that no longer fits."""
        self.guests = guests.everyone()
        self.brief = replace(self.brief, people=len(guests.present))
        self.notes += guests.notes
        self._reseat(guests.successors)

    def rebrief(self, brief: Brief, current: Sequence[Candidate] = ()) -> None:
        """Follow new time, kit or wishes. `current` has the plan's games as they now stand."""
        before, was_full = self.brief, self._is_full
        self.brief = brief
        self._fix_tables(before)
        leaving = self._refit(current)
        loose = [slot for slot in self.slots if self._is_loose(slot) and slot not in leaving]
        if brief.mood and brief.mood != before.mood:
            leaving += [slot for slot in loose if not suits_mood(slot.game, brief.mood)]
        elif brief.minutes < before.minutes and total(self.slots) > brief.minutes:
            too_many = max(0, len(self.slots) - brief.game_count - 1)
            surplus = loose[1:-1][:too_many]  # from the middle, to keep the opener and the closer
            self.notes += [f"{slot.game.title} is left out to save time." for slot in surplus]
            leaving += surplus
        self._replace(leaving, refill=was_full or bool(leaving) or brief.minutes != before.minutes)

    def finished(self) -> Plan:
        if not self.slots:
            raise PlanError(" ".join([*self.notes, str(nothing_fits(self.games, self.brief))]))
        people = [guest.number for guest in self.guests if not guest.away]
        if self.brief.keep_seats:
            so_far = self._seats_so_far
            slots = seated_for_good(self.slots, people, self.played, so_far, self.chance)
        else:
            slots = seated(self.slots, people, self.played, self.chance)
        passed, notes = tuple(self.passed[-MOST_PASSED:]), tuple(self.notes)
        return replace(
            self.before,
            brief=self.brief,
            guests=self.guests,
            slots=tuple(slots),
            spare=self._spare(slots),
            issued=self.issued,
            passed=passed,
            notes=notes,
            not_started=self.not_started,
        )

    def _reseat(self, successors: Mapping[int, int] | None = None) -> None:
        """Seat those who are here at each game that has not begun, and name every move."""
        people = {guest.number: guest for guest in self.guests if not guest.away}
        to_play = [slot for slot in self.slots if slot.number not in self.played]
        runs = [to_play] if self.brief.keep_seats and to_play else [[slot] for slot in to_play]
        games_by_moves: dict[str, list[str]] = {}
        for run in runs:
            handed = [slot.handed_over(successors or {}) for slot in reversed(run)]
            seats = handed[0].seats
            if set(handed[0].seated) != people.keys():
                seats = reseated(handed, list(people), self.brief)
            for old in run:
                new = self.slots[self._place(old.number)] = old.with_seats(seats)
                if max(len(old.seats), len(seats)) > 1:
                    moves = moves_in_words(old, new, people)
                    games_by_moves.setdefault(moves, []).append(old.game.title)
            if self.brief.keep_seats:
                self.brief = replace(self.brief, fixed_tables=new.sizes)
        for moves, titles in games_by_moves.items():
            if moves:
                self.notes.append(f"In {listed(titles)}, {moves}.")

    def _spare(self, slots: Sequence[Slot]) -> Slot | None:
        """The same game as before, which may be on paper by now, for as long as it suits."""
        key = self.before.spare and self.before.spare.game.key
        same = [offer for offer in self.chooser.beside(slots) if offer.game.key == key]
        return (
            same[0].worth_teaching(4) if same and not self.brief.only else self.chooser.spare(slots)
        )

    @property
    def _seats_so_far(self) -> Seats:
        """Where people sit for the games still to play, or else where they last sat."""
        to_play = [slot for slot in self.slots if slot.number not in self.played]
        untouched = [slot for slot in self.before.slots if slot.number not in self.played]
        for slot in [*to_play, *untouched, *reversed(self.before.slots)]:
            if slot.seats:
                return slot.seats
        return ()

    def _note_repeats(self) -> None:
        """Say why the planner has chosen games that these people have played, if it has."""
        played, favourites = self.brief.history.played, self.brief.history.favourites
        chosen = [slot.game for slot in self.slots if not slot.kept]
        again = [
            game.title for game in chosen if game.slug in played and game.slug not in favourites
        ]
        if not again:
            return
        suiting = {offer.game.slug for offer in self.chooser.offers}
        untried = suiting - set(played)
        if not untried:
            why = f"You have played all {counted(len(suiting), 'game')} for your ages, kit and time"
        elif untried <= {slot.game.slug for slot in self.slots}:
            why = "No other game for your ages, kit and time is new to you"
        else:
            why = "The other games that are new to you do not fit in with this night"
        comes = "comes" if len(again) == 1 else "come"
        self.notes.append(f"{why}, so {listed(again)} {comes} round again.")

    def _fix_tables(self, before: Brief) -> None:
        """Where people keep their seats, settle the tables for those who are now here."""
        so_far = before.fixed_tables if before.table_size == self.brief.table_size else ()
        kept = [slot.game for slot in self.slots if slot.kept and slot.number not in self.played]
        self.brief = with_fixed_tables(self.brief, self.games, kept, so_far)

    def _is_loose(self, slot: Slot) -> bool:
        return not slot.kept and slot.number not in self.played

    def _place(self, number: int) -> int:
        return [slot.number for slot in self.slots].index(self.before.slot(number).number)

    def _pass_over(self, slot: Slot) -> None:
        self.passed = [slug for slug in self.passed if slug != slot.game.slug]
        self.passed.append(slot.game.slug)
        if slot.number in self.played:
            self.notes.append(f"The results of {slot.game.title} stay on the scoreboard.")

    def _refit(self, current: Sequence[Candidate]) -> list[Slot]:
        """Fit the games still to play to the brief. Returns those that no longer fit."""
        now = {game.key: game for game in current}
        misfits = []
        for place, slot in enumerate(self.slots):
            if slot.number in self.played:
                continue
            game = now.get(slot.game.key, slot.game)
            try:
                self.slots[place] = refitted(slot, game, self.before.brief, self.brief)
            except PlanError as error:
                self.notes.append(f"{error} It is left out.")
                misfits.append(slot)
        return misfits

    def _swap_all(self, leaving: Sequence[Slot]) -> None:
        self._replace(leaving)
        if len(leaving) == len(self.before.slots):
            self.slots = arranged(self.slots)
