"""A pasted list, on every page and at every address that takes one."""

import re
from html import unescape
from unittest.mock import Mock
from urllib.parse import parse_qs, unquote

import pytest

from games.models import Match, Night
from games.printing.errors import BusyError
from games.printing.pdf.jobs import PdfJobs, Progress
from tests.nights.host import fresh, plan, post
from tests.pages import words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db

REGISTER = "id,first,last,email\n104277,Ivy,Moss,ivy@example.org\n107788,Raj,Patel,raj@example.org"
PEOPLE = ["Ivy Moss", "Raj Patel"]
AMBIGUOUS = "Moss, Ivy\nPatel, Raj"
PAGES = ["/print/?games=pig&", "/nights/new/?", "/games/pig/play/?"]
FORMS = ["/print/", "/print/save/", "/nights/new/", "/games/pig/play/"]
REST = {"games": "pig", "minutes": 60, "scores": 1}


def visit(client, page, **query):
    path, _, given = page.partition("?")
    return client.get(path, parse_qs(given) | query)


def stamp_on(response):
    return re.search(r'name="names_shown" value="(\d+)"', response.text)[1]


def list_on(response):
    return unescape(re.search(r'name="names".*?>\n(.*?)</textarea>', response.text, re.DOTALL)[1])


def assert_discreet(response):
    everything = f"{response.headers} {response.cookies} {response.text}"
    assert "example.org" not in everything
    assert "104277" not in everything


@pytest.mark.parametrize("page", PAGES)
def test_a_page_shows_what_was_understood_and_what_was_left_out(client, page):
    response = visit(client, page, names=REGISTER)
    assert "2 people: Ivy Moss, Raj Patel" in words_on(response)
    assert "the columns “id” and “email”; 2 email addresses." in words_on(response)
    assert list_on(response) == "Ivy Moss\nRaj Patel"
    assert_discreet(response)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_offers_both_readings_until_something_settles_them(client, page):
    words = words_on(visit(client, page, names=AMBIGUOUS))
    assert "This list is ambiguous. “Moss, Ivy” could be one person or 2 people." in words
    assert "2 people: Moss, Ivy, Patel, Raj One person to a line" in words
    assert "4 people: Moss, Ivy, Patel, Raj One person to each comma" in words
    for settling in ({"players": 2}, {"names_as": "rows"}):
        response = visit(client, page, names=AMBIGUOUS, **settling)
        assert "ambiguous" not in words_on(response)
        assert response.context["form"].name_list.names == ["Moss, Ivy", "Patel, Raj"]


@pytest.mark.parametrize("page", PAGES)
def test_an_unknown_reading_is_refused_by_name(client, page):
    response = visit(client, page, names=AMBIGUOUS, names_as="columns")
    assert response.status_code == 400
    assert "(names_as): Give rows or cells" in words_on(response)


def test_a_posted_register_goes_straight_through_and_only_its_names_are_stored(client):
    assert plan(client, names=REGISTER).plan.names == PEOPLE
    assert client.post("/games/pig/play/", {"names": REGISTER}).status_code == 302
    assert Match.objects.get().names == PEOPLE


@pytest.mark.parametrize("address", ["/nights/new/", "/games/pig/play/"])
def test_a_posted_list_in_doubt_starts_nothing_until_it_is_settled(client, address):
    asked = client.post(address, REST | {"names": AMBIGUOUS})
    assert (asked.status_code, Night.objects.count(), Match.objects.count()) == (400, 0, 0)
    assert "Which did you mean?" in words_on(asked)
    settled = client.post(address, REST | {"names": AMBIGUOUS, "names_as": "rows"}, follow=True)
    assert "Moss, Ivy" in words_on(settled)
    assert Night.objects.count() + Match.objects.count() == 1


@pytest.mark.parametrize("text", [REGISTER, "Ivy\tMoss\nRaj\tPatel", "Oak\n\nIvy Moss\nRaj Patel"])
@pytest.mark.parametrize("address", ["/nights/new/", "/games/pig/play/"])
def test_without_scripts_anything_but_a_plain_list_is_shown_once_first(client, address, text):
    form = REST | {"unscripted": 1, "names_shown": stamp_on(client.get(address))}
    shown = client.post(address, form | {"names": text})
    assert "Ivy Moss, Raj Patel" in words_on(shown)
    again = form | {"names": list_on(shown), "names_shown": stamp_on(shown)}
    assert client.post(address, again).status_code == 302
    assert client.post(address, form | {"names": "Ann, Bo"}).status_code == 302


def test_checking_the_list_plans_nothing(client):
    response = client.post("/nights/new/", REST | {"names": "Ann, Bo", "check_names": 1})
    assert (response.status_code, Night.objects.count()) == (200, 0)
    assert "2 people: Ann, Bo" in words_on(response)


def test_a_nights_details_are_not_changed_by_a_list_in_doubt(client):
    night = plan(client, names="Ann, Bo")
    asked = post(client, night, "details", names=AMBIGUOUS, minutes=60)
    assert "Which did you mean?" in words_on(asked)
    assert fresh(night).plan.names == ["Ann", "Bo"]
    post(client, night, "details", names=REGISTER, minutes=60)
    assert fresh(night).plan.names == PEOPLE


def test_planning_again_keeps_names_that_hold_a_comma_or_an_and(client):
    names = ["Moss, Ivy", "Mum and Dad"]
    night = plan(client, names="\n".join(names), names_as="rows")
    again = client.get(f"/nights/{night.host_key}/again/")
    assert plan(client, names=list_on(again)).plan.names == names


def test_the_start_page_uses_the_seats_unless_its_list_is_newer_or_does_not_fit(client):
    def start(shown, **form):
        stamp = stamp_on(client.post("/names/", {"names": shown}))
        return client.post("/games/pig/play/", form | {"names_shown": stamp})

    start("Ann, Bo", names="Ann, Bo", name=["Anne", "Bo <bo@example.org>"])
    start("Ann, B", names="Ann, Bo", name=["Ann", "B"])
    assert [match.names for match in Match.objects.order_by("pk")] == [
        ["Anne", "Bo"],
        ["Ann", "Bo"],
    ]
    crowd = ",".join("ABCDEFG")
    assert "2 to 6 players, not 7" in words_on(start(crowd, names=crowd, name=["A", "B"]))


def test_a_pdfs_address_reads_a_list_in_doubt_by_its_commas_and_says_so(client):
    query = REST | {"names": AMBIGUOUS}
    in_doubt = client.get("/print/save/", query, follow=True)
    assert "Moss Ivy Patel Raj" in text_of(in_doubt.content)
    assert "ambiguous, and was read as 4 people. Add names_as=rows" in in_doubt["Game-Night-Notice"]
    in_a_browser = client.get("/print/save/", query, headers={"Accept": "text/html"})
    assert "“Moss, Ivy” could be one person" in words_on(in_a_browser)
    settled = client.get("/print.pdf", query | {"names_as": "rows"})
    assert "Moss, Ivy Patel, Raj" in text_of(settled.content)
    assert "Game-Night-Notice" not in settled


@pytest.mark.parametrize("extra", [{}, {"paper": "a3"}, {"games": "pig,nope"}])
@pytest.mark.parametrize("address", ["/print/", "/print/save/"])
@pytest.mark.parametrize("outcome", [Progress(1, 1, 2), Progress(1, 9, None), BusyError("Busy.")])
def test_no_link_or_redirect_passes_a_register_on(client, monkeypatch, address, extra, outcome):
    def prepare(*_, **__):
        if isinstance(outcome, BusyError):
            raise outcome
        return outcome

    monkeypatch.setattr(PdfJobs, "prepare", prepare)
    monkeypatch.setattr(PdfJobs, "pdf", Mock(side_effect=BusyError("Busy.")))
    response = client.get(address, REST | {"names": REGISTER} | extra)
    assert "Ivy Moss" in unquote(response.text)
    assert_discreet(response)


@pytest.mark.parametrize("address", FORMS)
@pytest.mark.parametrize(
    ("names", "says"),
    [
        ("PK%03%04%14%00", "This is not text"),
        ("Zo%EB%0ABo", "This is not text"),
        ("%FF%FEI%00v%00y%00", "This is not text"),
        ("Al%0A" * 501, "Give at most 100 names"),
        ("Al," * 10_001, "over 30,000 characters"),
        ("Al," * 4_001, "over 4,000 entries"),
    ],
    ids=["spreadsheet", "latin-1", "utf-16", "lines", "length", "cells"],
)
def test_what_is_no_list_is_refused(client, address, names, says):
    body = f"games=pig&minutes=60&names={names}"
    response = client.post(address, body, "application/x-www-form-urlencoded")
    assert response.status_code == 400
    assert says in words_on(response)
