"""Other phones at a host's match, each with cookies of its own."""

import re
from html import unescape

from django.test import Client

from tests.matches.phone import Phone


def invite(host):
    return Phone(host.client, f"{host.address}invite/")


def follow(host, mark):
    link = re.search(rf'{mark} href="http://testserver([^"]+)"', invite(host).response.text)
    return Phone(Client(), link[1])


def join(host, name=None):
    guest = follow(host, "data-join-link")
    return guest.press(name) if name else guest


def watch(host):
    return follow(host, "data-watch-link")


def poll(phone, stamp="old"):
    """Ask, as an open page does, whether anything has changed since an old stamp."""
    return phone.client.get(phone.address, {"seen": stamp}, headers={"HX-Request": "true"})


def cups_on(phone):
    """The faces on show, by seat."""
    cups = re.findall(r'data-cup="(\d+)"(.*?)</p>', phone.response.text, re.DOTALL)
    return {int(seat): [int(face) for face in re.findall(r"#die-(\d)", cup)] for seat, cup in cups}


def title_of(phone):
    """The first part of the tab's title."""
    return unescape(re.search(r"<title>(.*?) ·", phone.response.text)[1])


def code_of(host):
    return re.search(r"data-join-code>(\w+)", invite(host).response.text)[1]


def type_code(code):
    return Client().post("/join/", {"code": code}, follow=True)
