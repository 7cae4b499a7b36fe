"""What this browser usually prints on, and what it chose last time."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, QueryDict

from games.models.print_options import PrintOptions, paper_for
from games.views.cookies import ListCookie

CHOICES = ListCookie("print-choices", timedelta(days=365))
# Not the host's page: a secret prints only when it is asked for each time.
REMEMBERED = ("layout", "paper", "text", "scores")


def usual_paper(request: HttpRequest) -> str:
    return paper_for(request.headers.get("Accept-Language", ""))


def with_remembered(request: HttpRequest) -> QueryDict:
    """The request's parameters, with last time's choices for any that it leaves out."""
    query = request.GET.copy()
    for name, value in zip(REMEMBERED, CHOICES.read(request), strict=False):
        query.setdefault(name, value)
    return query


def remember(request: HttpRequest, response: HttpResponse, options: PrintOptions) -> None:
    choices = [options.layout, options.paper, options.text, str(int(options.scores))]
    CHOICES.write(request, response, choices)
