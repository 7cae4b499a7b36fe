"""A group's people, which nights and matches count for it, and who in them is who."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from games.common.batches import id_batches
from games.common.keys import new_stamp
from games.engine.pad.sheet import Ending, Mark
from games.groups.models import PLANS_REMEMBERED, FinalScore, Group, Person
from games.matches.models import Match, Mode, Seat, match_changed
from games.nights.models import Guest, Night
from games.planning.game_key import GameKey
from games.planning.guests import told_apart
from games.planning.standings import finish_of
from games.text.names import name_key


def people_in(match: Match) -> list[Seat]:
    """The seats that are neither the computer's nor a stand-in's."""
    stand_ins = match.sheet.stand_ins
    seats = Seat.objects.filter(match=match, is_computer=False)
    return [seat for seat in seats if seat.position not in stand_ins]


@transaction.atomic
def save_new_night(night: Night, group: Group | None) -> None:
    """Its plan already says which guests are the group's people."""
    if group:
        group.lock()
        night.group = group
        Group.objects.filter(pk=group.pk).update(minutes=night.plan.brief.minutes)
    night.save_plan()


@transaction.atomic
def add_night_to_group(night: Night, group: Group, people: Mapping[int, int]) -> None:
    """Put a night in a group's history, with these guests, by number, as these of its people."""
    group.lock()
    night.lock()
    night.group, night.taken_out_of, night.plan = group, None, night.plan.with_people(people)
    night.save_plan()
    for edit in night.edits.reverse():  # so that an undo leaves them who they are
        # Before a guest's number was free, it may have been someone else's.
        people = {number: people[number] for number in people if number in edit.plan.by_number}
        night.edits.filter(pk=edit.pk).update(persons=people)
    add_matches_to_group(night.matches.all(), group, {})


@transaction.atomic
def add_matches_to_group(matches: Iterable[Match], group: Group, people: Mapping[str, int]) -> None:
    """`people` says which of its people has the seat with each name."""
    group.lock()
    for match in matches:
        match.group, match.taken_out_of = group, None
        match.save(update_fields=["group", "taken_out_of", "stamp"])
        for seat in people_in(match) if people else ():
            Seat.objects.filter(pk=seat.pk).update(person=people.get(seat.name))
        copy_final_scores(match)


@receiver(match_changed)
def copy_final_scores(match: Match, **signal: Any) -> None:
    """After a change to a match, bring its group's copy of the result up to date."""
    if not match.group_id:
        return
    seats = people_in(match)
    FinalScore.objects.filter(seat__match=match).delete()
    night_was_deleted = match.slot is not None and not match.night_id
    if not night_was_deleted:
        FinalScore.objects.bulk_create(_final_scores(match, seats))


def _final_scores(match: Match, seats: Sequence[Seat]) -> list[FinalScore]:
    if not (match.group_id and match.finished_at and match.first_finished_at):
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
            finished_at=match.first_finished_at,
        )
        for seat in seats
    ]
    played_to_the_end = _could_set_a_record(match)
    rivals = [
        row for row in rows if row.seat.position in played_to_the_end and row.score is not None
    ]
    if rivals:
        sign = -1 if match.sheet.lowest_total_wins else 1
        best = max(rivals, key=lambda row: sign * (row.score or 0))
        best.merit = sign * (best.score or 0)
    return rows


def _could_set_a_record(match: Match) -> Sequence[int]:
    """The seats that played a whole game, of a kind in which one total is better than another."""
    sheet = match.sheet
    is_a_count = sheet.holds_counters or sheet.totals_are_rounds or sheet.is_exact_race
    if is_a_count or not sheet.keeps_score:
        return []
    if match.mode != Mode.PAD:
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
    group.read_people_again()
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
    group.read_people_again()


def drop_as_a_spare(group: Group, slug: str) -> None:
    """Have its recent nights stop offering a game that it has banned. Hold the group's lock."""
    for night in group.nights.order_by("-created")[:PLANS_REMEMBERED]:
        if (spare := night.outline.spare) and spare.game.slug == slug:
            night.lock()
            night.plan = replace(night.plan, spare=None)
            night.save_plan()


def credit_visits(group: Group, people: Sequence[Person]) -> None:
    """Give people the games that visitors of their names played here, at the host's word."""
    guests = Guest.objects.filter(night__group=group, person=None)
    seats = Seat.objects.filter(
        match__group=group, match__slot=None, person=None, is_computer=False
    )
    visitors = {*guests.values_list("name", flat=True), *seats.values_list("name", flat=True)}
    for person in people:
        if spellings := [name for name in visitors if name_key(name) == name_key(person.name)]:
            group.nights.update(stamp=new_stamp())  # which locks them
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
