"""Plan and change nights through the site, as a host would."""

from games.models import Night
from games.nights.editing import editing

CLASS = [
    *("Amelia", "Oliver", "Isla", "Noah", "Ava", "Sam", "Rosa", "Leo", "Zara", "Arjun"),
    *("Sam", "Freya", "Mohammed", "Lily", "Oscar", "Chloé", "Jack", "Priya", "Theo"),
    *("Grace", "Kofi", "Evie", "Harry", "Yusuf", "Poppy", "Finn", "Nia", "Tomasz"),
]


def plan(client, **form):
    response = client.post("/nights/new/", {"minutes": 60} | form)
    assert response.status_code == 302, response.context["form"].errors
    return Night.objects.get(host_key=response.url.split("/")[2])


def plan_only(client, games, plays=1, **form):
    """A night of just these games."""
    night = plan(client, games=games, minutes=600, **form)
    with editing(night) as draft:
        draft.slots = [slot.played(plays) for slot in draft.slots if slot.kept]
    return night


def fresh(night):
    return Night.objects.get(pk=night.pk)


def hosts(night, page=""):
    return f"/nights/{night.host_key}/{page}"


def guests(night, page=""):
    return f"/nights/{night.guest_key}/{page}"


def post(client, night, page, **form):
    """From a page that is up to date, unless the form names a revision."""
    return client.post(hosts(night, f"{page}/"), {"revision": fresh(night).revision} | form)


def slot_of(night, slug):
    return next(slot for slot in fresh(night).plan.slots if slot.game.slug == slug)


def keys_of(night):
    return [slot.game.key for slot in fresh(night).plan.slots]
