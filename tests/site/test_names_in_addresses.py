"""A browser keeps its history, so our pages put nobody's name in an address."""

import pytest
from lxml import html

from games.models import Match
from games.printing.errors import BusyError
from games.printing.pdf.jobs import PdfJobs, Progress
from tests.evening import NAMES, Evening
from tests.groups.host import person, remember
from tests.matches.phone import Phone
from tests.pdfs import text_of

pytestmark = pytest.mark.django_db

PRINTING = {"games": "pig", "scores": 1, "chosen": 1, "names": "\n".join(NAMES)}
IN_ADDRESSES = (
    "//@href | //@src | //@action | //@formaction | //@hx-get | //@hx-post | //@data-address"
    " | //input[@name='back']/@value | //form[not(@method='post')]//input/@value"
)


def addresses_in(response):
    found = [str(response.headers), *(step for step, _ in getattr(response, "redirect_chain", ()))]
    if response["Content-Type"].startswith("text/html") and response.content:
        found += html.fromstring(response.text).xpath(IN_ADDRESSES)
    return " ".join(found)


@pytest.fixture
def slow_jobs(monkeypatch):
    monkeypatch.setattr(PdfJobs, "prepare", lambda *_: Progress(1, 9, None))


def test_no_page_of_a_remembered_group_names_anyone(client, slow_jobs):
    pages = [
        *Evening.played_by(client).pages,
        "/games/fifty/play/?variation=time-limit",
        *(f"/print/{page}?games=pig{more}" for page in ("", "save/") for more in ("", "&paper=a3")),
        "/nights/new/?minutes=soon",
    ]
    assert [page for page in pages if NAMES[0] in addresses_in(client.get(page))] == []


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_the_print_page_shows_typed_names_and_keeps_them_out_of_its_address(
    client, slow_jobs, headers
):
    for response in (
        client.post("/print/", PRINTING, headers=headers, follow=True),
        client.get("/print/", PRINTING, headers=headers),
    ):
        assert NAMES[0] in response.text
        assert NAMES[0] not in addresses_in(response)


@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.usefixtures("patient_saving")
def test_saving_with_names_gives_the_pdf_at_once(client, method):
    response = getattr(client, method)("/print/save/", PRINTING, follow=True)
    assert NAMES[0] in text_of(response.content)
    assert NAMES[0] not in addresses_in(response)


def test_names_that_could_not_be_saved_are_still_in_their_box(client, monkeypatch):
    def busy(*_, **__):
        raise BusyError("Too many PDFs.")

    monkeypatch.setattr(PdfJobs, "pdf", busy)
    response = client.post("/print/save/", PRINTING, follow=True)
    assert (response.status_code, "Too many PDFs." in response.text) == (503, True)
    assert html.fromstring(response.text).findtext(".//textarea").split() == NAMES


def test_a_groups_people_are_seated_by_number(client):
    group = remember(client)
    page = client.get("/games/pig/play/", {"person": [person(group, "Ben"), person(group, "Dot")]})
    ticked = html.fromstring(page.text).xpath("//input[@name='person'][@checked]/../bdi/text()")
    assert ticked == ["Ben", "Dot"]


def test_the_usual_rules_start_on_screen_with_the_names(client):
    phone = Phone(client, "/games/fifty/play/?variation=time-limit")
    phone.press("Play on screen by the usual rules", name=NAMES)
    match = Match.objects.get()
    assert (match.mode, match.variations, match.names) == ("screen", [], NAMES)


def test_the_bar_leads_back_to_the_games_of_a_posted_print_page(client):
    remember(client)
    page = html.fromstring(client.post("/print/", PRINTING).text)
    (back,) = set(page.xpath("//input[@name='back']/@value"))
    assert client.post("/groups/aside/", {"back": back}).url == "/print/?games=pig&scores=1"
