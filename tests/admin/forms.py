"""Fill in the admin's forms as a browser would."""

from lxml import html

from games.models import Game, Night

ADD = "/admin/games/game/add/"
LIST = "/admin/games/game/"
KETTLE = {"name": "Kettle Dice", "steps": "Roll both dice.\nAdd them up.", "win": "Reach 40 first."}


def address_of(slug, page="change"):
    return f"{LIST}{Game.objects.get(slug=slug).pk}/{page}/"


def values_on(response):
    return dict(html.fromstring(response.text).get_element_by_id("game_form").form_values())


def send(client, address, values):
    """None unticks a box. Browsers send every line break as CRLF."""
    typed = {name: str(value) for name, value in values.items() if value is not None}
    return client.post(address, {name: text.replace("\n", "\r\n") for name, text in typed.items()})


def submit(client, address, **changes):
    return send(client, address, values_on(client.get(address)) | changes)


def add(client, **changes):
    response = submit(client, ADD, **KETTLE | changes)
    assert response.status_code == 302, response.context["errors"]
    return Game.objects.latest("pk")


def edit(client, game, /, **changes):
    response = submit(client, address_of(game), **changes)
    assert response.status_code == 302, response.context["errors"]
    return Game.objects.get(slug=game)


def act(client, action, *slugs, **more):
    keys = [Game.objects.get(slug=slug).pk for slug in slugs]
    return client.post(LIST, {"action": action, "_selected_action": keys, **more}, follow=True)


def plan_night(client, *slugs, players=4):
    form = {"players": players, "minutes": 60, "games": ",".join(slugs)}
    response = client.post("/nights/new/", form)
    assert response.status_code == 302, response.context["form"].errors
    return Night.objects.latest("pk")
