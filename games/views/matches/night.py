"""What a match's page says about the night that it was started from."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from games.matches.models import Match
from games.views.nights.access import RECENT


def night_context(request: HttpRequest, match: Match) -> dict[str, Any]:
    night = match.night
    if not night or match.guests_key == match.watch_key:  # a television shows no way in
        return {}
    # A match's link is handed round, so the host's goes only to a browser that has it already.
    key = night.host_key if night.host_key in RECENT.read(request) else night.guest_key
    context: dict[str, Any] = {"night": night, "night_address": reverse("night", args=[key])}
    if match.finished_at and match.counts and match.slot and match.table:
        result = night.results.filter(slot=match.slot, table=match.table).first()
        slot = night.plan.find(match.slot)
        planned = slot.plays if slot else 0
        context |= {"night_result": result, "planned_plays": planned}
        context["has_plays_left"] = bool(result and not result.completes(planned))
    return context
