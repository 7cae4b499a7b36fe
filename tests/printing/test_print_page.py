import re

import pytest

from games.printing.errors import BusyError, NoPangoError
from games.printing.pdf.jobs import PdfJobs, Progress
from games.printing.pdf.worker import Worker
from tests.controls import control
from tests.factories import GameFactory
from tests.nights.host import guests, hosts, plan
from tests.pages import words_on

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("address", ["/print/", "/print/save/", "/print.pdf"])
@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("games=pgi", "(games): There is no game “pgi”. Did you mean pig?"),
        ("games=pig:nope", "Pig has no variation “nope”"),
        ("games=pig:hog:skunk", "“Hog” (hog) and “Skunk” (skunk) cannot be played together"),
        ("games=pig&paper=a3", "(paper): Give a4 or letter"),
        ("games=pig&layout=poster", "(layout): Give sheets, compact or cards"),
        ("games=pig&text=huge", "(text): Give normal or large"),
        ("games=pig&scores=maybe", "(scores): Give 1 or 0"),
        ("games=pig&names=" + "x" * 61, "(names): “xxx"),
        ("games=pig&names=" + "Al," * 101, "at most 100 names"),
        ("games=" + ",".join(f"g{number}" for number in range(121)), "at most 120 games"),
        ("players=11", "No game fits 11 players"),
        ("scores=1&players=8&variations=1&text=large&names=" + "Al," * 100, "at most 600"),
    ],
    ids=lambda text: text[:24],
)
@pytest.mark.slow
def test_a_bad_parameter_is_refused_by_name(client, address, query, says):
    response = client.get(f"{address}?{query}")
    assert response.status_code == 400
    assert says in words_on(response)


def test_the_page_shows_a_preview_and_the_page_count(client):
    client.get("/print.pdf?games=pig,yacht&scores=1")
    words = words_on(client.get("/print/?games=pig,yacht&scores=1"))
    assert "4 pages of A4" in words
    assert "After each safe roll" in words


@pytest.mark.usefixtures("patient_saving")
def test_paper_and_text_size_are_remembered_but_never_change_a_pdfs_own_address(client):
    client.get("/print/?games=pig&chosen=1&text=large&paper=letter&layout=cards&secrets=1")
    options = client.get("/print/?games=mia").context["options"]
    assert (options.text, options.paper, options.layout) == ("large", "letter", "sheets")
    assert not options.secrets
    assert "text=large" in client.get("/print/save/?games=mia", follow=True).redirect_chain[0][0]
    assert 'class="paper a4 normal"' in client.__class__().get("/print/?games=mia").text


def test_a_long_job_shows_its_progress_and_then_downloads(client, monkeypatch):
    steps = iter([Progress(10, 53, None), Progress(53, 53, 54)])
    monkeypatch.setattr(PdfJobs, "prepare", lambda *_: next(steps))
    working = client.get("/print/save/?paper=a4")
    assert "10 of 53" in words_on(working)
    ready = client.get("/print/save/" + working["Refresh"].partition("url=")[2])
    assert ready["Refresh"] == "0; url=/print.pdf?paper=a4"


def test_without_pango_the_site_says_how_to_install_it_and_offers_the_browsers_print(
    client, monkeypatch
):
    def no_pango(*_):
        raise NoPangoError

    monkeypatch.setattr(Worker, "run", no_pango)
    monkeypatch.setattr("gamenight.system.install_command", lambda need: f"get {need}")
    query = f"games={GameFactory(name='Never Printed').slug}"
    refusal, preview = client.get(f"/print.pdf?{query}"), client.get(f"/print/?{query}")
    assert (refusal.status_code, preview.status_code) == (503, 200)
    assert f'href="/print/?{query}">Print from the browser' in refusal.text
    assert "get pango" in words_on(refusal)
    for words in ("get pango", "Print this page", "Roll both dice."):
        assert words in words_on(preview)


def test_one_name_that_is_too_long_leaves_the_list_in_its_box(client):
    names = f"Ann\n{'x' * 61}\nBo"
    for send in (client.get, client.post):
        response = send("/print/", {"games": "pig", "names": names})
        assert response.status_code == 400
        assert f"{names}</textarea>" in response.text


@pytest.mark.parametrize(
    ("query", "note"),
    [
        ("games=pig,mia&scores=1", "Mia has no score sheet"),
        ("games=pig,mia", ""),
        ("games=pig&scores=1&names=A,B,C,D,E,F", ""),
        (
            "games=pig&scores=1&names=A,B,C,D,E,F,G",
            "7 names, but Pig seats at most 6.",
        ),
        ("games=pig&names=A,B", "Names are printed only on score sheets"),
    ],
)
def test_the_page_says_where_the_paper_will_not_be_what_was_asked_for(client, query, note):
    response = client.get(f"/print/?{query}")
    assert len(response.context["notes"]) == bool(note)
    assert note in words_on(response)


def test_save_gives_full_rules_whatever_the_last_job_was(client):
    client.get("/print/?games=pig&chosen=1&paper=letter&layout=compact&scores=1")
    saved = client.get(control(client.get("/?games=pig,yacht,mia"), "Save all 3"))
    assert saved.url == "/print.pdf?games=pig,yacht,mia&paper=letter&text=normal"


def test_unusual_choices_from_last_time_are_named_before_and_after_saving(client, monkeypatch):
    client.get("/print/?games=pig&chosen=1&paper=a4")
    assert "last time" not in words_on(client.get("/?games=mia"))
    client.get("/print/?games=pig&chosen=1&text=large&paper=letter&layout=cards")
    for page in ("/?games=mia", "/games/", "/games/mia/"):
        assert "Saves with Letter paper and large print," in words_on(client.get(page))
    monkeypatch.setattr(PdfJobs, "prepare", lambda *_, **__: Progress(1, 9, None))
    for page in ("/print/", "/print/save/"):
        words = words_on(client.get(f"{page}?games=mia&paper=a4"))
        assert "Remembered from last time: large print." in words


def test_a_packs_score_sheets_are_not_remembered_for_other_printing(client):
    client.get(hosts(plan(client, players=2), "print/?chosen=1&scores=1&only=front&paper=letter"))
    options = client.get("/print/?games=pig").context["options"]
    assert (options.paper, options.scores) == ("letter", False)


@pytest.mark.parametrize("page", ["print/", "print/save/", "print/?paper=a3", "pack.pdf"])
def test_every_page_of_a_pack_leads_back_to_its_night(client, monkeypatch, page):
    def busy(*_, **__):
        raise BusyError("Busy.")

    monkeypatch.setattr(PdfJobs, "prepare", lambda *_, **__: Progress(1, 9, None))
    monkeypatch.setattr(PdfJobs, "pdf", busy)
    night = plan(client, players=2)
    response = client.get(guests(night, page))
    assert re.search(rf'href="{guests(night)}"[^>]*>Back to the night', response.text)
    assert night.host_key not in response.text


def test_the_page_keeps_the_filters_and_kept_games_that_led_to_it(client):
    response = client.get("/print/?games=pig&age=7&keep=mia")
    assert 'href="/games/?age=7&amp;keep=mia">Choose others' in response.text
    assert '<input type="hidden" name="age" value="7">' in response.text
