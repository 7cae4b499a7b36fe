"""Whenever in a request something is deleted, the answer is a page and never a 500."""

from copy import deepcopy
from itertools import count
from unittest.mock import patch

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from games.models import Group, Match, Night
from tests.evening import NAMES, Evening
from tests.pages import words_on

SCORE = {"do": "score", "row": 0, "seat": 1, "points": 100, "revision": 1}
POSTS = [
    ("{match}", SCORE),
    ("{match}players/", {"do": "join", "name": "Cy"}),
    ("{match}invite/", {"do": "free", "seat": 1}),
    ("{finished}rematch/", {}),
    ("{finished}remember/", {}),
    ("{night}edit/", {"action": "join", "name": "Cy"}),
    ("{night}result/", {"table": 1, "action": "nobody"}),
    ("{night}play/2/1/", {"mode": "pad"}),
    ("{night}next/", {}),
    ("{night}delete/", {}),
    ("{group}edit/", {"action": "add", "names": "Cy"}),
    ("{group}next/", {}),
    ("{group}forget/", {}),
    ("/games/pig/play/", {"name": NAMES}),
    ("/nights/new/", {"names": ", ".join(NAMES), "minutes": 20}),
]
DELETED = {
    "the night": [Night],
    "the group alone": [Group],
    "everything": [Night, Match, Group],
}


class Interrupter:
    """Makes a request again and again, with a deletion at each moment in turn.

    Those are before each query and each transaction. Within one, the rows are locked.
    """

    def __init__(self, client, models):
        self.cookies, self.models = client.cookies, models
        people_made = [
            model
            for model in apps.get_app_config("games").get_models()
            if model._meta.model_name not in ("game", "variation")
        ]
        self.rows = {model: list(model._base_manager.all()) for model in people_made}

    def statuses(self, send):
        for moment in count():
            self.moments_left = moment
            client = Client(raise_request_exception=False)
            client.cookies = deepcopy(self.cookies)
            with (
                connection.execute_wrapper(self.query),
                patch.object(transaction.Atomic, "__enter__", self.around_begin()),
            ):
                response = send(client)
                response.getvalue()
            self.put_back()
            yield response.status_code
            if self.moments_left >= 0:
                return

    def query(self, execute, sql, *details):
        if not sql.startswith("BEGIN"):
            self.delete_in_time()
        return execute(sql, *details)

    def around_begin(self):
        begin = transaction.Atomic.__enter__
        return lambda block: self.delete_in_time() or begin(block)

    def delete_in_time(self):
        if not connection.in_atomic_block:
            self.moments_left -= 1
            if self.moments_left == -1:
                for model in self.models:
                    model.objects.all().delete()

    @transaction.atomic
    def put_back(self):
        for model in self.rows:
            model._base_manager.all()._raw_delete("default")
        for model, rows in self.rows.items():
            model._base_manager.bulk_create(rows)


@pytest.mark.django_db(transaction=True)
def test_a_move_on_a_match_that_is_deleted_meanwhile_is_told_so(client):
    match = Evening.played_by(client).in_play
    interrupter = Interrupter(client, DELETED["everything"])
    statuses = interrupter.statuses(lambda phone: phone.post(match.get_absolute_url(), SCORE))
    assert set(statuses) == {302, 404}
    match.delete()
    assert "No game at this address" in words_on(client.get(match.get_absolute_url()))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("models", DELETED.values(), ids=DELETED)
def test_no_request_fails_whenever_the_deletion_comes(client, models):
    evening = Evening.played_by(client)
    links = {
        "match": evening.in_play.get_absolute_url(),
        "finished": evening.finished.get_absolute_url(),
        "night": f"/nights/{evening.night.host_key}/",
        "group": f"/groups/{evening.group.host_key}/",
    }
    interrupter, answers = Interrupter(client, models), {}
    for page in evening.pages:
        answers[page] = list(interrupter.statuses(lambda c, page=page: c.get(page)))
    night = Night.objects.get()
    (unplayed,) = {slot.number for slot in night.plan.slots} - {evening.in_play.slot}
    seen = {"revision": night.revision, "slot": unplayed}
    for address, fields in POSTS:
        form = seen | fields
        answers["POST " + address] = list(
            interrupter.statuses(lambda c, a=address, form=form: c.post(a.format(**links), form))
        )

    assert {request: each for request, each in answers.items() if max(each) >= 500} == {}
    undisturbed = {request: each[-1] for request, each in answers.items()}
    assert {request: status for request, status in undisturbed.items() if status >= 400} == {}
