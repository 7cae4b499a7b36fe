"""A group's people, which nights and matches count for it, and who in them is who."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.common.batches import id_batches
from games.common.keys import new_stamp
from games.engine.pad.sheet import Ending, Mark
from games.groups.models import FinalScore, Group, Person
from games.matches.models import Match, Seat, match_changed
from games.nights.models import Guest, Night, guests_changed
from games.planning.game_key import GameKey
from games.planning.guests import told_apart
from games.planning.standings import finish_of
from games.text.names import name_key

Player = TypeVar("Player", Guest, Seat)


def is_theirs(group: Group, names: Sequence[str]) -> bool:
    """Whether at least half of these players are the group's people. The rest are visitors."""
    known = {name_key(person.name) for person in group.everyone}
    familiar = sum(name_key(name) in known for name in names)
    return familiar > 0 and 2 * familiar >= len(names)


def people_in(match: Match) -> list[Seat]:
    """The seats that are neither the computer's nor a stand-in's."""
    stand_ins = match.sheet.stand_ins
    seats = Seat.objects.filter(match=match, is_computer=False)
    return [seat for seat in seats if seat.position not in stand_ins]


@transaction.atomic
def save_new_night(night: Night, group: Group | None) -> None:
    night.save_plan()
    if group:
        add_night_to_group(night, group)


@transaction.atomic
def add_night_to_group(night: Night, group: Group) -> None:
    """Put a night and its matches in a group's history."""
    group.lock()
    night.lock()
    night.group, night.taken_out_of = group, None
    night.save(update_fields=["group", "taken_out_of", "stamp"])
    link_guests_to_people(night)
    add_matches_to_group(night.matches.all(), group)
    group.minutes = night.plan.brief.minutes
    if night.utc_offset is not None:
        group.utc_offset = night.utc_offset
    group.save(update_fields=["minutes", "utc_offset"])


@transaction.atomic
def add_matches_to_group(matches: Iterable[Match], group: Group) -> None:
    group.lock()
    for match in matches:
        match.group, match.taken_out_of = group, None
        match.save(update_fields=["group", "taken_out_of", "stamp"])
        copy_final_scores(match)


@receiver(guests_changed)
def link_guests_to_people(night: Night, **signal: Any) -> None:
    """After a change to a night, say which of its guests are its group's people."""
    if night.group_id:
        guests = list(Guest.objects.filter(night=night))
        Guest.objects.bulk_update(_recognise(guests, night.group_id), ["person"])


@receiver(match_changed)
def copy_final_scores(match: Match, **signal: Any) -> None:
    """After a change to a match, bring its group's copy of the result up to date."""
    if not match.group_id:
        return
    seats = people_in(match)
    if match.slot is None:  # at a night, it is the guest who is a person
        Seat.objects.bulk_update(_recognise(seats, match.group_id), ["person"])
    FinalScore.objects.filter(seat__match=match).delete()
    night_was_deleted = match.slot is not None and not match.night_id
    if not night_was_deleted:
        FinalScore.objects.bulk_create(_final_scores(match, seats))


def _recognise(players: Sequence[Player], group_id: int) -> list[Player]:
    """Point each player to the person of that name. Returns those who changed.

    One who is renamed stays the same person, unless the new name is another of the group's.
    """
    people = Person.objects.filter(group=group_id).values_list("name", "pk")
    by_name = {name_key(name): pk for name, pk in people}
    named = [(player, by_name.get(name_key(player))) for player in players]
    taken = {player.person_id for player, person in named if person in (None, player.person_id)}
    changed = []
    for player, person in named:
        if person and person != player.person_id:
            player.person_id = None if person in taken else person
            taken.add(person)
            changed.append(player)
    return changed


def _final_scores(match: Match, seats: Sequence[Seat]) -> list[FinalScore]:
    if not match.group_id or not match.finished_at:
        return []
    seats = [seat for seat in seats if seat.position < len(match.scores)]
    is_contest = match.slot is None and len(seats) > 1
    has_one_loser = match.sheet.has_one_loser and len(match.winners) == len(match.scores) - 1
    finish = finish_of(len(match.winners), has_one_loser) if is_contest else ""
    rows = [
        FinalScore(
            group_id=match.group_id,
            seat=seat,
            night_id=match.night_id,
            game_key=GameKey.of(match.game.slug, match.variations),
            finish=finish if seat.position in match.winners else "",
            score=match.scores[seat.position],
            finished_at=match.finished_at,
        )
        for seat in seats
    ]
    played_to_the_end = _could_set_a_record(match)
    rivals = [row for row in rows if row.seat.position in played_to_the_end]
    if rivals:
        sign = -1 if match.sheet.lowest_total_wins else 1
        best = max(rivals, key=lambda row: sign * row.score)
        best.merit = sign * best.score
    return rows


def _could_set_a_record(match: Match) -> Sequence[int]:
    """The seats that played a whole game, of a kind in which one total is better than another."""
    sheet = match.sheet
    is_a_count = sheet.holds_counters or sheet.totals_are_rounds or sheet.is_exact_race
    if is_a_count or not sheet.keeps_score:
        return []
    if match.mode == "screen":
        return range(len(match.scores))
    pad = match.pad()
    if not pad.is_played_out and sheet.ending != Ending.CALLED:
        return []
    return [seat for seat in pad.present if not pad.get(Mark.JOINED, 0, seat)]


MOST_MEMBERS = 100
MOST_EVER = 500  # counting those who have retired
TONIGHT = timedelta(hours=12)


def add_people(group: Group, names: Sequence[str]) -> list[Person]:
    """Add those who are new, and bring back those who had retired. Returns both."""
    known = {name_key(person.name): person for person in group.everyone}
    new, back = [], []
    for name in told_apart(names):
        person = known.get(name_key(name))
        if not person:
            new.append(Person(group=group, name=name))
        elif person.retired:
            back.append(person)
    if len(group.members) + len(new) + len(back) > MOST_MEMBERS:
        raise ValidationError(f"A group has at most {MOST_MEMBERS} people. Retire someone first.")
    if len(known) + len(new) > MOST_EVER:
        raise ValidationError(f"A group remembers at most {MOST_EVER} people. Start a new one.")
    Person.objects.bulk_create(new)
    Person.objects.filter(pk__in=[person.pk for person in back]).update(retired=False)
    del group.everyone
    _credit_visits(group, new)
    return [*new, *back]


def rename_person(group: Group, person: Person, name: str) -> None:
    """Rename someone, also in each night and match where nobody else has the new name."""
    for other in group.everyone:
        if other != person and name_key(other.name) == name_key(name):
            raise ValidationError(f"This group already has {other}. Add a surname or an initial.")
    group.nights.update(stamp=new_stamp())  # which locks them, and redraws their pages
    guests = Guest.objects.filter(night__group=group)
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


def retire_person(group: Group, person: Person) -> None:
    if group.members == [person]:
        raise ValidationError("A group needs at least one person. Add another, or forget it.")
    person.retired = True
    person.save(update_fields=["retired"])


def set_who_is_here(group: Group, here: Collection[Person]) -> None:
    """Say who is here. The others are expected again tomorrow."""
    present = [person.pk for person in here]
    group.people.filter(pk__in=present).update(away_until=None)
    group.people.exclude(pk__in=present).update(away_until=timezone.now() + TONIGHT)
    group.__dict__.pop("everyone", None)


def _credit_visits(group: Group, newcomers: Sequence[Person]) -> None:
    """Give newcomers the games that they played here as visitors, under the same name."""
    guests = Guest.objects.filter(night__group=group, person=None)
    seats = Seat.objects.filter(
        match__group=group, match__slot=None, person=None, is_computer=False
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


def take_out_nights(ids: Sequence[int], taken_out_of: Group | None = None) -> None:
    """Take nights and their matches out of a group's history. Their own links still work."""
    nights = Night.objects.filter(pk__in=ids)
    nights.update(group=None, taken_out_of=taken_out_of, stamp=new_stamp())
    Guest.objects.filter(night__in=ids).update(person=None)
    for batch in id_batches(Match.objects.filter(night__in=ids)):
        take_out_matches(batch)


def take_out_matches(ids: Sequence[int], taken_out_of: Group | None = None) -> None:
    matches = Match.objects.filter(pk__in=ids)
    matches.update(group=None, taken_out_of=taken_out_of, stamp=new_stamp())
    FinalScore.objects.filter(seat__match__in=ids).delete()
    Seat.objects.filter(match__in=ids).update(person=None)
