"""Remember a table and play at it through the site, as its host would."""

from games.engine.pad.sheet import Entry, Mark
from games.models import Match, Night, Playgroup
from games.models.annals import Span, standings_of
from tests.matches.pads import write_on

FAMILY = ["Ann", "Ben", "Cy", "Dot"]


def remember(client, names=FAMILY, **form):
    response = client.post("/groups/new/", {"names": "\n".join(names), "title": "Home"} | form)
    return table_at(response)


def table_at(response):
    assert response.status_code == 302
    return Playgroup.objects.get(host_key=response.url.split("/")[2])


def night_at(response):
    assert response.status_code == 302
    return Night.objects.get(host_key=response.url.split("/")[2])


def hosts(table, page=""):
    return f"/groups/{table.host_key}/{page}"


def change(client, table, action, **form):
    return client.post(hosts(table, "edit/"), {"action": action} | form)


def person(table, name):
    return table.people.get(name=name).pk


def start(client, slug, names):
    response = client.post(f"/games/{slug}/play/", {"name": names, "mode": "pad"})
    return Match.objects.get(key=response.url.split("/")[2])


def score(match, *scores):
    """Write one row of the pad."""
    write_on(match, [[Entry(Mark.SCORE, 0, seat, each)] for seat, each in enumerate(scores)])
    return match


def play_pig(client, **scores):
    match = score(start(client, "pig", list(scores)), *scores.values())
    assert match.finished_at
    return match


def points(table):
    places = standings_of(Playgroup.objects.get(pk=table.pk), Span())
    return {place.person.name: place.points for place in places}
