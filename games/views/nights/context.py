"""What a night's page shows, to its host or to a guest."""

import hashlib
from typing import Any, NamedTuple

from django.http import HttpRequest, QueryDict
from django.utils import timezone

from games.models import Game, Result
from games.models.planned_table import PlannedTable
from games.planning.guests import Guest
from games.planning.running_order import Entry
from games.planning.standings import RULE, leaders
from games.printing.reach import is_local
from games.views.nights.access import Visit

SHORT_LIST = 12  # people; a longer scoreboard leaves out those yet to score
FEW_TABLES = 8


class Contest(NamedTuple):
    """One table's buttons, its result, and the form for it."""

    number: int
    players: list[Guest]
    result: Result | None
    ticked: list[str]
    fits_screen: bool
    is_in_play: bool
    is_due: bool  # the next game, and this table has yet to finish it
    plays: int

    @property
    def progress(self) -> str:
        if self.result and not self.result.completes(self.plays):
            done = f"Played {self.result.plays} of {self.plays}"
            return f"{done}, and the next is under way" if self.is_in_play else done
        return "A game is under way" if self.is_in_play else ""


class Row(NamedTuple):
    entry: Entry
    game: Game | None
    contests: list[Contest]
    variations: list[str]
    plays: str
    is_varying: bool
    is_asked_for: bool
    is_next: bool
    is_asked_to_play: bool

    @property
    def lists_tables(self) -> bool:
        return self.is_asked_to_play or len(self.contests) <= FEW_TABLES

    @property
    def recorded(self) -> int:
        return sum(bool(contest.result) for contest in self.contests)

    @property
    def is_recording(self) -> bool:
        """Whether the result forms start open."""
        is_partial = 0 < self.recorded < len(self.contests)
        return is_partial or self.is_asked_for

    @property
    def forms(self) -> list[Contest]:
        """A big room's forms are drawn on request: there would be one for every table."""
        return self.contests if self.is_recording or len(self.contests) <= FEW_TABLES else []


def live_context(visit: Visit) -> dict[str, Any]:
    """The parts that change as the night goes on."""
    night = visit.night
    results = list(night.results.all())
    rows, pace = night.standings(results), night.pace(results, timezone.now())
    shown = rows if len(rows) <= SHORT_LIST else [row for row in rows if row.points]
    unfinished = night.matches.filter(counts=True, finished_at=None)
    in_play = sorted(unfinished.values_list("slot", "table"))
    told = [(each.pk, each.stamp, each.plays) for each in results]
    state = [night.revision, pace.late, told, in_play]
    tables = {slot.number: len(slot.contests) for slot in night.plan.slots}
    return {
        "visit": visit,
        "night": night,
        "plan": night.plan,
        "pace": pace,
        "is_over": night.called_off or not pace.current,
        "results": results,
        "in_play": in_play,
        "told": [
            {
                "result": result,
                "names": [night.plan.by_number[number] for number in result.named],
                "tables": tables.get(result.slot, 0),
            }
            for result in results
        ],
        "standings": shown,
        "unlisted": len(rows) - len(shown),
        "leaders": leaders(rows),
        "rule": RULE,
        "stamp": hashlib.sha256(repr(state).encode()).hexdigest()[:12],
    }


def page_context(
    request: HttpRequest, visit: Visit, typed: QueryDict | None = None
) -> dict[str, Any]:
    """`typed` is a form that was refused, whose values are put back where they were."""
    context, typed = live_context(visit), typed or request.GET
    night, plan = visit.night, visit.night.plan
    games, order = night.games(), night.order
    link = guest_link(request, visit)
    context |= {
        "rows": [_row(entry, games.get(entry.slot.game.key), context, typed) for entry in order],
        "first": order[0],
        "last": order[-1],
        "free": plan.brief.minutes - order[-1].offset - order[-1].slot.minutes,
        "spare": games.get(plan.spare.game.key) if plan.spare else None,
        "guest_link": link,
        "is_local": is_local(link),
        "typed": typed,
    }
    if visit.is_host:
        context["addable"] = (
            Game.objects.on_offer()
            .exclude(slug__in=[slot.game.slug for slot in plan.slots])
            .values_list("slug", "name")
        )
    return context


def guest_link(request: HttpRequest, visit: Visit) -> str:
    return request.build_absolute_uri(visit.night.get_absolute_url())


def _row(entry: Entry, game: Game | None, live: dict[str, Any], typed: QueryDict) -> Row:
    slot = entry.slot
    is_typed = typed.get("slot") == str(slot.number)
    is_next = not live["is_over"] and live["pace"].current.slot.number == slot.number
    results = {result.table: result for result in live["results"] if result.slot == slot.number}
    contests = []
    for number, people in enumerate(slot.contests, 1):
        result = results.get(number)
        is_open = is_typed and typed.get("table") == str(number)
        ticked = typed.getlist("ticked") if is_open else map(str, result.named if result else ())
        players = [entry.plan.by_number[person] for person in people]
        contests.append(
            Contest(
                number,
                players,
                result,
                list(ticked),
                fits_screen=bool(
                    game and PlannedTable(live["night"], slot, number, game).fits_screen
                ),
                is_in_play=(slot.number, number) in live["in_play"],
                is_due=is_next and not (result and result.completes(slot.plays)),
                plays=slot.plays,
            )
        )
    is_varying = is_typed and typed.get("action") == "vary"
    variations = typed.getlist("variation") if is_varying else slot.game.key.split(":")[1:]
    plays = typed.get("plays", "") if is_varying else str(slot.plays)
    is_asked_for = typed.get("results") == str(slot.number) or (is_typed and "table" in typed)
    is_asked_to_play = typed.get("play") == str(slot.number)
    return Row(
        entry,
        game,
        contests,
        variations,
        plays,
        is_varying,
        is_asked_for,
        is_next,
        is_asked_to_play,
    )
