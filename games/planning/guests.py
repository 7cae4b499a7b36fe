"""Who is coming, and the ways in which that changes: people join, leave and are renamed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from games.engine.words import counted, listed
from games.planning.obstacles import PlanError
from games.text.names import isolated, name_key


@dataclass(frozen=True)
class Guest:
    """A guest as the planner sees one. The number stands for them in seats and results."""

    number: int
    name: str = ""
    away: bool = False  # has left, but is remembered for the games that they played
    person: int | None = None  # their id in the night's group. A visitor has none

    def __str__(self) -> str:
        return self.name or f"Player {self.number}"


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, made different from each other. A second Sam becomes “Sam (2)”."""
    typed = {name_key(name) for name in names}
    given: dict[str, str] = {}
    for name in names:
        if name_key(name) in given:
            name = _numbered(name, typed | given.keys())
        given[name_key(name)] = name
    return list(given.values())


def guest_list(
    names: Sequence[str], people: int, before: Sequence[Guest] = (), played: Collection[int] = ()
) -> tuple[Guest, ...]:
    """These names, made up to the head count. Anyone in `played` is never forgotten."""
    guests = GuestList(before, played)
    guests.rewrite(names, people)
    return guests.everyone()


class GuestList:
    """A night's guests, being changed. A change that cannot be made raises PlanError.

    Those numbered in `played` have had a part in a game, and are remembered when they leave.
    """

    def __init__(self, guests: Sequence[Guest], played: Collection[int] = ()) -> None:
        self.present = [guest for guest in guests if not guest.away]
        self.away = [guest for guest in guests if guest.away]
        self.played = set(played)
        self.successors: dict[int, int] = {}  # who takes the seats of someone who has left
        self.notes: list[str] = []  # what was understood, for the host to read
        taken = {guest.number for guest in guests}
        self._free_numbers = (number for number in count(1) if number not in taken)

    def everyone(self) -> tuple[Guest, ...]:
        """Those who are here, and then those who have left but are remembered."""
        remembered = [guest for guest in self.away if guest.number in self.played]
        return (*self.present, *(replace(guest, away=True) for guest in remembered))

    def join(self, names: Sequence[str]) -> None:
        """Add people. Someone who left under exactly this name comes back."""
        newcomers = []
        for name in names:
            if leaver := _named(name, self.away):
                self.present.append(self._welcome_back(leaver, name))
            else:
                newcomers.append(self._arrive(name))
        self._note(newcomers, "has joined", "have joined")

    def join_member(self, person: int, name: str) -> None:
        """Add one of the group's people, who is known by that and not by their name."""
        if any(guest.person == person for guest in self.present):
            raise PlanError(f"{name} is already here.")
        for leaver in self.away:
            if leaver.person == person:
                self.present.append(self._welcome_back(leaver, leaver.name))
                return
        self._note([self._arrive(name, person)], "has joined", "have joined")

    def admit(self, members: Mapping[int, str]) -> list[str]:
        """Add those of these people who are not here. Returns what each is called tonight."""
        here = {guest.person for guest in self.present}
        for person, name in members.items():
            if person not in here:
                self.join_member(person, name)
        return [guest.name for guest in self.present if guest.person in members]

    def leave(self, number: int) -> None:
        guest = _find(number, self.present)
        if len(self.present) == 1:
            raise PlanError("A night needs at least one player.")
        self.present.remove(guest)
        self.away.append(guest)
        self.notes.append(f"{guest} is off the list.")

    def rename(self, number: int, name: str) -> None:
        """Give the same person another name, whether or not they are still here."""
        everyone = [*self.present, *self.away]
        guest = _find(number, everyone)
        for other in everyone:
            if other != guest and name_key(other) == name_key(name):
                raise PlanError(f"This night already has {other}. Add a surname or an initial.")
        group = self.present if guest in self.present else self.away
        group[group.index(guest)] = replace(guest, name=name)
        self.notes.append(f"{guest} is now {name}.")

    def hand_over(self, number: int, name: str) -> None:
        """Give a guest's place, with its points, to a visitor."""
        self.rename(number, name)
        for guests in (self.present, self.away):
            guests[:] = [
                replace(each, person=None) if each.number == number else each for each in guests
            ]

    def recount(self, people: int) -> None:
        """Change the head count by adding or taking off players who have no name."""
        names = [guest.name for guest in self.present if guest.name]
        if people < len(names):
            raise PlanError(
                f"There are {len(names)} names for {counted(people, 'player')}. Say who can't come."
            )
        self.rewrite(names, people)

    def rewrite(self, names: Sequence[str], people: int) -> None:
        """Follow a whole new list, made up to the head count. Only the same name is the same guest.

        A new name takes a leaver's seats, but not their points, or else goes to a nameless player.
        """
        wanted = told_apart(names)
        known = self._recognise(wanted)
        kept = {guest.number for guest in known.values()}
        leavers = [guest for guest in self.present if guest.name and guest.number not in kept]
        nameless = [guest for guest in self.present if not guest.name]
        replaced = dict(zip([name for name in wanted if name not in known], leavers, strict=False))

        self.present, newcomers = [], []
        for name in [*wanted, *[""] * (people - len(wanted))]:
            if name in known:
                guest = known[name]
            elif nameless and name not in replaced:
                guest = self._christen(nameless.pop(0), name)
            else:
                guest = self._newcomer(name, replaced.get(name))
                newcomers.append(guest)
            self.present.append(guest)
        self.away += [*leavers, *nameless]
        self._note(leavers, "is off the list", "are off the list")
        self._note([guest for guest in newcomers if guest.name], "has joined", "have joined")

    def _recognise(self, names: Sequence[str]) -> dict[str, Guest]:
        """The guests whom these names already belong to, by name."""
        known = {}
        for name in names:
            if guest := _named(name, self.present):
                known[name] = replace(guest, name=name)
            elif leaver := _named(name, self.away):
                known[name] = self._welcome_back(leaver, name)
        return known

    def _welcome_back(self, leaver: Guest, name: str) -> Guest:
        self.away.remove(leaver)
        self.notes.append(f"{name} is back, with the same points as before.")
        return replace(leaver, name=name, away=False)

    def _christen(self, guest: Guest, name: str) -> Guest:
        if name and guest.number in self.played:
            self.notes.append(f"{guest} is now {name}.")
        return replace(guest, name=name)

    def _arrive(self, name: str, person: int | None = None) -> Guest:
        taken = {name_key(guest.name) for guest in [*self.present, *self.away]}
        name = _numbered(name, taken) if name_key(name) in taken else name
        self.present.append(replace(self._newcomer(name), person=person))
        return self.present[-1]

    def _newcomer(self, name: str, in_place_of: Guest | None = None) -> Guest:
        number = next(self._free_numbers)
        if in_place_of:
            self.successors[in_place_of.number] = number
        return Guest(number, name)

    def _note(self, guests: Sequence[Guest], of_one: str, of_several: str) -> None:
        if guests:
            names = listed(map(isolated, guests))
            self.notes.append(f"{names} {of_one if len(guests) == 1 else of_several}.")


def _find(number: int, guests: Sequence[Guest]) -> Guest:
    for guest in guests:
        if guest.number == number:
            return guest
    raise PlanError("That player is not on the list.")


def _named(name: str, guests: Sequence[Guest]) -> Guest | None:
    for guest in guests:
        if name_key(guest.name) == name_key(name):
            return guest
    return None


def _numbered(name: str, taken: Collection[str]) -> str:
    """The first of “Sam (2)”, “Sam (3)” and so on that is free. `taken` is in lower case."""
    options = (f"{name[:54]} ({number})" for number in count(2))
    return next(option for option in options if name_key(option) not in taken)
