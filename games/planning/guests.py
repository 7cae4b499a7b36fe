"""Who is coming. A guest keeps one number for the whole night, whatever happens to the list."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import count


@dataclass(frozen=True)
class Guest:
    number: int
    name: str = ""
    away: bool = False  # has left, but is remembered for the games that they played

    def __str__(self) -> str:
        return self.name or f"Player {self.number}"


def told_apart(names: Sequence[str]) -> list[str]:
    """A second Sam becomes “Sam (2)”."""
    typed = {name.casefold() for name in names}
    given: dict[str, str] = {}
    for name in names:
        if name.casefold() in given:
            numbered = (f"{name[:54]} ({number})" for number in count(2))
            name = next(each for each in numbered if each.casefold() not in typed | given.keys())
        given[name.casefold()] = name
    return list(given.values())


def guest_list(
    names: Sequence[str], people: int, before: Sequence[Guest] = (), played: Collection[int] = ()
) -> tuple[Guest, ...]:
    """These names, made up to the head count. Anyone in `played` is never forgotten."""
    wanted = told_apart(names)
    unclaimed = sorted(before, key=lambda guest: guest.away)
    by_name = {guest.name: guest for guest in before}
    known = {name: by_name[name] for name in wanted if name in by_name}
    unclaimed = [guest for guest in unclaimed if guest.name not in known]
    taken = {guest.number for guest in before}
    fresh = (number for number in count(1) if number not in taken)
    guests = []
    for name in [*wanted, *[""] * (people - len(wanted))]:
        guest = known.get(name)
        if not guest and (guest := _same_person(name, unclaimed)):
            unclaimed.remove(guest)
        guests.append(Guest(guest.number if guest else next(fresh), name))
    return (*guests, *(replace(guest, away=True) for guest in unclaimed if guest.number in played))


def _same_person(name: str, unclaimed: Sequence[Guest]) -> Guest | None:
    """Whoever had nearly this name, as when a spelling is mended, or else had no name yet."""
    named = {guest.name.casefold(): guest for guest in unclaimed if guest.name and not guest.away}
    for spelling in get_close_matches(name.casefold(), named, n=1, cutoff=0.72):
        return named[spelling]
    nameless = (guest for guest in unclaimed if not guest.name and not (name and guest.away))
    return next(nameless, None)
