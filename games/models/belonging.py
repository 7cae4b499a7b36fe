"""Which nights and matches are a remembered table's, and which of their players are its people."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from django.db import transaction
from django.dispatch import receiver

from games.engine.pad.sheet import Ending, Mark
from games.models.final_score import FinalScore
from games.models.guest import Guest
from games.models.match import Match, match_changed
from games.models.night import Night, guests_changed
from games.models.playgroup import Person, Playgroup
from games.models.seat import Seat
from games.planning.game_key import GameKey
from games.planning.names import name_key
from games.planning.standings import finish_of

Player = TypeVar("Player", Guest, Seat)


def is_theirs(playgroup: Playgroup, names: Sequence[str]) -> bool:
    """Whether at least half of these players are the table's people. The rest are visitors."""
    known = {name_key(person.name) for person in playgroup.everyone}
    familiar = sum(name_key(name) in known for name in names)
    return familiar > 0 and 2 * familiar >= len(names)


def people_in(match: Match) -> list[Seat]:
    """The seats that are neither the computer's nor a stand-in's."""
    stand_ins = match.sheet.stand_ins
    seats = Seat.objects.filter(match=match, is_computer=False)
    return [seat for seat in seats if seat.position not in stand_ins]


@transaction.atomic
def save_new_night(night: Night, playgroup: Playgroup | None) -> None:
    night.save_plan()
    if playgroup:
        file_night(night, playgroup)


@transaction.atomic
def file_night(night: Night, playgroup: Playgroup) -> None:
    """Put a night and its matches in a table's history."""
    playgroup.lock()
    night.lock()
    night.playgroup, night.taken_out_of = playgroup, None
    night.save(update_fields=["playgroup", "taken_out_of", "stamp"])
    follow_night(night)
    file_matches(night.matches.all(), playgroup)
    playgroup.minutes = night.plan.brief.minutes
    if night.utc_offset is not None:
        playgroup.utc_offset = night.utc_offset
    playgroup.save(update_fields=["minutes", "utc_offset"])


@transaction.atomic
def file_matches(matches: Iterable[Match], playgroup: Playgroup) -> None:
    playgroup.lock()
    for match in matches:
        match.playgroup, match.taken_out_of = playgroup, None
        match.save(update_fields=["playgroup", "taken_out_of", "stamp"])
        follow_match(match)


@receiver(guests_changed)
def follow_night(night: Night, **signal: Any) -> None:
    """After a change to a night, say which of its guests are its table's people."""
    if night.playgroup_id:
        guests = list(Guest.objects.filter(night=night))
        Guest.objects.bulk_update(_recognise(guests, night.playgroup_id), ["person"])


@receiver(match_changed)
def follow_match(match: Match, **signal: Any) -> None:
    """After a change to a match, bring its table's copy of the result up to date."""
    if not match.playgroup_id:
        return
    seats = people_in(match)
    if match.slot is None:  # at a night, it is the guest who is a person
        Seat.objects.bulk_update(_recognise(seats, match.playgroup_id), ["person"])
    FinalScore.objects.filter(seat__match=match).delete()
    night_was_deleted = match.slot is not None and not match.night_id
    if not night_was_deleted:
        FinalScore.objects.bulk_create(_final_scores(match, seats))


def _recognise(players: Sequence[Player], playgroup_id: int) -> list[Player]:
    """Point each player to the person of that name. Returns those who changed.

    One who is renamed stays the same person, unless the new name is another of the table's.
    """
    people = Person.objects.filter(playgroup=playgroup_id).values_list("name", "pk")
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
    if not match.playgroup_id or not match.finished_at:
        return []
    seats = [seat for seat in seats if seat.position < len(match.scores)]
    is_contest = match.slot is None and len(seats) > 1
    has_one_loser = match.sheet.has_one_loser and len(match.winners) == len(match.scores) - 1
    finish = finish_of(len(match.winners), has_one_loser) if is_contest else ""
    rows = [
        FinalScore(
            playgroup_id=match.playgroup_id,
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
