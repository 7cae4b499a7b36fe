"""What a browser remembers for itself, so that browsing writes nothing to the database.

No cookie is signed, so all of them outlast the server's secret key. A key is its own proof, and
the rest are only preferences.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.html import format_html

KEYS_LAST = timedelta(days=400)  # the longest that browsers keep a cookie
MOST_BYTES = 3500  # browsers drop a cookie of over 4096
WORD = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True)
class ListCookie:
    """A list of short words."""

    name: str
    lasts: timedelta

    def read(self, request: HttpRequest) -> list[str]:
        # Those that were set before 1.2.0 have a signature after a colon.
        text = request.COOKIES.get(self.name, "").partition(":")[0]
        return [word for word in text[:MOST_BYTES].split(".") if WORD.fullmatch(word)]

    def write(self, request: HttpRequest, response: HttpResponseBase, words: list[str]) -> None:
        text = ".".join(words)
        if len(text) > MOST_BYTES:
            text = text[-MOST_BYTES:].partition(".")[2]
        response.set_cookie(
            self.name,
            text,
            max_age=self.lasts,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )


@dataclass(frozen=True)
class KeyCookie(ListCookie):
    """The host's keys to the things of one kind that a browser lists, with the latest last."""

    most: int
    things: str  # such as "nights"
    view: str  # the page that a key opens
    titles: Callable[[list[str]], Mapping[str, object]]  # by key, of those that are still listed

    def hold(
        self, request: HttpRequest, response: HttpResponse, *keys: str, spare: str = ""
    ) -> None:
        """Put keys last, and drop the word `spare`. Any that must make room is shown first."""
        others = [each for each in self.read(request) if each not in (*keys, spare)]
        room = self.most - sum(key != spare for key in keys)
        if len(others) > room:
            titles = self.titles(others)
            others = [each for each in others if each in titles]
            while len(others) > room:
                oldest = others.pop(0)
                self._hand_back(request, oldest, titles[oldest])
        self.write(request, response, [*others, *keys])

    def _hand_back(self, request: HttpRequest, key: str, title: object) -> None:
        words = (
            "This browser lists its last {most} {things}, so <bdi>{title}</bdi> has left the list. "
            'It is not deleted. To keep it, save its link: <a href="{link}">{link}</a>'
        )
        link = request.build_absolute_uri(reverse(self.view, args=[key]))
        facts = {"most": self.most, "things": self.things, "title": title, "link": link}
        messages.warning(request, format_html(words, **facts))
