"""Play at a table of a planned night."""

from dataclasses import replace

from games.engine.screen.sitting import Move, Tap
from tests.matches.phone import Phone
from tests.nights.host import fresh, hosts, post
from tests.pages import words_on


def table_page(night, table=1):
    return f"play/{night.plan.slots[0].number}/{table}/"


def sit(client, night, mode="pad", table=1, link=hosts):
    response = client.post(link(night, table_page(night, table)), {"mode": mode})
    assert response.status_code == 302, words_on(response)
    return Phone(client, response.url)


def win(phone, *names):
    return phone.press("End with this result", winner=list(map(phone.match.names.index, names)))


def play_out(phone):
    """Follow the advice to the end, in one move: a request for each would take seconds."""
    match = phone.match
    at_every_seat = replace(match.sitting(), computers=range(len(match.names)))
    match.store_scene(at_every_seat.after(Move(Tap.SKIP)))
    assert (phone.reload().status, bool(phone.result)) == (200, True)
    return phone


def points(night):
    night = fresh(night)
    return {
        str(row.guest): row.points for row in night.standings(night.results.all()) if row.points
    }


def type_in(client, night, *ticked, action="save"):
    saw = "".join(result.stamp for result in night.results.all())
    place = {"slot": night.plan.slots[0].number, "table": 1, "saw": saw}
    assert post(client, night, "result", action=action, ticked=ticked, **place).status_code == 302
