"""What a night's page shows, to its host or to a guest."""

from typing import Any, NamedTuple

from django.http import HttpRequest, QueryDict
from django.utils import timezone

from games.models import Game, Result
from games.models.result import with_players
from games.planning.guests import Guest
from games.planning.plan import Plan
from games.planning.standings import RULE, leaders
from games.printing.reach import is_local
from games.views.nights.access import Visit
from games.views.nights.rows import Play, Row

SHORT_LIST = 12  # people; a longer scoreboard leaves out those yet to score


class Summary(NamedTuple):
    """One result, as the scoreboard lists it."""

    result: Result
    names: list[Guest]
    tables: int  # how many its game has, which is none once that has left the plan


def live_context(visit: Visit) -> dict[str, Any]:
    """The parts that change as the night goes on."""
    night, plan = visit.night, visit.night.plan
    results = with_players(night.results.all())
    everyone, pace = night.standings(results), night.pace(results, timezone.now())
    shown = everyone
    if len(everyone) > SHORT_LIST:
        shown = [row for row in everyone if row.points]
    unfinished = night.matches.filter(counts=True, finished_at=None)
    in_play = sorted(unfinished.values_list("slot", "table"))
    return {
        "visit": visit,
        "night": night,
        "plan": plan,
        "pace": pace,
        "is_over": night.called_off or not pace.current,
        "results": results,
        "in_play": in_play,
        "summaries": [_summary(plan, result) for result in results],
        "standings": shown,
        "unlisted": len(everyone) - len(shown),
        "leaders": leaders(everyone),
        "rule": RULE,
        "stamp": night.stamp,
    }


def page_context(
    request: HttpRequest,
    visit: Visit,
    typed: QueryDict | None = None,
    live: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """The whole page, which adds to `live` if that has been worked out already.

    `typed` is a form that was refused, whose values are put back where they were.
    """
    live, typed = live or live_context(visit), typed or request.GET
    night, plan = visit.night, visit.night.plan
    games, order = night.games(), night.order
    next_game = None if live["is_over"] else live["pace"].current.slot.number
    play = Play(night, live["results"], live["in_play"], next_game)
    link = guest_link(request, visit)
    context = live | {
        "rows": [Row(entry, games.get(entry.slot.game.key), play, typed) for entry in order],
        "first": order[0],
        "last": order[-1],
        "free": plan.brief.minutes - order[-1].offset - order[-1].slot.minutes,
        "spare": games.get(plan.spare.game.key) if plan.spare else None,
        "guest_link": link,
        "is_local": is_local(link),
        "typed": typed,
    }
    if visit.is_host:
        planned = [slot.game.slug for slot in plan.slots]
        addable = Game.objects.on_offer().exclude(slug__in=planned)
        context["addable"] = addable.values_list("slug", "name")
    return context


def guest_link(request: HttpRequest, visit: Visit) -> str:
    return request.build_absolute_uri(visit.night.get_absolute_url())


def _summary(plan: Plan, result: Result) -> Summary:
    slot = plan.find(result.slot)
    names = [plan.by_number[number] for number in result.named]
    return Summary(result, names, len(slot.contests) if slot else 0)
