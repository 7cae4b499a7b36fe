"""How other phones get into a match, and which seats they have taken.

A match has three links. The host's moves for every seat that nobody has taken, the players' lets a
phone take one seat, and the watchers' only shows the game. A short code stands for the players'.
"""

import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.engine.questions import Roll
from games.engine.screen.scene import Scene
from games.models.keys import new_key
from games.models.match import Match, Mode
from games.models.seat import Seat

# No vowels, so that a code spells no word, and no figures to mistake for letters.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
CODE_MINUTES = 30


class SeatError(Exception):
    """Its message says why a phone cannot have a seat."""


def make_links(match: Match) -> None:
    """Give the match its players' and watchers' keys, unless it has them."""
    if match.join_key:
        return
    uninvited = Match.objects.filter(pk=match.pk, join_key=None)
    uninvited.update(join_key=new_key(), watch_key=new_key())
    match.refresh_from_db(fields=["join_key", "watch_key"])


def renew_code(match: Match) -> None:
    """Make the match's short code last from now. One that has expired is never brought back."""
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
    match.refresh_from_db(fields=["code", "code_expires"])


def match_with_code(code: str) -> Match | None:
    return Match.objects.filter(code=code, code_expires__gt=timezone.now()).first()


def take_seat(match: Match, position: int, token: str) -> None:
    """Give a free seat to the phone with this token. Only the host's phone may have several."""
    while True:
        current = Match.objects.get(pk=match.pk)
        scene = current.scene() if match.guests_key and current.mode == Mode.SCREEN else None
        with transaction.atomic():
            if Match.objects.select_for_update().get(pk=match.pk).revision != current.revision:
                continue  # a move was made during the replay, and may have begun another round
            if _claim(match, position, token) and scene and scene.table.cups:
                match.taps.get_or_create(key=f"{_round_key(scene)}{position}")
            return


def _claim(match: Match, position: int, token: str) -> bool:
    """Put a token on a seat, and say whether that is a change. The match's lock is held."""
    seats = list(Seat.objects.filter(match=match))
    seat = seats[position]
    if seat.claim == token:
        return False
    if seat.is_computer:
        raise SeatError(f"The computer plays for {seat}.")
    if seat.claim:
        raise SeatError(f"Another phone has {seat}'s seat. The host can free it.")
    for other in seats:
        if other.claim == token and match.guests_key:
            raise SeatError(f"This phone already has {other}'s seat.")
    Seat.objects.filter(pk=seat.pk).update(claim=token)
    match.touch()
    return True


def taken_in_this_round(match: Match, scene: Scene) -> list[int]:
    """The seats that guests have taken since the dice now under the cups were shaken."""
    prefix = _round_key(scene)
    keys = set(match.taps.filter(key__startswith=prefix).values_list("key", flat=True))
    return [seat for seat in range(len(match.names)) if f"{prefix}{seat}" in keys]


def _round_key(scene: Scene) -> str:
    """How the id of a tap that took a seat in this round begins. Undo never crosses a shake."""
    shakes = sum(isinstance(question, Roll) and question.hidden for question in scene.asked)
    return f"after shake {shakes}, took seat "


def free_seat(match: Match, position: int) -> None:
    with transaction.atomic():
        match.touch()
        Seat.objects.filter(match=match, position=position).update(claim="")


def latest_rematch(match: Match) -> Match:
    """The match that this one's table has gone on to, or else this one."""
    while match.finished_at and match.rematch:
        match = match.rematch
    return match


def by_same_link(match: Match, earlier: Match) -> Match:
    """The match as it opens for someone who came to the earlier one by its link."""
    if earlier.guests_key:
        make_links(match)
        is_watching = earlier.guests_key == earlier.watch_key
        match.guests_key = str(match.watch_key if is_watching else match.join_key)
    return match


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
