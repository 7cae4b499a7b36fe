"""What the pad's page and the on-screen page share."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect

from games.catalogue.score_sheets import as_shipped
from games.engine.screen.boards import MOST_CARD_LINES_IN_A_SEAT
from games.matches.models import Match, Mode
from games.views.matches.night import night_context
from games.views.matches.viewer import viewer_context
from games.views.shared.htmx import is_htmx


def match_or_404(key: str) -> Match:
    return get_object_or_404(Match.objects.opened_by(key).select_related("game", "night"), key=key)


def go_to(request: HttpRequest, match: Match) -> HttpResponse:
    if is_htmx(request):
        return HttpResponseClientRedirect(match.get_absolute_url())
    return redirect(match)


def page(
    request: HttpRequest, match: Match, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The whole page, or for htmx the part of it that a move changes."""
    context |= {"match": match, "names": match.names, "marks": match.marks, "sheet": match.sheet}
    context.setdefault("address", match.get_absolute_url())
    context |= {"stamp": match.stamp, "winners": match.winners}
    context |= night_context(request, match)
    context |= viewer_context(request, match, context["seats"])
    if context["viewer"].is_watching:
        template = "matches/watch.html"
    if is_htmx(request):
        response = render(request, f"{template}#table", context, status=status)
        response.write(render_to_string("includes/poll.html", context))
        return response
    context["game"] = as_shipped(match.rules) if match.mode == Mode.SCREEN else match.rules
    return render(request, template, context, status=status)


def seats(
    match: Match, scores: Sequence[int], turn: int | None, leaders: Sequence[int] = ()
) -> list[dict[str, Any]]:
    on_screen = match.mode == Mode.SCREEN
    cards = match.board["cards"] if on_screen and not card_rows(match) else None
    sheet = match.sheet
    return [
        {
            "seat": seat,
            "name": name,
            "score": scores[seat],
            "card": cards[seat] if cards else (),
            "is_computer": on_screen and seat in match.computers,
            "has_turn": seat == turn and not match.finished_at,
            "leads": seat in leaders and not match.finished_at,
            "won": seat in match.winners and len(scores) > 1,
            "is_out": sheet.puts_out(scores[seat]),
        }
        for seat, name in enumerate(match.names)
    ]


def card_rows(match: Match) -> list[tuple[str, list[Any]]]:
    """The players' cards as one table, unless each is short enough to sit under a name."""
    cards = [dict(card) for card in match.board.get("cards", ())]
    labels = list(dict.fromkeys(label for card in cards for label in card))
    if len(labels) <= MOST_CARD_LINES_IN_A_SEAT:
        return []
    return [(label, [card.get(label, "") for card in cards]) for label in labels]
