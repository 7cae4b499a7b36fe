"""Nothing slow is done in a transaction, which on SQLite holds up every other writer."""

import pytest
from django.db import connection
from django.template import Template

from games.engine.pad import Pad
from games.engine.screen.sitting import Move, Sitting, Tap
from games.models import Game, Match, Night
from games.nights.editing import MOST_TRIES
from games.planning.draft import Draft
from tests.matches.guests import join
from tests.matches.phone import Phone
from tests.nights.host import CLASS, fresh, hosts, plan, post

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}
SLOW_WORK = {
    "drawing": (Template, "render"),
    "adding up": (Pad, "__init__"),
    "replaying": (Sitting, "_run"),
    "drafting": (Draft, "__init__"),
    "planning": (Draft, "finished"),
}


class Watcher:
    """The slow work that has been done since it was made, with the lock and without."""

    def __init__(self, monkeypatch):
        self.locked, self.unlocked = set(), set()
        self.around_the_test = len(connection.atomic_blocks)
        for work, (owner, name) in SLOW_WORK.items():
            monkeypatch.setattr(owner, name, self._noting(work, getattr(owner, name)))

    def _noting(self, work, method):
        def noted(*args, **options):
            is_locked = len(connection.atomic_blocks) > self.around_the_test
            (self.locked if is_locked else self.unlocked).add(work)
            return method(*args, **options)

        return noted


@pytest.fixture
def overtake(monkeypatch):
    """Have something else happen as each of the next calls of a method ends."""

    def arrange(owner, name, *events):
        method, waiting = getattr(owner, name), list(events)

        def overtaken(*args):
            result = method(*args)
            if waiting:
                monkeypatch.setattr(owner, name, method)
                waiting.pop(0)()
                monkeypatch.setattr(owner, name, overtaken)
            return result

        monkeypatch.setattr(owner, name, overtaken)

    return arrange


def start(mode, slug="pig", computers=()):
    return Match.start(Game.objects.get(slug=slug), mode, ["Ann", "Bo"], computers)


@pytest.mark.parametrize(
    ("mode", "computers", "move", "status"),
    [
        ("pad", [], {"do": "score", "row": 0, "seat": 0, "points": 9}, 200),
        ("pad", [], {"do": "score", "row": 0, "seat": 0, "points": "lots"}, 400),
        ("pad", [], {"do": "undo", "revision": 7}, 409),
        ("screen", [], {"do": "roll"}, 200),
        ("screen", [], {"do": "advised"}, 200),
        ("screen", [0], {"do": "skip"}, 200),
        ("screen", [], {"do": "undo"}, 400),
        ("screen", [], {"do": "roll", "revision": 7}, 409),
    ],
)
def test_a_move_is_worked_out_and_answered_with_no_lock(
    client, monkeypatch, mode, computers, move, status
):
    address, work = start(mode, computers=computers).get_absolute_url(), Watcher(monkeypatch)
    for _ in ("made", "sent again"):
        response = client.post(address, {"revision": 0, "tap": "first", **move}, headers=HTMX)
        assert (response.status_code, response.get("Tap") == "saved") == (status, status == 200)
        assert (response["Cache-Control"], "data-total" in response.text) == ("no-store", True)
    assert work.unlocked >= {"drawing", "adding up" if mode == "pad" else "replaying"}
    assert not work.locked


def test_taking_a_seat_replays_the_match_with_no_lock(client, monkeypatch):
    match = start("screen", "liars-dice")
    guest, work = join(Phone(client, match.get_absolute_url())), Watcher(monkeypatch)
    guest.press("Bo")
    assert match.seats.get(name="Bo").claim
    assert ("replaying" in work.unlocked, work.locked) == (True, set())


@pytest.mark.parametrize(
    ("page", "change", "status"),
    [
        ("edit", {"action": "shuffle"}, 200),
        ("edit", {"action": "join", "name": "Zed"}, 200),
        ("edit", {"action": "cancel", "guest": 2}, 200),
        ("edit", {"action": "swap", "slot": 99}, 400),
        ("details", {"players": 9, "minutes": 90}, 302),
    ],
)
def test_a_night_is_replanned_with_no_lock(client, monkeypatch, page, change, status):
    night, work = plan(client, players=4), Watcher(monkeypatch)
    tap = {"revision": night.revision, "tap": "first", **change}
    response = client.post(hosts(night, f"{page}/"), tap, headers=HTMX)
    assert response.status_code == status
    assert (response.get("Tap") == "saved") == (status == 200)
    assert ("drafting" in work.unlocked, work.locked) == (True, set())


@pytest.mark.parametrize(
    ("page", "change", "status"),
    [
        ("edit", {"action": "undo"}, 400),
        ("edit", {"action": "begin"}, 200),
        ("result", {"slot": 1, "table": 1, "action": "nobody"}, 200),
        ("tallies", {"sets": 1}, 400),
    ],
)
def test_other_changes_to_a_night_are_answered_with_no_lock(
    client, monkeypatch, page, change, status
):
    night = plan(client, games="bunco", only=1, minutes=120, players=8)
    tap, work = {"revision": night.revision, "tap": "first", **change}, Watcher(monkeypatch)
    for _ in ("made", "sent again"):
        assert client.post(hosts(night, f"{page}/"), tap, headers=HTMX).status_code == status
    assert ("drawing" in work.unlocked, work.locked) == (True, set())


def test_a_screen_move_that_is_overtaken_changes_nothing(client, overtake):
    match = start("screen")
    overtake(Sitting, "after", lambda: match.store_scene(match.sitting().after(Move(Tap.ROLL))))
    response = client.post(match.get_absolute_url(), {"revision": 0, "tap": "late", "do": "roll"})
    stored = Match.objects.get()
    assert (response.status_code, stored.revision, stored.taps.count()) == (409, 1, 0)


def test_a_score_that_is_overtaken_is_added_to_the_other(client, overtake):
    address = start("pad").get_absolute_url()

    def score(seat, points):
        tap = {"revision": 0, "tap": f"for {seat}", "do": "score", "row": 0}
        return client.post(address, tap | {"seat": seat, "points": points})

    overtake(Match, "enter", lambda: score(1, 5))
    assert score(0, 9)["Tap"] == "saved"
    assert Match.objects.get().scores == [9, 5]


def test_a_game_that_is_played_during_a_shuffle_stays(client, overtake):
    night = plan(client, players=4)
    first, second, third, *_ = night.plan.slots
    overtake(Draft, "finished", lambda: fresh(night).record_result(first.number, 1, [1]))
    post(client, night, "edit", action="shuffle")
    now = fresh(night).plan
    assert [slot.number for slot in now.slots[:2]] == [first.number, second.number]  # now playing
    assert now.find(third.number) is None


@pytest.mark.parametrize("times", [1, MOST_TRIES])
def test_an_edit_that_is_overtaken_is_made_after_the_others(client, overtake, times):
    night = plan(client, names="Ann, Bo")

    def arrival(name, tap=""):
        return lambda: post(client, night, "edit", action="join", name=name, tap=tap)

    overtake(Draft, "finished", *map(arrival, CLASS[:times]))
    assert arrival("Zed", tap="last")()["Tap"] == "saved"
    assert fresh(night).plan.names == ["Ann", "Bo", *CLASS[:times], "Zed"]


def test_an_edit_that_its_own_copy_overtakes_is_made_once(client, overtake):
    night = plan(client, players=4)

    def shuffle():
        return post(client, night, "edit", revision=1, action="shuffle", tap="once")

    overtake(Draft, "finished", shuffle)
    assert shuffle()["Tap"] == "saved"
    assert Night.objects.get().revision == 2


def test_details_that_are_overtaken_show_what_changed(client, overtake):
    night = plan(client, names="Ann, Bo")
    overtake(Draft, "finished", lambda: post(client, night, "edit", action="join", name="Zed"))
    response = post(client, night, "details", names="Ann, Bo", minutes=90, title="Ours")
    assert response.status_code == 409
    assert "Names is now Ann, Bo and Zed. You typed Ann and Bo." in response.text
    assert (fresh(night).title, fresh(night).plan.names) == ("", ["Ann", "Bo", "Zed"])
