"""The paper and text size that this browser prints with. The rest belongs to each job."""

from collections.abc import Collection
from datetime import timedelta

from django.http import HttpRequest, HttpResponse, QueryDict

from games.engine.words import listed
from games.printing.options import PaperSize, PrintOptions, TextSize, paper_for
from games.views.shared.cookies import ListCookie

CHOICES = ListCookie("print-choices", timedelta(days=365))
REMEMBERED = {"paper": PaperSize.values, "text": TextSize.values}


def usual_paper(request: HttpRequest) -> str:
    return paper_for(request.headers.get("Accept-Language", ""))


def with_remembered(request: HttpRequest, asked: QueryDict) -> QueryDict:
    """What was asked for, with last time's choices for whatever it leaves out."""
    query = asked.copy()
    for name, value in _remembered(request).items():
        query.setdefault(name, value)
    return query


def surprises(request: HttpRequest, asked: Collection[str] = ()) -> str:
    """The unusual choices that last time adds to these parameters, such as "large print"."""
    added = {name: value for name, value in _remembered(request).items() if name not in asked}
    phrases = []
    if added.get("paper") not in (None, usual_paper(request)):
        phrases.append(f"{PaperSize(added['paper']).label} paper")
    if added.get("text") == TextSize.LARGE:
        phrases.append("large print")
    return listed(phrases) if phrases else ""


def remember(request: HttpRequest, response: HttpResponse, options: PrintOptions) -> None:
    """Keep the choices, if they were made on a print page."""
    if "chosen" in request.GET or "chosen" in request.POST:
        CHOICES.write(request, response, [options.paper, options.text])


def _remembered(request: HttpRequest) -> dict[str, str]:
    words = CHOICES.read(request)
    return {name: word for name, known in REMEMBERED.items() for word in words if word in known}
