"""A pasted list, on every page and at every address that takes one."""

import re
from html import unescape
from unittest.mock import Mock
from urllib.parse import parse_qs, unquote

import pytest

from games.models import Group, Match, Night, Person
from games.printing.errors import BusyError
from games.printing.pdf.jobs import PdfJobs, Progress
from tests.forms import Form
from tests.groups.host import remember
from tests.nights.host import fresh, hosts, plan
from tests.pages import words_on
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db

REGISTER = "id,first,last,email\n104277,Ivy,Moss,ivy@example.org\n107788,Raj,Patel,raj@example.org"
PEOPLE = ["Ivy Moss", "Raj Patel"]
AMBIGUOUS = "Moss, Ivy\nPatel, Raj"
PAGES = ["/print/?games=pig&", "/nights/new/?", "/games/pig/play/?"]
RIVALS = "Child's name,Parent name,Allergies\nIvy Moss,Kay Moss,Nuts\nRaj Patel,Dev Patel,None"
FORMS = ["/print/", "/print/save/", "/nights/new/", "/games/pig/play/"]
REST = {"games": "pig", "minutes": 60, "scores": 1}


def visit(client, page, **query):
    path, _, given = page.partition("?")
    return client.get(path, parse_qs(given) | query)


def stamp_on(response):
    return re.search(r'name="names_shown" value="(\d+)"', response.text)[1]


def list_on(response):
    return unescape(re.search(r'name="names".*?>\n(.*?)</textarea>', response.text, re.DOTALL)[1])


def stored():
    """The names in each night, match and group."""
    return [
        *(night.plan.names for night in Night.objects.all()),
        *(match.names for match in Match.objects.all()),
        *(list(map(str, group.members)) for group in Group.objects.all()),
    ]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_shows_the_people_and_leaves_the_list_as_it_was_pasted(client, page):
    response = visit(client, page, names=REGISTER)
    assert "Tap a name to leave it out Ivy Moss Raj Patel" in words_on(response)
    assert list_on(response) == REGISTER


@pytest.mark.parametrize("page", [*PAGES, "/print.pdf?games=pig", "/print/save/?games=pig"])
def test_an_address_refuses_a_list_in_doubt_until_an_option_settles_it(client, page):
    refusal = visit(client, page, names=AMBIGUOUS)
    assert refusal.status_code == 400
    assert "“Moss, Ivy” could be one person, or more. Give names_as=rows" in words_on(refusal)
    for settling in ({"players": 2}, {"names_as": "rows"}, {"names_from": [2, 1]}):
        assert visit(client, page, names=AMBIGUOUS, **settling).status_code == 200


@pytest.mark.parametrize("page", PAGES)
def test_an_unknown_reading_is_refused_by_name(client, page):
    response = visit(client, page, names=AMBIGUOUS, names_as="columns")
    assert response.status_code == 400
    assert "(names_as): Give rows or cells" in words_on(response)


def test_a_posted_register_goes_straight_through_and_only_its_names_are_stored(client):
    assert plan(client, names=REGISTER).plan.names == PEOPLE
    assert client.post("/games/pig/play/", {"names": REGISTER}).status_code == 302
    assert Match.objects.get().names == PEOPLE


@pytest.fixture(params=["/nights/new/", "/games/pig/play/", "/groups/new/"])
def paste(request, client):
    """Send a list from an empty page, and get the form that comes back with its question."""

    def paste(text):
        asked = Form(client, client.get(request.param), "names").send(names=text)
        assert (asked.status_code, stored(), list_on(asked)) == (400, [], text)
        assert "Who is on this list?" in words_on(asked)
        return Form(client, asked, "names")

    return paste


def test_the_usual_answer_is_one_tap_and_no_other_column_is_stored(paste):
    paste(RIVALS).send()
    assert stored() == [PEOPLE]


def test_another_column_can_be_chosen(paste):
    paste(RIVALS).tick("names_from", 2).send()
    assert stored() == [["Kay Moss", "Dev Patel"]]


def test_two_columns_can_be_two_people_less_a_row_and_a_name(paste):
    form = paste("Boys\tGirls\nRaj\tIvy\nBo\tUna").tick("names_as", "cells")
    form.tick("names_rows", 2, 3).tick("names_off", "2.0 Bo Una").send()
    assert stored() == [["Raj", "Ivy", "Una"]]


def test_an_answer_holds_only_for_its_own_list(paste):
    form = paste(RIVALS).tick("names_from", 2).tick("names_off", "1.0 Ivy Moss")
    assert (form.send(names=AMBIGUOUS).status_code, stored()) == (400, [])
    form.send(names="Ann\nBo\nCy")
    assert stored() == [["Ann", "Bo", "Cy"]]


def test_nobody_who_was_left_out_comes_back_unseen_when_the_list_is_mended(client):
    checked = Form(client, client.get("/groups/new/"), "names").send(
        names="Ivy, Raj", check_names=1
    )
    form = Form(client, checked, "names").tick("names_off", "1.0 Raj")
    asked = form.send(names="Ivy, Raj, Una")
    assert ("“Raj” is on it again" in words_on(asked), stored()) == (True, [])


def test_an_empty_choice_is_refused(paste):
    assert "Nobody is in the chosen" in words_on(paste(RIVALS).tick("names_from").send())


def test_a_grid_that_only_appeared_while_typing_has_not_been_answered(client):
    form = Form(client, client.get("/nights/new/"), "names")
    shown = client.post("/names/", {"names": RIVALS, "names_for": form.values("names_for")})
    ticks = {"names_from": 1, "names_rows": [2, 3], "names_as": "rows"}
    ticks["names_for"] = re.search(r'name="names_for" value="(\d+)"', shown.text)[1]
    assert form.send(names=RIVALS, **ticks).status_code == 400
    assert form.send(names=RIVALS, names_sure=1, **ticks).status_code == 302


def test_a_group_gains_nobody_from_a_list_in_doubt(client):
    edit = f"/groups/{remember(client, ['Ann']).host_key}/edit/"
    asked = Form(client, client.get(edit), "names").send(names=AMBIGUOUS)
    assert (asked.status_code, Person.objects.count()) == (400, 1)
    Form(client, asked, "names").send()
    assert stored() == [["Ann", *PEOPLE]]


def test_nothing_is_printed_from_a_list_in_doubt(client):
    form = Form(client, client.get("/print/?games=pig&scores=1"), "names")
    asked = form.send("/print/save/", names=RIVALS)
    assert (asked.status_code, asked.context["options"].names) == (400, ())
    printed = text_of(Form(client, asked, "names").send("/print/save/").content)
    assert ("Ivy Moss Raj Patel" in printed, "Kay" in printed) == (True, False)


def test_checking_the_list_plans_nothing(client):
    response = client.post("/nights/new/", REST | {"names": "Ann, Bo", "check_names": 1})
    assert (response.status_code, Night.objects.count()) == (200, 0)
    assert "2 people: Ann and Bo" in words_on(response)


def test_a_nights_details_are_not_changed_by_a_list_in_doubt(client):
    night = plan(client, names="Ann, Bo")
    asked = Form(client, client.get(hosts(night, "details/")), "names").send(names=AMBIGUOUS)
    assert (asked.status_code, fresh(night).plan.names) == (400, ["Ann", "Bo"])
    Form(client, asked, "names").send()
    assert fresh(night).plan.names == PEOPLE


@pytest.mark.parametrize("page", ["again/", "details/"])
def test_names_that_are_known_are_never_in_doubt_again(client, page):
    names = ["Players", "Moss, Ivy", "Mum and Dad", "Agent 007"]
    night = plan(client, names='Players\n"Moss, Ivy"\n"Mum and Dad"\nAgent 007', names_rows="1-4")
    assert Form(client, client.get(hosts(night, page)), "names").send().status_code == 302
    assert stored()[-1] == names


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
    links = re.findall(r'(?:href|action|data-address|data-people)="[^"]*"', response.text)
    passed_on = f"{response.headers} {response.cookies} {links}"
    assert "example.org" not in passed_on
    assert "104277" not in passed_on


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
