"""Change a remembered table's people. Whoever calls these holds the table's lock."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models.guest import Guest
from games.models.keys import new_stamp
from games.models.match import Match
from games.models.playgroup import Person, Playgroup
from games.models.seat import Seat
from games.planning.guests import told_apart
from games.planning.names import name_key

MOST_MEMBERS = 100
MOST_EVER = 500  # counting those who have retired
TONIGHT = timedelta(hours=12)


def add_people(playgroup: Playgroup, names: Sequence[str]) -> list[Person]:
    """Add those who are new, and bring back those who had retired. Returns both."""
    known = {name_key(person.name): person for person in playgroup.everyone}
    new, back = [], []
    for name in told_apart(names):
        person = known.get(name_key(name))
        if not person:
            new.append(Person(playgroup=playgroup, name=name))
        elif person.retired:
            back.append(person)
    if len(playgroup.members) + len(new) + len(back) > MOST_MEMBERS:
        raise ValidationError(f"A table has at most {MOST_MEMBERS} people. Retire someone first.")
    if len(known) + len(new) > MOST_EVER:
        raise ValidationError(f"A table remembers at most {MOST_EVER} people. Start a new one.")
    Person.objects.bulk_create(new)
    Person.objects.filter(pk__in=[person.pk for person in back]).update(retired=False)
    del playgroup.everyone
    _credit_visits(playgroup, new)
    return [*new, *back]


def rename_person(playgroup: Playgroup, person: Person, name: str) -> None:
    """Rename someone, also in each night and match where nobody else has the new name."""
    for other in playgroup.everyone:
        if other != person and name_key(other.name) == name_key(name):
            raise ValidationError(f"This table already has {other}. Add a surname or an initial.")
    playgroup.nights.update(stamp=new_stamp())  # which locks them, and redraws their pages
    guests = Guest.objects.filter(night__playgroup=playgroup)
    namesakes = Guest.objects.filter(name__in=_spellings(name, guests)).exclude(person=person)
    person.guests.exclude(Exists(namesakes.filter(night=OuterRef("night")))).update(name=name)

    theirs = Q(person=person) | Q(guest__in=person.guests.filter(name=name))
    seats = Seat.objects.filter(theirs)
    spellings = _spellings(name, Seat.objects.filter(match__in=seats.values("match")))
    others = Seat.objects.filter(match=OuterRef("match"), name__in=spellings)
    Match.objects.filter(pk__in=seats.values("match")).update(stamp=new_stamp())
    seats.exclude(Exists(others.exclude(pk=OuterRef("pk")))).update(name=name)
    person.name = name
    person.save(update_fields=["name"])


def retire_person(playgroup: Playgroup, person: Person) -> None:
    if playgroup.members == [person]:
        raise ValidationError("A table needs at least one person. Add another, or forget it.")
    person.retired = True
    person.save(update_fields=["retired"])


def take_register(playgroup: Playgroup, here: Collection[Person]) -> None:
    """Say who is here. The others are expected again tomorrow."""
    present = [person.pk for person in here]
    playgroup.people.filter(pk__in=present).update(away_until=None)
    playgroup.people.exclude(pk__in=present).update(away_until=timezone.now() + TONIGHT)
    playgroup.__dict__.pop("everyone", None)


def _credit_visits(playgroup: Playgroup, newcomers: Sequence[Person]) -> None:
    """Give newcomers the games that they played here as visitors, under the same name."""
    guests = Guest.objects.filter(night__playgroup=playgroup, person=None)
    seats = Seat.objects.filter(
        match__playgroup=playgroup, match__slot=None, person=None, is_computer=False
    )
    visitors = {*guests.values_list("name", flat=True), *seats.values_list("name", flat=True)}
    for person in newcomers:
        spellings = [name for name in visitors if name_key(name) == name_key(person.name)]
        if spellings:
            guests.filter(name__in=spellings).update(person=person)
            seats.filter(name__in=spellings).update(person=person)


def _spellings(name: str, players: QuerySet[Any]) -> list[str]:
    """How these players spell the name. No database compares names just as `name_key` does."""
    names = players.order_by().values_list("name", flat=True).distinct()
    return [each for each in names if name_key(each) == name_key(name)]
