import pytest

from games.printing.errors import NoPangoError
from games.printing.press import Press, Progress
from games.printing.worker import Worker
from tests.factories import GameFactory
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
def test_a_bad_parameter_is_refused_by_name(client, address, query, says):
    response = client.get(f"{address}?{query}")
    assert response.status_code == 400
    assert says in words_on(response)


def test_the_page_shows_a_preview_and_the_page_count(client):
    client.get("/print.pdf?games=pig,yacht&scores=1")
    words = words_on(client.get("/print/?games=pig,yacht&scores=1"))
    assert "4 pages of A4" in words
    assert "After each safe roll" in words


def test_choices_are_remembered_but_never_change_a_pdfs_own_address(client):
    client.get("/print/?games=pig&chosen=1&text=large&paper=letter&layout=cards&secrets=1")
    options = client.get("/print/?games=mia&layout=compact").context["options"]
    assert (options.text, options.paper, options.layout) == ("large", "letter", "compact")
    assert not options.secrets
    assert "text=large" in client.get("/print/save/?games=mia", follow=True).redirect_chain[0][0]
    assert 'class="paper a4 normal"' in client.__class__().get("/print/?games=mia").text


def test_a_long_job_shows_its_progress_and_then_downloads(client, monkeypatch):
    steps = iter([Progress(10, 53, None), Progress(53, 53, 54)])
    monkeypatch.setattr(Press, "prepare", lambda *_: next(steps))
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
