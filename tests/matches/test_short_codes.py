"""The invitation, and the short code that stands for its link."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.matches import invitations
from games.models import Match
from games.views.matches.join import WRONG_CODES
from tests.matches.guests import code_of, invite, type_code
from tests.pages import words_on


def test_the_start_page_and_the_invitation_say_where_a_code_is_typed(screen, client):
    assert "Or type this at testserver/join/" in invite(screen("pig")).words
    assert '<a href="/join/">Been told a code?' in client.get("/games/pig/play/").text


def test_a_code_may_be_typed_in_any_usual_way(screen):
    code = code_of(screen("pig"))
    for typed in (code, code.lower(), f" {code[:3]} {code[3:]} ", f"{code[:3]}-{code[3:]}"):
        assert "Who are you?" in words_on(type_code(typed))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("", "Type the code"), ("BCD", "that has 3"), ("BCDFG0", "“0”"), ("BCDFGH", "No game has")],
)
def test_a_code_that_opens_nothing_says_why(db, typed, reason):
    response = type_code(typed)
    assert response.status_code == 400
    assert reason in words_on(response)


def test_a_code_expires_and_the_next_invitation_has_another(screen):
    host = screen("pig")
    code = code_of(host)
    assert code_of(host) == code
    assert host.match.code_expires <= timezone.now() + timedelta(minutes=30)
    Match.objects.update(code_expires=timezone.now())
    assert type_code(code).status_code == 400
    assert type_code(code_of(host)).status_code == 200
    assert type_code(code).status_code == 400


def test_two_matches_never_share_a_code(screen, monkeypatch):
    codes = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr(invitations, "_new_code", lambda: next(codes))
    assert [code_of(screen("pig")) for _ in range(2)] == ["BBBBBB", "CCCCCC"]


def test_wrong_codes_are_limited_and_right_ones_do_not_count(screen, monkeypatch):
    assert (WRONG_CODES.most, WRONG_CODES.minutes) == (30, 10)
    monkeypatch.setattr("games.views.matches.join.WRONG_CODES", replace(WRONG_CODES, most=3))
    code = code_of(screen("pig"))
    for _ in range(3):
        assert Client().post("/join/", {"code": code}).status_code == 302
        assert type_code("").status_code == 400
    refusal = type_code(code)
    assert refusal.status_code == 429
    assert "The limit is 3 wrong codes in 10 minutes" in words_on(refusal)


@pytest.mark.parametrize(("host_name", "warns"), [("localhost", True), ("testserver", False)])
def test_the_invitation_says_when_its_link_opens_only_here(screen, client, host_name, warns):
    page = client.get(f"{screen('pig').address}invite/", headers={"host": host_name})
    assert ("opens only on this computer" in words_on(page)) == warns
    assert page["Cache-Control"] == "no-store"
