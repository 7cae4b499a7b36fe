import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.admin.owner_site import FAILED_SIGN_INS
from games.common.rate_limits import Usage
from tests.admin.forms import ADD, LIST
from tests.pages import words_on

pytestmark = pytest.mark.django_db


def sign_in(client, password, address="127.0.0.2"):
    form = {"username": "admin", "password": password}
    return client.post("/admin/login/", form, REMOTE_ADDR=address)


def use_up_tries(client):
    for _ in range(FAILED_SIGN_INS.most):
        assert "do not match" in words_on(sign_in(client, "guess"))


def test_there_is_no_account_until_the_owner_makes_one(client):
    assert not User.objects.exists()
    assert "manage.py createsuperuser" in words_on(client.get("/admin/", follow=True))


@pytest.mark.parametrize("address", ["/admin/", "/admin/games/", LIST, ADD])
def test_a_guest_is_sent_to_sign_in(client, address):
    assert client.get(address).url.startswith("/admin/login/")


def test_signing_in_leads_to_the_games(client, admin_user):
    assert client.get(sign_in(client, "password").url).url == LIST


def test_after_ten_failures_even_the_right_password_waits(client, admin_user):
    use_up_tries(client)
    response = sign_in(client, "password")
    assert response.status_code == 429
    assert 0 < int(response["Retry-After"]) <= 15 * 60
    assert "Try again in 15 minutes" in words_on(response)
    assert client.get(LIST).status_code == 302


def test_a_stranger_cannot_lock_the_owner_out(client, admin_user):
    use_up_tries(client)
    assert sign_in(client, "password", address="127.0.0.3").status_code == 302


def test_the_wait_ends_however_often_they_keep_trying(client, admin_user):
    use_up_tries(client)
    ends = Usage.objects.get().expires
    sign_in(client, "guess")
    assert Usage.objects.get().expires == ends
    Usage.objects.update(expires=timezone.now())
    assert sign_in(client, "password").status_code == 302


def test_signing_in_correctly_is_never_counted(client, admin_user):
    for _ in range(FAILED_SIGN_INS.most + 1):
        assert sign_in(client, "password").status_code == 302


def test_a_right_guess_overtaken_by_ten_wrong_ones_is_refused(client, admin_user, monkeypatch):
    def slow_check(user, password):
        for _ in range(FAILED_SIGN_INS.most):
            FAILED_SIGN_INS.spend("127.0.0.2")
        return True

    monkeypatch.setattr(User, "check_password", slow_check)
    assert sign_in(client, "password").status_code == 429


@pytest.mark.parametrize("name", ["", "a\0b", "o" * 5000])
def test_an_impossible_name_is_only_a_failed_sign_in(client, admin_user, name):
    assert client.post("/admin/login/", {"username": name, "password": "x"}).status_code == 200


def test_browsing_touches_only_the_games_even_for_the_owner(admin_client):
    with CaptureQueriesContext(connection) as queries:
        for address in ("/", "/games/", "/games/pig/", "/guide/"):
            admin_client.get(address, follow=True)
    assert queries
    for query in queries:
        assert query["sql"].startswith("SELECT")
        assert 'FROM "games_' in query["sql"]
