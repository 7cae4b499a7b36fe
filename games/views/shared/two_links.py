"""Nights and remembered groups each have two links: the host's, and one that only shows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, Protocol, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.views.shared.decorators import View
from games.views.shared.errors import refuse


class Arrival(Protocol):
    """What a link led to."""

    @property
    def is_host(self) -> bool: ...

    @property
    def address(self) -> str: ...


Opened = TypeVar("Opened", bound=Arrival)


@dataclass(frozen=True)
class TwoLinks(Generic[Opened]):
    """Decorators for the views behind such links, which are given what the key opens."""

    thing: str  # such as "night"
    open: Callable[[str], Opened]  # raises for an unknown key, which gone.py answers
    other_link: str  # the name of the link that is not the host's

    def by_either(self, view: View) -> View:
        @wraps(view)
        def visit(request: HttpRequest, key: str, **numbers: int) -> HttpResponseBase:
            return view(request, self.open(key), **numbers)

        return visit

    def by_hosts(self, view: View) -> View:
        @wraps(view)
        def for_host(request: HttpRequest, visit: Opened, **numbers: Any) -> HttpResponseBase:
            if not visit.is_host:
                return self.for_host_alone(request, visit)
            return view(request, visit, **numbers)

        return self.by_either(for_host)

    def for_host_alone(self, request: HttpRequest, visit: Opened) -> HttpResponse:
        message = (
            f"This is the {self.other_link}, which shows the {self.thing} but cannot change it."
        )
        way_out = {"retry": visit.address, "retry_label": f"Back to the {self.thing}"}
        return refuse(request, 403, "Only the host can do that", message, **way_out)
