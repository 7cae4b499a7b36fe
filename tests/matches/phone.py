"""A match played over HTTP, by pressing only what its page offers."""

import re
from html import unescape
from html.parser import HTMLParser
from random import Random

from games.models import Match
from tests.pages import words_on


class Loaded(Random):
    """Dice that show the given faces in turn."""

    def __init__(self, faces):
        super().__init__()
        self.faces = list(faces)

    def choices(self, population, k):
        return [self.faces.pop(0) for _ in range(k)]


class Buttons(HTMLParser):
    """Each submit button's words, with the address and the fields that it would send."""

    def __init__(self, html):
        super().__init__()
        self.found, self.forms, self.words = [], {}, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.form = self.forms[given.get("id")] = (given["action"], {})
        elif tag == "input" and (given.get("type") == "hidden" or "checked" in given):
            self.form[1].setdefault(given["name"], []).append(given.get("value") or "")
        elif tag == "button" and given.get("type") == "submit":
            if "disabled" in given or "aria-hidden" in given:
                return
            own = {given["name"]: given["value"]} if "name" in given else {}
            self.words, self.label = [], given.get("aria-label")
            self.sends = (self.forms[given["form"]] if "form" in given else self.form, own)

    def handle_data(self, data):
        if self.words is not None:
            self.words.append(data)

    def handle_endtag(self, tag):
        if tag == "button" and self.words is not None:
            (address, fields), own = self.sends
            label = self.label or " ".join("".join(self.words).split())
            self.found.append((label, address, fields | own))
            self.words = None


class Phone:
    def __init__(self, client, address):
        self.client, self.address = client, address
        self.reload()

    def reload(self, query=""):
        self.response = self.client.get(self.address + query)
        return self

    @property
    def buttons(self):
        return [label for label, *_ in Buttons(self.response.text).found]

    def press(self, label, **typed):
        found = [button for button in Buttons(self.response.text).found if button[0] == label]
        assert found, f"no “{label}” among {self.buttons}"
        _, address, fields = found[0]
        self.sent = fields | typed
        self.response = self.client.post(address, self.sent, follow=True)
        if self.response.redirect_chain:
            self.address = self.response.redirect_chain[-1][0]
        return self

    def send(self, **fields):
        """As htmx would from the current position, whether or not the page offers it."""
        revision = re.search(r'data-revision="(\d+)"', self.response.text)[1]
        self.sent = {"revision": revision, **fields}
        self.response = self.client.post(self.address, self.sent, headers={"HX-Request": "true"})
        return self

    def enter(self, *scores):
        for score in scores:
            self.press("Add", points=score)
            assert self.status == 200, self.words
        return self

    def correct(self, row, seat, score):
        return self.reload(f"?row={row}&seat={seat}").press("Save", points=score)

    @property
    def status(self):
        return self.response.status_code

    @property
    def words(self):
        """Without the rules, which are on every page."""
        return words_on(self.response).split("The game's own page")[-1]

    @property
    def totals(self):
        found = re.findall(r"data-total>([^<]+)", self.response.text)
        return [int(total.replace(",", "").replace("−", "-")) for total in found]

    @property
    def leaders(self):
        found = re.findall(r'data-seat="(\d+)"[^>]*data-leader', self.response.text)
        return [int(seat) for seat in found]

    @property
    def result(self):
        found = re.search(r"data-result=[^>]*>(.*?)</h2>", self.response.text)
        return found and unescape(re.sub(r"<[^>]+>", "", found[1]))

    @property
    def match(self):
        return Match.objects.opened_by(self.address.split("/")[2]).get()
