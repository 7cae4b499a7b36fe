"""What a night's page shows, to its host or to a guest."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, QueryDict
from django.utils import timezone

from games.catalogue.models import Game
from games.common.qr import is_local
from games.nights.forms.edits.base import PEOPLE_ACTIONS
from games.nights.models import Night, Result, with_players
from games.nights.under_way import progress_of
from games.planning.guests import Guest
from games.planning.plan import Plan
from games.planning.standings import RULE, leaders
from games.views.nights.access import Visit
from games.views.nights.news import news_of
from games.views.nights.rows import Play, Row, State

SHORT_LIST = 12  # people; a longer scoreboard leaves out those yet to score
PLAN_ACTIONS = ("add", "fill", "shuffle")  # those under “Change the plan”


class Summary(NamedTuple):
    """One result, as the scoreboard lists it."""

    result: Result
    names: list[Guest]
    tables: int  # how many its game has, which is none once that has left the plan


def page_context(
    request: HttpRequest, visit: Visit, typed: QueryDict | None = None
) -> dict[str, Any]:
    """The whole page. `typed` is a form that was refused, or else stands for the page's query."""
    night, plan, typed = visit.night, visit.night.plan, typed or request.GET
    results = with_players(night.results.all())
    pace, games, order = night.pace(results, timezone.now()), night.games(), night.order
    play = _play(visit, results)
    rows = [Row(entry, games.get(entry.slot.game.key), play, typed) for entry in order]
    past = pace.current.place if pace.current and not night.called_off else len(rows)
    later_rows = rows[past + 1 :]
    link = guest_link(request, visit)
    context = {
        "visit": visit,
        "night": night,
        "plan": plan,
        "stamp": night.stamp,
        "state": play.state,
        "is_over": play.state == State.FINISHED,
        "pace": pace,
        "has_begun": play.progress.has_begun,
        "rows": rows,
        "misfits": [row for row in rows[past:] if row.misfit],
        "overrun": max(0, plan.minutes - plan.brief.minutes),
        "past_rows": rows[:past],
        "past_is_open": any(row.is_open for row in rows[:past]),
        "coming_rows": rows[past:],
        "later_rows": later_rows,
        "still_to_come": sum(not row.is_played for row in later_rows),
        "folds_later": visit.is_host and play.state == State.PLAYING,
        "later_is_open": any(row.is_open or row.is_under_way for row in later_rows),
        "first": order[0],
        "last": order[-1],
        "free": max(0, plan.brief.minutes - order[-1].offset - order[-1].slot.minutes),
        "spare": games.get(plan.spare.game.key) if plan.spare else None,
        "pack_comes_first": not rows[0].gold,
        "guest_link": link,
        "is_local": is_local(link),
        "typed": typed,
    }
    context |= _scoreboard(night, results)
    # What is drawn only on request must go on being asked for by the page's polls.
    opened = {name: typed[name] for name in ("results", "play") if name in typed}
    if visit.is_host:
        planned = [slot.game.slug for slot in plan.slots]
        addable = Game.objects.on_offer().exclude(slug__in=planned)
        context["addable"] = addable.values_list("slug", "name")
        context["news"] = news = news_of(night, results, typed.get("since", ""))
        if news.since:
            opened["since"] = str(news.since)
        context["own_link"] = request.build_absolute_uri(visit.address)
        context["drawer"] = _drawer_of(typed.get("action", ""))
    return context | {"opened": urlencode(opened)}


def guest_link(request: HttpRequest, visit: Visit) -> str:
    return request.build_absolute_uri(visit.night.get_absolute_url())


def _play(visit: Visit, results: list[Result]) -> Play:
    night = visit.night
    unfinished = night.matches.filter(counts=True, finished_at=None)
    under_way = {}
    for slot, table, mode in unfinished.values_list("slot", "table", "mode"):
        if slot and table:
            under_way[slot, table] = mode
    progress = progress_of(night, results)
    state = State.PLAYING if progress.has_begun or under_way else State.PLANNING
    return Play(visit, state if progress.current else State.FINISHED, results, under_way, progress)


def _scoreboard(night: Night, results: list[Result]) -> dict[str, Any]:
    everyone = night.standings(results)
    shown = everyone
    if len(everyone) > SHORT_LIST:
        shown = [row for row in everyone if row.points]
    return {
        "results": results,
        "summaries": [_summary(night.plan, result) for result in results],
        "standings": shown,
        "unlisted": len(everyone) - len(shown),
        "leaders": leaders(everyone),
        "rule": RULE,
    }


def _drawer_of(action: str) -> str:
    """The drawer that holds a refused form, and so must be open."""
    if action in PEOPLE_ACTIONS:
        return "people"
    return "plan" if action in PLAN_ACTIONS else ""


def _summary(plan: Plan, result: Result) -> Summary:
    slot = plan.find(result.slot)
    names = [plan.by_number[number] for number in result.named]
    return Summary(result, names, len(slot.contests) if slot else 0)
