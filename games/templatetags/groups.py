"""What a remembered group adds to other pages. None of it costs a stranger a query."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.catalogue.models import Game
from games.common.keys import new_key
from games.groups.models import Group, Person, Verdict
from games.matches.models import Match
from games.nights.models import Night
from games.templatetags.names import named

register = template.Library()

FILLED_PAGES = ("home", "games", "print")
PAGES_WITH_TICKS = ("night-new", "night-again", "play")  # whose own forms ask who is playing


@register.filter
def group_name(group: Group) -> SafeString:
    return named(group.title_parts)


@register.simple_tag(takes_context=True)
def group_bar(context: template.Context) -> str:
    """Which group is being filled in, who is here, and the way out."""
    request = context.get("request")
    page = request.resolver_match.url_name if request and request.resolver_match else ""
    if not request or page not in FILLED_PAGES + PAGES_WITH_TICKS or not context["held_groups"]():
        return ""
    group = context["group_shown"]()
    favourites = group.opinions.filter(verdict=Verdict.FAVOURITE) if group else None
    # The print page may be the answer to a form, and then its own address names no games.
    address = context.get("here") if page == "print" else None
    if page == "night-again":
        address = reverse("night-new")
    bar = {
        "page": page,
        "back": address or request.get_full_path(),
        "group": group,
        "others": [held for held in context["held_groups"]() if held != group],
        "favourites": favourites,
        "asks_who_is_here": page in FILLED_PAGES,
    }
    return render_to_string("groups/includes/bar.html", bar, request)


@register.simple_tag(takes_context=True)
def group_verdict(context: template.Context, game: Game, match: Match | None = None) -> str:
    """Buttons that mark a game for a match's own group, or else for the one in use."""
    request = context["request"]
    group = context["held_group"](match.group_id) if match else context["group_shown"]()
    if not group:
        return ""
    opinion = group.opinions.filter(game=game.pk).first()
    buttons = {
        "group": group,
        "game": game,
        "back": match.get_absolute_url() if match else request.get_full_path(),
        "verdicts": Verdict.choices,
        "given": opinion.verdict if opinion else "",
    }
    return render_to_string("groups/includes/verdict.html", buttons, request)


@register.simple_tag(takes_context=True)
def group_rules(context: template.Context, game: Game, view: str) -> str:
    """Whether these are the group's rules, and on a game's page the way to make them so."""
    request, group = context["request"], context["group_shown"]()
    if not group:
        return ""
    own = group.rules_by_slug.get(game.slug)
    facts = {
        "group": group,
        "game": game,
        "own": own,
        "are_theirs": own and own.rules.key == game.key,
        "their_link": own and context["carried"].game_link(own.rules, view),
        "back": context["carried"].game_link(game) if view == "game" else "",
    }
    return render_to_string("groups/includes/own_rules.html", facts, request)


@register.inclusion_tag("groups/includes/remember_us.html", takes_context=True)
def remember_us(context: template.Context, played: Night | Match) -> dict[str, Any]:
    """For its host: the button, or else the way to the group that it counts for."""
    if played.group_id:
        if held := context["held_group"](played.group_id):
            return {"group": held}
        group = Group.objects.filter(pk=played.group_id).first()  # it may have gone
        if not (group and context["was_made_here"](group)):
            return {}
    asks = not played.group_id and bool(context["held_groups"]())
    if isinstance(played, Night):
        return {"action": reverse("night-remember", args=[played.host_key]), "asks": asks}
    if played.guests_key or played.slot is not None:
        return {}
    return {"action": reverse("match-remember", args=[played.key]), "asks": asks}


@register.simple_tag(takes_context=True)
def absent_members(context: template.Context, night: Night) -> list[Person]:
    """Those of a night's group who could join it, for a browser that holds the group."""
    group = context["held_group"](night.group_id)
    present = {guest.person for guest in night.plan.present}
    return [person for person in group.members if person.pk not in present] if group else []


@register.inclusion_tag("groups/includes/same_people.html")
def same_people(night: Night, primary: bool = False) -> dict[str, Any]:
    return {"action": reverse("night-next", args=[night.host_key]), "primary": primary}


@register.simple_tag
def tap_id() -> SafeString:
    """For a form that makes something, so that a double tap makes one."""
    return format_html('<input type="hidden" name="tap" value="{}">', new_key())
