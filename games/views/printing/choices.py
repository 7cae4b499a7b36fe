"""What this browser usually prints on, and what it chose last time."""

from collections.abc import Collection
from datetime import timedelta

from django.http import HttpRequest, HttpResponse, QueryDict

from games.engine.words import listed
from games.printing.options import Layout, PaperSize, PrintOptions, TextSize, paper_for
from games.views.shared.cookies import ListCookie

CHOICES = ListCookie("print-choices", timedelta(days=365))
# Not the host's page: a secret prints only when it is asked for each time.
REMEMBERED = {
    "layout": Layout.values,
    "paper": PaperSize.values,
    "text": TextSize.values,
    "scores": ["0", "1"],
}
PHRASES = {
    ("layout", "compact"): "the compact layout",
    ("layout", "cards"): "cards",
    ("paper", "a4"): "A4 paper",
    ("paper", "letter"): "Letter paper",
    ("text", "large"): "large print",
    ("scores", "1"): "score sheets",
}


def usual_paper(request: HttpRequest) -> str:
    return paper_for(request.headers.get("Accept-Language", ""))


def with_remembered(request: HttpRequest, asked: QueryDict) -> QueryDict:
    """What was asked for, with last time's choices for whatever it leaves out."""
    query = asked.copy()
    for name, value in _remembered(request).items():
        query.setdefault(name, value)
    return query


def surprises(request: HttpRequest, asked: Collection[str]) -> str:
    """The unusual choices that last time adds to these parameters, such as "large print"."""
    phrases = []
    for name, value in _remembered(request).items():
        is_usual = name == "paper" and value == usual_paper(request)
        if name not in asked and not is_usual and (name, value) in PHRASES:
            phrases.append(PHRASES[name, value])
    return listed(phrases) if phrases else ""


def remember(
    request: HttpRequest, response: HttpResponse, options: PrintOptions, *, is_pack: bool = False
) -> None:
    """Keep the choices, if they were made on a print page."""
    if "chosen" not in request.GET and "chosen" not in request.POST:
        return
    layout, scores = options.layout, str(int(options.scores))
    if is_pack:  # what a pack starts with is no sign that it is wanted with other printing
        scores = _remembered(request).get("scores", "0")
        if layout == Layout.COMPACT and _remembered(request).get("layout") != layout:
            layout = Layout.SHEETS
    CHOICES.write(request, response, [layout, options.paper, options.text, scores])


def _remembered(request: HttpRequest) -> dict[str, str]:
    chosen = zip(REMEMBERED, CHOICES.read(request), strict=False)
    return {name: value for name, value in chosen if value in REMEMBERED[name]}
