"""How other phones get into a match, and which seats they have taken.

A match has three links. The host's moves for every seat that nobody has taken, the players' lets a
phone take one seat, and the watchers' only shows the game. A short code stands for the players'.
"""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from math import ceil

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.common.optional_writes import if_possible
from games.engine.screen.scene import Scene
from games.matches.models import Handover, Match, Mode, Seat

# No vowels, so that a code spells no word, and no figures to mistake for letters.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
CODE_MINUTES = 30
SECONDS_TO_ANSWER = 20  # for a phone that is said to have died. An open page asks every second


class SeatError(Exception):
    """Its message says why a phone cannot have a seat."""


def renew_code(match: Match) -> str:
    """The match's short code, made to last from now. One that has expired never comes back."""
    now = timezone.now()
    row = Match.objects.filter(pk=match.pk)
    expires = now + timedelta(minutes=CODE_MINUTES)
    while not row.filter(code_expires__gt=now).update(code_expires=expires):
        try:
            with transaction.atomic():
                row.exclude(code_expires__gt=now).update(code=_new_code(), code_expires=expires)
            break
        except IntegrityError:  # another match has that code
            continue
    return str(row.values_list("code", flat=True).get())


def match_with_code(code: str) -> Match | None:
    return Match.objects.filter(code=code, code_expires__gt=timezone.now()).first()


def take_seat(match: Match, position: int, token: str) -> None:
    """Give a free seat to the phone with this token. Only the host's phone may have several."""
    with _locked(match) as covered:
        seats = list(Seat.objects.filter(match=match))
        seat = seats[position]
        if seat.claim == token:
            return
        if seat.is_computer:
            raise SeatError(f"The computer plays for {seat}.")
        if seat.claim:
            raise SeatError(f"Another phone has {seat}'s seat. The host can free it.")
        for other in seats:
            if other.claim == token and match.guests_key and not is_agreed_free(seats, seat):
                raise SeatError(f"This phone already has {other}'s seat.")
        is_agreed = is_agreed_free(seats, seat)
        seat.claim, seat.asked_by = token, []
        if covered and match.guests_key:
            if not is_agreed:
                _check_may_see_its_cup(match, covered, seat)
            record(seat, covered, was_freed=False)
        seat.save(update_fields=["claim", "asked_by"])
        match.touch()


def free_seat(match: Match, position: int, token: str) -> None:
    """Let another phone take a seat. A guest's phone, known by its token, frees only its own."""
    with _locked(match) as covered:
        seat = Seat.objects.get(match=match, position=position)
        if match.guests_key and seat.claim != token:
            return
        if covered and match.guests_key:  # or one phone could look under each free cup in turn
            raise SeatError(
                "There are dice under a cup. Wait until it is lifted, or ask the host to free you."
            )
        if covered and not seat.is_computer:
            record(seat, covered, was_freed=True)
        seat.claim, seat.asked_by = "", []
        seat.save(update_fields=["claim", "asked_by"])
        match.touch()


def ask_to_free(match: Match, position: int, token: str) -> None:
    """One player's word that a seat's phone has died.

    It is freed once most of the others agree, and it has had its time to answer.
    """
    with _locked(match):
        seats = list(Seat.objects.filter(match=match))
        seat, own = seats[position], [each.position for each in seats if each.claim == token]
        if not own or position in own or seat.is_computer:
            raise SeatError("Only a player on another phone can ask for that seat to be freed.")
        if not seat.asked_by:
            seat.asked_at = timezone.now()
        seat.asked_by = sorted({*seat.asked_by, *own})
        if not phones_to_agree(seats, seat) and not seconds_to_answer(seat):
            seat.claim = ""
        seat.save(update_fields=["claim", "asked_by", "asked_at"])
        match.touch()


def note_answer(match: Match, positions: Collection[int]) -> None:
    """The phone that plays these seats has been heard from, so it has not died."""
    doubted = [seat for seat in match.seating if seat.asked_by and seat.position in positions]

    def clear() -> None:
        match.touch()
        for seat in doubted:
            Seat.objects.filter(pk=seat.pk, claim=seat.claim).update(asked_by=[])
            seat.asked_by = []

    if doubted:
        if_possible(clear)


def seconds_to_answer(seat: Seat) -> int:
    waited = timezone.now() - seat.asked_at if seat.asked_at else timedelta()
    return max(0, ceil(SECONDS_TO_ANSWER - waited.total_seconds()))


def phones_to_agree(seats: Sequence[Seat], seat: Seat) -> int:
    """How many more must ask before this seat is freed."""
    others = {each.claim for each in seats} - {"", seat.claim}
    agreed = {each.claim for each in seats if each.position in seat.asked_by} & others
    return max(0, len(others) // 2 + 1 - len(agreed))


def is_agreed_free(seats: Sequence[Seat], seat: Seat) -> bool:
    """Then any phone may take it, even in mid-round, and even one that has a seat already."""
    return not (seat.claim or phones_to_agree(seats, seat) or seconds_to_answer(seat))


def latest_rematch(match: Match) -> Match:
    """The match that this one's table has gone on to, or else this one."""
    while match.has_moved_on and match.rematch:
        match = match.rematch
    return match


def by_same_link(match: Match, earlier: Match) -> Match:
    """The match as it opens for someone who came to the earlier one by its link."""
    if earlier.guests_key:
        is_watching = earlier.guests_key == earlier.watch_key
        match.guests_key = match.watch_key if is_watching else match.join_key
    return match


@contextmanager
def _locked(match: Match) -> Iterator[Scene | None]:
    """Hold the match's lock, and give its scene if there are dice under a cup."""
    while True:
        current = Match.objects.get(pk=match.pk)
        covered = covered_scene(current)  # a replay is too slow to do under the lock
        with transaction.atomic():
            if Match.objects.select_for_update().get(pk=match.pk).revision == current.revision:
                yield covered
                return


def _check_may_see_its_cup(match: Match, scene: Scene, seat: Seat) -> None:
    """Even a seat with no cup may be passed one before the round is over."""
    for earlier in in_this_round(match, scene):
        if earlier.claim == seat.claim and earlier.had_cup and earlier.position != seat.position:
            raise SeatError(
                f"This phone has seen {match.names[earlier.position]}'s dice, "
                "so it can take another seat only once this round is over."
            )
    if seat.position in held_back(match, scene):
        raise SeatError(
            f"There are dice under a cup. Ask the host to hand over {seat}'s seat under Invite, "
            "or take it when this round is over."
        )


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def in_this_round(match: Match, scene: Scene | None) -> list[Handover]:
    """The handovers since the last shake. Undo never crosses one."""
    if not scene or not scene.shakes:
        return []
    return list(match.handovers.filter(shakes=scene.shakes))


def held_back(match: Match, covered: Scene | None) -> set[int]:
    """The seats that no guest may take in this round, as the host has not handed them over."""
    if not covered:
        return set()
    handed_over = {each.position for each in in_this_round(match, covered) if each.was_freed}
    agreed = {seat.position for seat in match.seating if is_agreed_free(match.seating, seat)}
    return set(covered.table.seats) - handed_over - agreed


def covered_scene(match: Match) -> Scene | None:
    """The match's scene, if there are dice under a cup."""
    scene = match.scene() if match.mode == Mode.SCREEN else None
    return scene if scene and scene.table.cups else None


def record(seat: Seat, scene: Scene, *, was_freed: bool) -> None:
    Handover.objects.get_or_create(
        match_id=seat.match_id,
        shakes=scene.shakes,
        position=seat.position,
        claim=seat.claim,
        was_freed=was_freed,
        had_cup=seat.position in scene.table.cups,
    )
