"""What a remembered group adds to other pages. None of it costs a stranger a query."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.catalogue.models import Game
from games.common.keys import new_key
from games.groups.models import Group, Verdict
from games.matches.models import Match
from games.nights.models import Night

register = template.Library()

FILLED_PAGES = ("home", "games", "night-new", "play", "print")


@register.simple_tag(takes_context=True)
def group_bar(context: template.Context) -> str:
    """Which group is being filled in, who is here, and the way out."""
    request = context.get("request")
    page = request.resolver_match.url_name if request and request.resolver_match else ""
    if not request or page not in FILLED_PAGES or not context["held_groups"]():
        return ""
    group = context["group_in_use"]()
    favourites = group.opinions.filter(verdict=Verdict.FAVOURITE) if group else None
    # The print page may be the answer to a form, and then its own address names no games.
    address = context.get("here") if page == "print" else None
    bar = {
        "page": page,
        "back": address or request.get_full_path(),
        "group": group,
        "others": [held for held in context["held_groups"]() if held != group],
        "favourites": favourites,
        "seated": request.GET.getlist("name"),
        "variations": request.GET.getlist("variation"),
    }
    return render_to_string("groups/includes/bar.html", bar, request)


@register.simple_tag(takes_context=True)
def group_verdict(context: template.Context, game: Game, back: str = "") -> str:
    """Buttons that mark a game for the group in use. They lead `back`, or else to this page."""
    request = context["request"]
    group = context["group_in_use"]()
    if not group:
        return ""
    opinion = group.opinions.filter(game=game.pk).first()
    buttons = {
        "group": group,
        "game": game,
        "back": back or request.get_full_path(),
        "verdicts": Verdict.choices,
        "given": opinion.verdict if opinion else "",
    }
    return render_to_string("groups/includes/verdict.html", buttons, request)


@register.inclusion_tag("groups/includes/remember_us.html", takes_context=True)
def remember_us(context: template.Context, played: Night | Match) -> dict[str, Any]:
    """For its host: the button, or else the way to the group that it counts for."""
    if played.group_id:
        for held in context["held_groups"]():
            if held.pk == played.group_id:
                return {"group": held}
        group = Group.objects.filter(pk=played.group_id).first()  # it may have gone
        if not (group and context["was_made_here"](group)):
            return {}
    if isinstance(played, Night):
        return {"action": reverse("night-remember", args=[played.host_key])}
    if played.guests_key or played.slot is not None:
        return {}
    return {"action": reverse("match-remember", args=[played.key])}


@register.inclusion_tag("groups/includes/same_people.html")
def same_people(night: Night, primary: bool = False) -> dict[str, Any]:
    return {"action": reverse("night-next", args=[night.host_key]), "primary": primary}


@register.simple_tag
def tap_id() -> SafeString:
    """For a form that makes something, so that a double tap makes one."""
    return format_html('<input type="hidden" name="tap" value="{}">', new_key())
