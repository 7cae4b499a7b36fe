"""Who is looking at a match: which link they came by, and which seats their phone plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.functional import cached_property

from games.common.keys import KEY_LENGTH, new_key
from games.engine.pad import Pad
from games.engine.words import who
from games.matches.invitations import phones_to_agree, seconds_to_answer
from games.matches.models import Match, Mode, Seat
from games.matches.remarks import sentences_on
from games.views.shared.cookies import KEYS_LAST, ListCookie
from games.views.shared.htmx import is_htmx

# One token for a browser, whatever it joins. A seat that it takes holds that token as its claim.
TOKEN = ListCookie("seat", KEYS_LAST)
REMARKS_IN_VIEW = 3


class LostPhone(NamedTuple):
    """A seat that players have asked to have freed, as one phone sees it."""

    seat: Seat
    to_agree: int  # more phones
    seconds: int  # that it still has to answer
    has_agreed: bool


@dataclass(frozen=True)
class Viewer:
    match: Match
    token: str

    @classmethod
    def of(cls, request: HttpRequest, match: Match) -> "Viewer":
        """A browser with no token is given a new one, which `remember` makes it keep."""
        tokens = TOKEN.read(request)
        return cls(match, tokens[0][:KEY_LENGTH] if tokens else new_key())

    def remember(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        TOKEN.write(request, response, [self.token])
        return response

    @property
    def is_host(self) -> bool:
        return not self.match.guests_key

    @property
    def is_watching(self) -> bool:
        return self.match.guests_key == self.match.watch_key

    @cached_property
    def seats(self) -> list[int]:
        """The people's seats that this phone moves for, and whose cups it may see."""
        if self.is_watching:
            return []
        claims = {self.token, ""} if self.is_host else {self.token}
        people = [seat for seat in self.match.seating if not seat.is_computer]
        return [seat.position for seat in people if seat.claim in claims]

    @property
    def has_company(self) -> bool:
        """Whether the players are on more than one phone."""
        claims = {seat.claim for seat in self.match.seating}
        return not self.is_host or not claims <= {self.token, ""}

    @property
    def own_seat(self) -> int | None:
        """The seat of the one person who holds this phone, if it is not passed round."""
        if self.has_company and len(self.seats) == 1:
            return self.seats[0]
        return None

    @property
    def own_name(self) -> str:
        return "" if self.own_seat is None else self.match.names[self.own_seat]

    @property
    def other_seats(self) -> list[Seat]:
        """Those that a guest could say have lost their phone."""
        people = [seat for seat in self.match.seating if not seat.is_computer]
        return [seat for seat in people if seat.position not in self.seats and not seat.asked_by]

    @property
    def lost_phones(self) -> list[LostPhone]:
        seats = self.match.seating
        return [
            LostPhone(
                seat,
                phones_to_agree(seats, seat),
                seconds_to_answer(seat),
                has_agreed=not set(self.seats).isdisjoint(seat.asked_by),
            )
            for seat in seats
            if seat.asked_by
        ]

    def record_remarks(self, before: Pad, after: Pad) -> None:
        """Tell the table what this phone has just written on the pad for other phones' players."""
        if not self.has_company:
            return
        writer = "The host" if self.own_seat is None else who(self.own_seat)
        for sentence in sentences_on(before, after, writer, self.seats):
            self.match.remarks.create(sentence=sentence)

    def whose_turn(self, turn: int | None) -> str:
        """A few words for the tab's title. Nothing, on a phone that everyone shares."""
        if not self.has_company:
            return ""
        if self.match.finished_at:
            return "Game over"
        if turn is None:
            return ""
        if turn == self.own_seat:
            return "Your turn"
        return f"{self.match.names[turn]}'s turn"


def viewer_context(
    request: HttpRequest, match: Match, seats: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    """What a match's page says about the phone that it is on."""
    viewer = Viewer.of(request, match)
    turn = next((seat["seat"] for seat in seats if seat["has_turn"]), None)
    # Without scripts a page reloads itself, but never while someone may be filling it in.
    is_waiting = match.mode == Mode.SCREEN and viewer.has_company and turn not in viewer.seats
    return {
        "viewer": viewer,
        "whose_turn": viewer.whose_turn(turn),
        "remarks": match.remarks.all()[:REMARKS_IN_VIEW] if viewer.has_company else [],
        "is_redraw": is_htmx(request),
        "reloads": viewer.is_watching or (is_waiting and not match.finished_at),
    }


def by_any_link(key: str) -> Match:
    """The match that this key opens, whether it is the host's, the players' or the watchers'."""
    match = get_object_or_404(Match.objects.opened_by(key).select_related("game", "night"))
    if key != match.key:
        match.guests_key = key
    match.note_use()
    return match
