"""Remember a group and play at it through the site, as its host would."""

from games.engine.pad.sheet import Entry, Mark
from games.groups.standings import SeasonDates, standings_of
from games.models import Group, Match, Night
from tests.matches.pads import write_on
from tests.nights import host as nights

FAMILY = ["Ann", "Ben", "Cy", "Dot"]


def remember(client, names=FAMILY, **form):
    response = client.post("/groups/new/", {"names": "\n".join(names), "title": "Home"} | form)
    return group_at(response)


def group_at(response):
    assert response.status_code == 302
    return Group.objects.get(host_key=response.url.split("/")[2])


def night_at(response):
    assert response.status_code == 302
    return Night.objects.get(host_key=response.url.split("/")[2])


def hosts(group, page=""):
    return f"/groups/{group.host_key}/{page}"


def change(client, group, action, **form):
    return client.post(hosts(group, "edit/"), {"action": action} | form)


def person(group, name):
    return group.people.get(name=name).pk


def who_plays(client, names):
    """The form for these players. With a group in use, its people are ticked and others visit."""
    key = client.cookies["tables"].value.split(".")[-1] if "tables" in client.cookies else ""
    group = Group.objects.filter(host_key=key).first()
    members = {each.name: each.pk for each in group.members} if group else {}
    return {
        "playing_as": group.pk if group else "",
        "person": [members[name] for name in names if name in members],
        "names": "\n".join(name for name in names if name not in members),
    }


def plan(client, names, **form):
    return nights.plan(client, **who_plays(client, names.split(", ")), **form)


def plan_only(client, games, names, **form):
    return nights.plan_only(client, games, **who_plays(client, names.split(", ")), **form)


def start(client, slug, names):
    response = client.post(f"/games/{slug}/play/", who_plays(client, names) | {"mode": "pad"})
    return Match.objects.get(key=response.url.split("/")[2])


def score(match, *scores):
    """Write one row of the pad."""
    write_on(match, [[Entry(Mark.SCORE, 0, seat, each)] for seat, each in enumerate(scores)])
    return match


def play_pig(client, **scores):
    match = start(client, "pig", list(scores))
    score(match, *(scores[name] for name in match.names))
    assert match.finished_at
    return match


def points(group):
    places = standings_of(Group.objects.get(pk=group.pk), SeasonDates())
    return {place.person.name: place.points for place in places}
