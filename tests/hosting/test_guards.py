"""What a request may hold, and what people are told when the fault is the host's."""

import errno
import logging
from urllib.parse import urlencode

import pytest
from django.db import OperationalError
from django.test import Client

from gamenight import database
from games.catalogue.forms.filters import FilterForm
from games.common.name_list import NamesForm
from games.printing.pdf import worker
from games.printing.pdf.cache import PartCache
from games.printing.pdf.parts import Rendered
from games.text.search import fold
from games.views.catalogue import browse

pytestmark = pytest.mark.django_db

MARKS = "a" + "\u0301" * 2000 + "\u0316" * 2000


@pytest.mark.parametrize("address", ["/", "/games/", "/print.pdf", "/nights/new/", "/nowhere/"])
@pytest.mark.parametrize("name", ["style", "mood", "names"])
def test_a_pile_of_accents_is_refused_by_name_before_any_form_reads_it(
    client, monkeypatch, address, name
):
    def normalize(form, text):
        assert len(text) < 1000
        return text

    monkeypatch.setattr("unicodedata.normalize", normalize)
    response = client.get(address, {name: MARKS, "players": 4})
    assert response.status_code == 400
    assert f"“{name}”: This has over 100 accents" in response.text
    assert response.context["retry"] == f"{address}?players=4"


@pytest.mark.parametrize("values", [["x" * 10_001], ["x" * 100] * 100])
def test_a_long_parameter_is_refused_whether_it_is_one_value_or_many(client, values):
    for response in (client.get("/", {"q": values}), client.post("/nights/new/", {"q": values})):
        assert response.status_code == 400
        assert "“q”: This is too long, at over 10,000 characters." in response.text


def test_a_cookie_full_of_escapes_is_ignored_and_the_others_are_read(client):
    escapes = "\\" * 1000
    response = client.get("/games/", headers={"Cookie": f'other="{escapes}"; selection=pig'})
    assert (response.status_code, response.wsgi_request.COOKIES) == (200, {"selection": "pig"})


def test_too_many_parameters_are_refused(client):
    response = client.get("/games/?" + urlencode([("style", "race")] * 1001))
    assert (response.status_code, "too large" in response.text) == (400, True)


def test_the_fields_refuse_a_pile_of_accents_too():
    assert "style" in FilterForm({"style": [MARKS]}).errors
    assert "accents" in NamesForm({"names": MARKS}).errors["names"][0]
    assert fold(MARKS) == "a"


def test_real_names_are_not_piles(client):
    names = "Nguyễn Thị Hồng\nश्रीकृष्ण\nمُحَمَّد\n👨‍👩‍👧‍👦 Bo\n" + "-" * 200
    assert NamesForm({"names": names.rstrip("-")}).is_valid()
    assert "accents" not in client.post("/names/", {"names": names}).text


def test_the_way_on_from_a_refusal_stays_on_this_site(client):
    response = client.get("/", {"q": MARKS}, PATH_INFO="//example.org/")
    assert response.context["retry"].startswith("/%2Fexample.org/")


def post_from(origin):
    client = Client(enforce_csrf_checks=True)
    client.get("/nights/new/")
    form = {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    return client.post("/nights/new/", form, headers={"Origin": origin})


@pytest.mark.parametrize(
    ("proxy", "origin", "cause"),
    [
        ("", "https://testserver", "set GAMENIGHT_TRUSTED_PROXY"),
        ("10.0.0.9", "https://testserver", "must send X-Forwarded-Proto"),
        ("", "http://dice.example.org", "must pass on the Host header"),
    ],
)
def test_a_proxys_fault_is_named_on_the_page_and_in_the_log(settings, caplog, proxy, origin, cause):
    settings.TRUSTED_PROXY = proxy
    response = post_from(origin)
    assert response.status_code == 403
    assert cause in response.text
    assert "Allow cookies" not in response.text
    assert any(cause in text for _, level, text in caplog.record_tuples if level >= logging.ERROR)


def test_a_form_without_its_cookie_still_asks_for_cookies():
    client = Client(enforce_csrf_checks=True)
    response = client.post("/nights/new/", headers={"Origin": "http://testserver"})
    assert "Allow cookies" in response.text


def test_an_unknown_host_name_is_named(client):
    response = client.get("/", headers={"Host": "pantry.example.org"})
    assert response.status_code == 400
    assert "“pantry.example.org”" in response.text
    assert "GAMENIGHT_ALLOWED_HOSTS" in response.text


@pytest.mark.parametrize(
    ("reason", "status", "heading"),
    [
        ("database or disk is full", 507, "The disk is full"),
        ("database is locked", 503, "The database is not answering"),
    ],
)
def test_trouble_with_the_database_is_put_in_words(client, monkeypatch, reason, status, heading):
    def fail(*arguments, **options):
        raise OperationalError(reason)

    monkeypatch.setattr(browse, "render", fail)
    response = client.get("/games/")
    assert (response.status_code, heading in response.text) == (status, True)


def test_a_full_disk_is_seen_behind_the_error_that_follows_it(tmp_path):
    error = OperationalError("no such savepoint: s1")
    assert not database.is_out_of_room(error, database.configure("", tmp_path))
    error.__context__ = OperationalError("database or disk is full")
    assert "is full: free some space" in database.explain(error, database.configure("", tmp_path))


def no_room(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_part_that_cannot_be_cached_leaves_no_draft_behind(tmp_path, monkeypatch):
    cache, part = PartCache(tmp_path, 2**20, "1"), Rendered(b"%PDF", 1, 0.0)
    monkeypatch.setattr("pathlib.Path.replace", no_room)
    cache.put("<p>", part)
    assert cache.get("<p>") is None
    assert not list(tmp_path.iterdir())


def test_a_full_disk_is_not_mistaken_for_a_missing_pango(monkeypatch):
    monkeypatch.setattr(worker, "resolve_name", no_room)
    _, error = worker._attempt("games.printing.pdf.rendering:render", ())
    assert "The disk is full" in str(error)
